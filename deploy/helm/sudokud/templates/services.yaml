# One address. Each connection goes to one replica, with all its calls.
apiVersion: v1
kind: Service
metadata:
  name: {{ include "sudokud.name" . }}
  namespace: {{ quote .Release.Namespace }}
  labels:
    {{- include "sudokud.labels" . | nindent 4 }}
spec:
  selector:
    {{- include "sudokud.selector" . | nindent 4 }}
  ports:
    - {{ include "sudokud.grpcPort" . | indent 6 | trim }}
---
# The address of every ready replica, for clients and proxies that balance calls.
apiVersion: v1
kind: Service
metadata:
  name: {{ include "sudokud.name" . }}-headless
  namespace: {{ quote .Release.Namespace }}
  labels:
    {{- include "sudokud.labels" . | nindent 4 }}
spec:
  clusterIP: None
  selector:
    {{- include "sudokud.selector" . | nindent 4 }}
  ports:
    - {{ include "sudokud.grpcPort" . | indent 6 | trim }}
