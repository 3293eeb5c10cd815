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
