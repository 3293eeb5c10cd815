apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sudokud
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: sudokud
  maxUnavailable: 1
  # A replica that serves nobody does not hold up the draining of a node.
  unhealthyPodEvictionPolicy: AlwaysAllow
