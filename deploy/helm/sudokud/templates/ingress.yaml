{{- $ingress := .Values.ingress | default dict }}
{{- if $ingress.enabled }}
{{- if not $ingress.hosts }}
{{- fail "ingress.enabled needs ingress.hosts" }}
{{- end }}
{{- if and (.Values.tokens).secretName (not $ingress.tlsSecretName) (not $ingress.allowPlaintextTokens) }}
{{- fail "tokens would cross the Ingress in plain text: set ingress.tlsSecretName, or ingress.allowPlaintextTokens if TLS ends elsewhere" }}
{{- end -}}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "sudokud.metadata" (dict "root" . "annotations" $ingress.annotations) | nindent 2 }}
spec:
  {{- with $ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with $ingress.tlsSecretName }}
  tls:
    - secretName: {{ quote . }}
      hosts: {{ toJson $ingress.hosts }}
  {{- end }}
  rules:
    {{- range $ingress.hosts }}
    - host: {{ quote . }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: {{ include "sudokud.name" $ | quote }}
                port:
                  name: grpc
    {{- end }}
{{- end }}
