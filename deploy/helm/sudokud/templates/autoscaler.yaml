{{- if kindIs "invalid" .Values.replicas -}}
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "sudokud.metadata" (dict "root" .) | nindent 2 }}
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
