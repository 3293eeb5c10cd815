{{- $dashboard := .Values.dashboard | default dict }}
{{- if $dashboard.enabled -}}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "sudokud.metadata" (dict "root" . "suffix" "-dashboard" "labels" $dashboard.labels "annotations" $dashboard.annotations) | nindent 2 }}
data:
  sudokud.json: |
    {{- .Files.Get "files/dashboard.json" | trim | nindent 4 }}
{{- end }}
