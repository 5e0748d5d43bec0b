# An unready gateway gets no requests, so its readiness is about that pod alone. With /readyz, an outage of PostgreSQL
# or of one service would take every gateway out at once.
apiVersion: apps/v1
kind: Deployment
metadata: {name: gateway}
spec:
  template:
    spec:
      containers:
        - name: service
          readinessProbe: {httpGet: {path: /servingz}, periodSeconds: 2, timeoutSeconds: 2, failureThreshold: 2}
