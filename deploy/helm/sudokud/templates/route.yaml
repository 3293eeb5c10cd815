{{- $route := .Values.route | default dict }}
{{- if $route.enabled }}
{{- if not $route.parentRefs }}
{{- fail "route.enabled needs route.parentRefs" }}
{{- end -}}
apiVersion: gateway.networking.k8s.io/v1
kind: {{ $route.kind | default "HTTPRoute" }}
metadata:
  {{- include "sudokud.metadata" (dict "root" . "annotations" $route.annotations) | nindent 2 }}
spec:
  parentRefs:
    {{- toYaml $route.parentRefs | nindent 4 }}
  {{- with $route.hostnames }}
  hostnames: {{ toJson . }}
  {{- end }}
  rules:
    - backendRefs:
        - name: {{ include "sudokud.name" . | quote }}
          port: 50051
      {{- if ne (toString $route.kind) "GRPCRoute" }}
      {{- /* Some gateways would end a stream after 15 s. */}}
      timeouts:
        request: 0s
      {{- end }}
{{- end }}
