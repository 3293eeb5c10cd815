{{- if .Values.serviceMonitor.enabled -}}
# A Service of its own: a ServiceMonitor scrapes a pod once for each Service that it selects.
apiVersion: v1
kind: Service
metadata:
  name: {{ include "sudokud.name" . }}-metrics
  namespace: {{ quote .Release.Namespace }}
  labels:
    {{- include "sudokud.labels" . | nindent 4 }}
    app.kubernetes.io/component: metrics
spec:
  clusterIP: None
  selector:
    {{- include "sudokud.selector" . | nindent 4 }}
  ports:
    - name: metrics
      port: 9090
      targetPort: metrics
      appProtocol: http
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ include "sudokud.name" . }}
  namespace: {{ quote .Release.Namespace }}
  labels:
    {{- merge (include "sudokud.labels" . | fromYaml) (.Values.serviceMonitor.labels | default dict) | toYaml | nindent 4 }}
spec:
  selector:
    matchLabels:
      {{- include "sudokud.selector" . | nindent 6 }}
      app.kubernetes.io/component: metrics
  endpoints:
    - port: metrics
      {{- with .Values.serviceMonitor.interval }}
      interval: {{ . }}
      {{- end }}
{{- end }}
