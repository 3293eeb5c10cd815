apiVersion: v2
name: sudokud
description: A Sudoku solving service, over gRPC
type: application
version: 0.1.0
appVersion: 0.1.0
# The first release in which gRPC probes, matchLabelKeys and unhealthyPodEvictionPolicy are all on.
kubeVersion: ">=1.27.0-0"
