{{- if kindIs "invalid" .Values.replicas -}}
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: {{ include "sudokud.name" . }}
  namespace: {{ quote .Release.Namespace }}
  labels:
    {{- include "sudokud.labels" . | nindent 4 }}
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: {{ include "sudokud.name" . }}
  minReplicas: {{ int .Values.autoscaler.minReplicas }}
  maxReplicas: {{ int .Values.autoscaler.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: {{ int .Values.autoscaler.targetCPUPercent }}
{{- end }}
