{{/*
No two releases get one name. Helm's usual rule would give `a` and `a-sudokud` the same, and so
would cutting a long name short.
*/}}
{{- define "sudokud.name" -}}
{{- if gt (len .Release.Name) 46 -}}
{{- fail "the release's name must have at most 46 characters, for its Services' names to fit in 63" -}}
{{- end -}}
{{- if ne .Release.Name "sudokud" }}{{ .Release.Name }}-{{ end }}sudokud
{{- end }}

{{- define "sudokud.selector" -}}
app.kubernetes.io/name: sudokud
app.kubernetes.io/instance: {{ quote .Release.Name }}
{{- end }}

{{- define "sudokud.labels" -}}
{{ include "sudokud.selector" . }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{- define "sudokud.grpcPort" -}}
name: grpc
port: 50051
targetPort: grpc
{{- /* To Istio, `grpc` means plaintext. */}}
appProtocol: {{ if .Values.tls.secretName }}tls{{ else }}grpc{{ end }}
{{- end }}

{{/* Those with `valueFrom` come first, since $(NAME) in a value finds only earlier variables. */}}
{{- define "sudokud.env" -}}
{{- range $name, $value := .Values.env }}
{{- if has $name (list "SUDOKUD_TLS_CERT" "SUDOKUD_TLS_KEY" "SUDOKUD_TLS_CLIENT_CA") }}
{{- fail (printf "env.%s is set by the chart: use the values under tls" $name) }}
{{- end }}
{{- if kindIs "map" $value }}
- name: {{ quote $name }}
  {{- toYaml $value | nindent 2 }}
{{- end }}
{{- end }}
{{- range $name, $value := .Values.env }}
{{- if not (or (kindIs "map" $value) (kindIs "invalid" $value)) }}
- name: {{ quote $name }}
  {{- /* Without toJson, 20000000 would become 2e+07. */}}
  value: {{ kindIs "string" $value | ternary $value (toJson $value) | quote }}
{{- end }}
{{- end }}
{{- if .Values.tls.secretName }}
- name: SUDOKUD_TLS_CERT
  value: /etc/sudokud/tls/tls.crt
- name: SUDOKUD_TLS_KEY
  value: /etc/sudokud/tls/tls.key
{{- end }}
{{- if .Values.tls.clientCA.secretName }}
- name: SUDOKUD_TLS_CLIENT_CA
  value: /etc/sudokud/client-ca/ca.crt
{{- end }}
{{- end }}
