apiVersion: v1
kind: Service
metadata: {name: nats}
spec:
  selector: {app: nats}
  ports:
    - {name: clients, port: 4222}
---
apiVersion: v1
kind: Service
metadata: {name: nats-peers}
spec:
  clusterIP: None
  # A node is ready only once it has found the others.
  publishNotReadyAddresses: true
  selector: {app: nats}
  ports:
    - {name: routes, port: 6222}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: nats}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: nats}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: nats}
spec:
  replicas: 3
  serviceName: nats-peers
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: nats}}
  template:
    metadata:
      labels: {app: nats}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "7777"}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: nats}}
      containers:
        - name: nats
          image: nats:2.12-alpine
          command: [nats-server, --config, /etc/nats/nats.conf]
          env:
            - {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
            - {name: PASSWORD, valueFrom: {secretKeyRef: {name: kittycorner, key: NATS_PASSWORD}}}
            # NATS parses a variable as configuration, so without quotes a leading digit would start a number.
            - {name: QUOTED_PASSWORD, value: '"$(PASSWORD)"'}
            - name: ROUTES
              value: >-
                ["nats://route:$(PASSWORD)@nats-0.nats-peers:6222",
                "nats://route:$(PASSWORD)@nats-1.nats-peers:6222",
                "nats://route:$(PASSWORD)@nats-2.nats-peers:6222"]
          ports:
            - {name: clients, containerPort: 4222}
            - {name: routes, containerPort: 6222}
            - {name: monitor, containerPort: 8222}
          # Only the first waits for every stream to catch up, which paces a rolling restart.
          startupProbe: {httpGet: {path: /healthz, port: monitor}, periodSeconds: 10, failureThreshold: 90}
          readinessProbe: {httpGet: {path: "/healthz?js-server-only=true", port: monitor}, timeoutSeconds: 5}
          livenessProbe: {httpGet: {path: "/healthz?js-enabled-only=true", port: monitor}, timeoutSeconds: 5}
          resources:
            requests: {cpu: 500m, memory: 1Gi}
            limits: {cpu: "2", memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: config, mountPath: /etc/nats}
            - {name: data, mountPath: /data}
        - name: exporter
          image: natsio/prometheus-nats-exporter:0.17.3
          args: [-varz, "http://127.0.0.1:8222"]
          # No probes: NATS must stay in service whatever becomes of its metrics.
          resources:
            requests: {cpu: 10m, memory: 32Mi}
            limits: {cpu: 200m, memory: 128Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
      volumes:
        - {name: config, configMap: {name: nats}}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 20Gi}}
