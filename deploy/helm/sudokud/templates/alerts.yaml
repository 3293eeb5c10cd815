{{- $alerts := .Values.alerts | default dict }}
{{- if $alerts.enabled }}
{{- if not (or $alerts.selector .Values.serviceMonitor.enabled) }}
{{- fail "alerts.enabled needs serviceMonitor.enabled, or alerts.selector to find the series" }}
{{- end }}
{{- $selector := $alerts.selector | default (printf "namespace=%q, job=\"%s-metrics\"" .Release.Namespace (include "sudokud.name" .)) -}}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "sudokud.metadata" (dict "root" . "labels" $alerts.labels) | nindent 2 }}
spec:
  {{- .Files.Get "files/alerts.yaml" | replace "job=\"sudokud\"" (trim $selector) | trim | nindent 2 }}
{{- end }}
