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

# For every object, and for the pods.
commonLabels: {}
commonAnnotations: {}
podLabels: {}
podAnnotations: {}

# As in a pod's spec.
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""

# The server calls no API, so it gets no role and no token.
serviceAccount:
  create: true
  # Empty means the name of the other objects, or `default` if none is created.
  name: ""
  annotations: {}

service:
  annotations: {}
  # Empty means grpc, or tls. Some gateways want kubernetes.io/h2c.
  appProtocol: ""

tokens:
  # A Secret with lines of a name, a space and a token. Naming one makes calls need a token.
  secretName: ""
  key: tokens

tls:
  # A Secret with tls.crt and tls.key. Naming one turns on TLS for the gRPC port.
  secretName: ""
  clientCA:
    # A Secret with PEM authorities, which may be the one above. Naming one turns on mutual TLS.
    secretName: ""
    key: ca.crt

ingress:
  enabled: false
  className: ""
  # Those that make your controller speak HTTP/2 to the pods, and lift its limits on time and size.
  annotations: {}
  hosts: []
  # The Secret with the hosts' certificate. Empty serves plain HTTP.
  tlsSecretName: ""
  # Tokens need that Secret, unless TLS is set up in another way, as by an annotation.
  allowPlaintextTokens: false

# A route of the Gateway API, whose CRDs must be installed.
route:
  enabled: false
  # HTTPRoute carries every protocol, and GRPCRoute only gRPC.
  kind: HTTPRoute
  parentRefs: []
  hostnames: []
  annotations: {}

networkPolicy:
  enabled: false
  # The peers that may call. Empty means the pods of this namespace.
  from: []
  # Likewise, those that may read the metrics.
  metricsFrom: []
  # Rules for what the pods may reach, such as DNS and a trace collector. Empty means nothing.
  egress: []

# For the Prometheus Operator, whose CRDs must be installed.
serviceMonitor:
  enabled: false
  # Empty means Prometheus's own interval.
  interval: ""
  # Those by which your Prometheus selects its ServiceMonitors.
  labels: {}

# The alerts of files/alerts.yaml, as a PrometheusRule.
alerts:
  enabled: false
  # Those by which your Prometheus selects its rules.
  labels: {}
  # PromQL matchers for this release's series. Empty means those that the ServiceMonitor gives.
  selector: ""

# files/dashboard.json in a ConfigMap. It shows any release, so one of them is enough.
dashboard:
  enabled: false
  # Those by which Grafana's sidecar finds it.
  labels:
    grafana_dashboard: "1"
  annotations: {}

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
