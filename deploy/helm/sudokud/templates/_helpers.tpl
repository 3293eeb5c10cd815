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

{{/* Takes `root`, and an object's own `labels`. Selectors rely on the chart's, so no value may set those. */}}
{{- define "sudokud.labels" -}}
{{- $own := set (include "sudokud.selector" .root | fromYaml) "app.kubernetes.io/managed-by" .root.Release.Service }}
{{- $given := merge (dict) (.labels | default dict) (.root.Values.commonLabels | default dict) }}
{{- range $name, $value := $own }}
{{- if and (hasKey $given $name) (ne (get $given $name) $value) }}
{{- fail (printf "the label %s is set by the chart" $name) }}
{{- end }}
{{- end }}
{{- merge $own $given | toYaml }}
{{- end }}

{{/* Takes `root`, and any `name` or `suffix`, `labels` and `annotations`. */}}
{{- define "sudokud.metadata" -}}
name: {{ .name | default (print (include "sudokud.name" .root) (.suffix | default "")) | quote }}
namespace: {{ quote .root.Release.Namespace }}
labels:
  {{- include "sudokud.labels" . | nindent 2 }}
{{- with merge (dict) (.annotations | default dict) (.root.Values.commonAnnotations | default dict) }}
annotations:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}

{{- define "sudokud.serviceAccount" -}}
{{- $account := .Values.serviceAccount | default dict }}
{{- $account.name | default (ternary (include "sudokud.name" .) "default" (not (empty $account.create))) }}
{{- end }}

{{- define "sudokud.grpcPort" -}}
name: grpc
port: 50051
targetPort: grpc
{{- /* To Istio, `grpc` means plaintext. */}}
appProtocol: {{ (.Values.service).appProtocol | default (empty .Values.tls.secretName | ternary "grpc" "tls") | quote }}
{{- end }}

{{/* Those with `valueFrom` come first, since $(NAME) in a value finds only earlier variables. */}}
{{- define "sudokud.env" -}}
{{- range $name, $value := .Values.env }}
{{- if has $name (list "SUDOKUD_TLS_CERT" "SUDOKUD_TLS_KEY" "SUDOKUD_TLS_CLIENT_CA") }}
{{- fail (printf "env.%s is set by the chart: use the values under tls" $name) }}
{{- end }}
{{- if eq $name "SUDOKUD_TOKEN_FILE" }}
{{- fail "env.SUDOKUD_TOKEN_FILE is set by the chart: use the values under tokens" }}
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
{{- if (.Values.tokens).secretName }}
- name: SUDOKUD_TOKEN_FILE
  value: /etc/sudokud/tokens/tokens
{{- end }}
{{- end }}

{{/*
The Secrets to mount, by their folder. Some keys alone, since a Secret may also hold an authority's
private key.
*/}}
{{- define "sudokud.secrets" -}}
{{- with .Values.tls.secretName }}
tls:
  secretName: {{ quote . }}
{{- end }}
{{- with .Values.tls.clientCA.secretName }}
client-ca:
  secretName: {{ quote . }}
  items: [{key: {{ quote $.Values.tls.clientCA.key }}, path: ca.crt}]
{{- end }}
{{- with (.Values.tokens).secretName }}
tokens:
  secretName: {{ quote . }}
  items: [{key: {{ $.Values.tokens.key | default "tokens" | quote }}, path: tokens}]
{{- end }}
{{- end }}
