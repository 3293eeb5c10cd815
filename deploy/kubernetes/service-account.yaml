# The server calls no API, so this has no role. It gives the pods an identity in a mesh.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: sudokud
automountServiceAccountToken: false
