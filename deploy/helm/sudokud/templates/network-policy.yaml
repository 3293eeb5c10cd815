{{- $policy := .Values.networkPolicy | default dict }}
{{- if $policy.enabled }}
{{- /* To Kubernetes, no peers would mean everybody. */}}
{{- $namespace := list (dict "podSelector" dict) -}}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "sudokud.metadata" (dict "root" .) | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "sudokud.selector" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: {{ $policy.from | default $namespace | toJson }}
      ports: [{port: grpc}, {port: health}]
    - from: {{ $policy.metricsFrom | default $namespace | toJson }}
      ports: [{port: metrics}]
  {{- with $policy.egress }}
  egress: {{ toJson . }}
  {{- end }}
{{- end }}
