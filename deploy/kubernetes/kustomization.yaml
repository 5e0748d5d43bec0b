# A district on Kubernetes. The Secret named kittycorner is yours to create: see docs/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: kittycorner

resources:
  - namespace.yaml
  - services.yaml
  - ingress.yaml
  - nats.yaml
  - postgres.yaml
  - redis.yaml
  - network-policies.yaml

patches:
  - path: every-service.yaml
    target: {kind: Deployment, labelSelector: tier=service}
  - path: gateway-readiness.yaml
  - path: services-with-sql.yaml
    target: {kind: Deployment, name: lobby|timer|scoreboard}
  # - path: sign-in.yaml # For staff sign-in or the console.

images:
  - {name: kittycorner, newName: kittycorner, newTag: local} # Where you pushed deploy/Dockerfile's image.

configMapGenerator:
  - name: nats
    files: [nats.conf]
  - name: settings
    literals:
      - KITTYCORNER_PUBLIC_URL=https://kittycorner.example.org # Also in ingress.yaml.
      - KITTYCORNER_TRUSTED_PROXIES=10.244.0.0/16 # The addresses of your ingress controller's pods.
      - KITTYCORNER_STREAM_REPLICAS=3
      - KITTYCORNER_LOG_FORMAT=json
