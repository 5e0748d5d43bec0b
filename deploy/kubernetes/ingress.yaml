apiVersion: v1
kind: Service
metadata: {name: gateway}
spec:
  selector: {app: gateway}
  ports:
    - {name: http, port: 8000}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: kittycorner
  # For the two NGINX controllers, which stop at 1 MB. Study's files may be 4 MB.
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: 5m
    nginx.org/client-max-body-size: 5m
    nginx.org/websocket-services: gateway
spec:
  ingressClassName: nginx # One that `kubectl get ingressclass` lists.
  tls:
    - {hosts: [kittycorner.example.org], secretName: kittycorner-tls}
  rules:
    - host: kittycorner.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: {service: {name: gateway, port: {name: http}}}
