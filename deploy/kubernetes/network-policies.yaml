# Nothing reaches a pod unless it is allowed here. Label the namespaces of your ingress controller and your Prometheus.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: closed-by-default}
spec:
  podSelector: {}
  policyTypes: [Ingress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: gateway}
spec:
  podSelector: {matchLabels: {app: gateway}}
  ingress:
    - from: [{namespaceSelector: {matchLabels: {kittycorner-ingress: "true"}}}]
      ports: [{port: 8000}]
    - from: [{namespaceSelector: {matchLabels: {kittycorner-metrics: "true"}}}]
      ports: [{port: 9100}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: other-services}
spec:
  podSelector:
    matchLabels: {tier: service}
    matchExpressions: [{key: app, operator: NotIn, values: [gateway]}]
  ingress:
    - from: [{namespaceSelector: {matchLabels: {kittycorner-metrics: "true"}}}]
      ports: [{port: 8000}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: nats}
spec:
  podSelector: {matchLabels: {app: nats}}
  ingress:
    - from: [{podSelector: {matchLabels: {tier: service}}}]
      ports: [{port: 4222}]
    - from: [{podSelector: {matchLabels: {app: nats}}}]
      ports: [{port: 6222}]
    - from: [{namespaceSelector: {matchLabels: {kittycorner-metrics: "true"}}}]
      ports: [{port: 7777}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: postgres}
spec:
  podSelector: {matchLabels: {app: postgres}}
  ingress:
    - from: [{podSelector: {matchLabels: {uses: postgres}}}]
      ports: [{port: 5432}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: redis}
spec:
  podSelector: {matchLabels: {app: redis}}
  ingress:
    - from: [{podSelector: {matchLabels: {app: gateway}}}]
      ports: [{port: 6379}]
