# One address. Each connection goes to one replica, with all its calls.
apiVersion: v1
kind: Service
metadata:
  {{- include "sudokud.metadata" (dict "root" . "annotations" (.Values.service).annotations) | nindent 2 }}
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
  {{- include "sudokud.metadata" (dict "root" . "suffix" "-headless") | nindent 2 }}
spec:
  clusterIP: None
  selector:
    {{- include "sudokud.selector" . | nindent 4 }}
  ports:
    - {{ include "sudokud.grpcPort" . | indent 6 | trim }}
