apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "sudokud.name" . }}
  namespace: {{ quote .Release.Namespace }}
  labels:
    {{- include "sudokud.labels" . | nindent 4 }}
spec:
  selector:
    matchLabels:
      {{- include "sudokud.selector" . | nindent 6 }}
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
