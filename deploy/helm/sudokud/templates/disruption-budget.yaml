apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "sudokud.metadata" (dict "root" .) | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "sudokud.selector" . | nindent 6 }}
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
