{{- if (.Values.serviceAccount).create -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "sudokud.metadata" (dict "root" . "name" (include "sudokud.serviceAccount" .) "annotations" .Values.serviceAccount.annotations) | nindent 2 }}
automountServiceAccountToken: false
{{- else if (.Values.serviceAccount).annotations }}
{{- fail "serviceAccount.annotations needs serviceAccount.create" }}
{{- end }}
