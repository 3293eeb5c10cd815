# One address. Each connection goes to one replica, with all its calls.
apiVersion: v1
kind: Service
metadata:
  name: sudokud
spec:
  ports:
    - name: grpc
      port: 50051
      targetPort: grpc
      # To Istio this means plaintext. If the server has a certificate, make it `tls`.
      appProtocol: grpc
---
# The address of every ready replica, for clients and proxies that balance calls.
apiVersion: v1
kind: Service
metadata:
  name: sudokud-headless
spec:
  clusterIP: None
  ports:
    - name: grpc
      port: 50051
      targetPort: grpc
      # To Istio this means plaintext. If the server has a certificate, make it `tls`.
      appProtocol: grpc
