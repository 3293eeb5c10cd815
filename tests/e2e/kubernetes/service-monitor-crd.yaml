# A stand-in, not the Prometheus Operator's own CRD. It has only the fields that the chart uses, so
# the API server refuses any other.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: servicemonitors.monitoring.coreos.com
spec:
  group: monitoring.coreos.com
  scope: Namespaced
  names:
    kind: ServiceMonitor
    plural: servicemonitors
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [selector, endpoints]
              properties:
                selector:
                  type: object
                  required: [matchLabels]
                  properties:
                    matchLabels:
                      type: object
                      additionalProperties:
                        type: string
                endpoints:
                  type: array
                  minItems: 1
                  items:
                    type: object
                    required: [port]
                    properties:
                      port:
                        type: string
                      interval:
                        type: string
                        pattern: ^([0-9]+(h|m|s|ms))+$
