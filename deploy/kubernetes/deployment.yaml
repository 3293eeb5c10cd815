apiVersion: apps/v1
kind: Deployment
metadata:
  name: sudokud
spec:
  # No `replicas`: each apply would undo the autoscaler's choice.
  # gRPC's C core looks a name up at most every 30 s. A faster rollout can replace every pod that
  # a client of the headless Service knows before it looks again.
  minReadySeconds: 35
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 0
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
    spec:
      serviceAccountName: sudokud
      automountServiceAccountToken: false
      # Service links would add SUDOKUD_* variables, the prefix of the server's settings.
      enableServiceLinks: false
      # The server exits within 21 s: 5 s of delay, 15 s of grace and 1 s for the last statuses.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: sudokud
          # Spreads each revision by itself, so that a rollout ends in balance.
          matchLabelKeys: [pod-template-hash]
      containers:
        - name: sudokud
          image: sudokud:0.1.0
          args: [serve]
          env:
            - name: SUDOKUD_LISTEN
              value: 0.0.0.0:50051
            - name: SUDOKUD_HEALTH_LISTEN
              value: 0.0.0.0:50052
            - name: SUDOKUD_METRICS_LISTEN
              value: 0.0.0.0:9090
            # Left unset, it would be one for each core of the node.
            - name: SUDOKUD_WORKERS
              value: "2"
            - name: SUDOKUD_LOG_FORMAT
              value: json
          ports:
            - name: grpc
              containerPort: 50051
            - name: health
              containerPort: 50052
            - name: metrics
              containerPort: 9090
          # The health port stays plaintext under TLS, and callers cannot fill it.
          readinessProbe:
            grpc:
              port: 50052
              service: ""
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            grpc:
              port: 50052
              service: liveness
            periodSeconds: 10
            timeoutSeconds: 5
          resources:
            requests:
              cpu: "1"
              memory: 64Mi
            # No CPU limit: the worker count bounds the use, and throttling would stall short calls.
            limits:
              # The server's bound with its default limits, 768 MiB, and room for TLS and socket buffers.
              memory: 1Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
