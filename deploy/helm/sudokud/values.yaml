image:
  # No image is published: build deploy/Dockerfile, and name your copy here.
  repository: sudokud
  # Empty means the chart's appVersion.
  tag: ""
  # Empty leaves the choice to Kubernetes.
  pullPolicy: ""
  # The names of Secrets that hold registry credentials.
  pullSecrets: []

# A fixed number of pods, in place of the autoscaler.
replicas: null

autoscaler:
  minReplicas: 2
  maxReplicas: 10
  # Of the CPU request.
  targetCPUPercent: 75

resources:
  requests:
    # Change this and SUDOKUD_WORKERS together.
    cpu: "1"
    memory: 64Mi
  # No CPU limit: the worker count bounds the use, and throttling would stall short calls.
  limits:
    # The server's bound with its default limits, 768 MiB, and room for TLS and socket buffers.
    memory: 1Gi

tls:
  # A Secret with tls.crt and tls.key. Naming one turns on TLS for the gRPC port.
  secretName: ""
  clientCA:
    # A Secret with PEM authorities, which may be the one above. Naming one turns on mutual TLS.
    secretName: ""
    key: ca.crt

# For the Prometheus Operator, whose CRD must be installed.
serviceMonitor:
  enabled: false
  # Empty means Prometheus's own interval.
  interval: ""
  # Those by which your Prometheus selects its ServiceMonitors.
  labels: {}

# Yours are merged with these. Each is a plain value, or `valueFrom:` as in a container's `env`.
env:
  # The ports are fixed. In an IPv6 cluster, replace 0.0.0.0 with [::].
  SUDOKUD_LISTEN: 0.0.0.0:50051
  SUDOKUD_HEALTH_LISTEN: 0.0.0.0:50052
  SUDOKUD_METRICS_LISTEN: 0.0.0.0:9090
  # Left unset, it would be one for each core of the node.
  SUDOKUD_WORKERS: 2
  SUDOKUD_LOG_FORMAT: json

# Keep it above SUDOKUD_SHUTDOWN_DELAY plus SUDOKUD_SHUTDOWN_GRACE plus 1 s: 21 s by default.
terminationGracePeriodSeconds: 30
