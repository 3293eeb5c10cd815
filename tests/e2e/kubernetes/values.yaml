# Everything on, and no value at its default.
image:
  repository: mine/sudokud
  tag: "1.10"
  pullPolicy: Always
  pullSecrets: [registry]
autoscaler:
  minReplicas: 3
  maxReplicas: 4
  targetCPUPercent: 60
resources:
  requests:
    cpu: 500m
    memory: 128Mi
  limits:
    memory: 3Gi
commonLabels: {team: games}
commonAnnotations: {owner: games}
podLabels: {tier: compute}
podAnnotations: {note: pod}
nodeSelector: {kubernetes.io/arch: amd64}
tolerations: [{key: compute, operator: Exists, effect: NoSchedule}]
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: In, values: [fast]}]}]
priorityClassName: games
serviceAccount:
  annotations: {note: account}
service:
  annotations: {note: service}
tokens:
  secretName: callers
  key: list
ingress:
  enabled: true
  className: edge
  annotations: {note: ingress}
  hosts: [sudoku.example.com, "*.sudoku.example.com"]
  tlsSecretName: edge
route:
  enabled: true
  parentRefs: [{name: edge, namespace: gateways}]
  hostnames: [sudoku.example.com]
  annotations: {note: route}
networkPolicy:
  enabled: true
  from: [{namespaceSelector: {matchLabels: {team: games}}}]
  metricsFrom: [{namespaceSelector: {matchLabels: {team: monitoring}}}]
  egress: [{ports: [{port: 53, protocol: UDP}]}]
alerts:
  enabled: true
  labels: {release: prometheus}
dashboard:
  enabled: true
  annotations: {grafana_folder: Games}
tls:
  secretName: server
  clientCA:
    secretName: clients
    key: authorities.pem
serviceMonitor:
  enabled: true
  interval: 15s
  labels:
    release: prometheus
env:
  SUDOKUD_WORKERS: 1
  SUDOKUD_LOG_FORMAT: null
  SUDOKUD_MAX_COUNT_LIMIT: 20000000
  OTEL_RESOURCE_ATTRIBUTES: k8s.pod.name=$(POD_NAME)
  POD_NAME:
    valueFrom:
      fieldRef:
        fieldPath: metadata.name
terminationGracePeriodSeconds: 45
