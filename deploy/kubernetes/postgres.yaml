# One copy, with no failover. A district that has a managed PostgreSQL names it in services-with-sql.yaml instead.
apiVersion: v1
kind: Service
metadata: {name: postgres}
spec:
  selector: {app: postgres}
  ports:
    - {name: sql, port: 5432}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: postgres}
spec:
  serviceName: postgres
  selector: {matchLabels: {app: postgres}}
  template:
    metadata:
      labels: {app: postgres}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 70 # The image's postgres account.
        fsGroup: 70
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: postgres
          image: postgres:17-alpine
          # Terse, because an error's details quote the row, which may hold a child's name.
          # The timeout frees the locks of a service that hangs in a transaction.
          args: [postgres, -c, max_connections=200, -c, log_error_verbosity=terse,
                 -c, idle_in_transaction_session_timeout=10s]
          env:
            - {name: POSTGRES_USER, value: kittycorner}
            - {name: POSTGRES_PASSWORD, valueFrom: {secretKeyRef: {name: kittycorner, key: POSTGRES_PASSWORD}}}
            # Below the volume's root, which may hold lost+found.
            - {name: PGDATA, value: /var/lib/postgresql/data/cluster}
          ports:
            - {name: sql, containerPort: 5432}
          startupProbe: {tcpSocket: {port: sql}, periodSeconds: 5, failureThreshold: 60}
          livenessProbe: {tcpSocket: {port: sql}}
          readinessProbe: {exec: {command: [pg_isready, --host, 127.0.0.1, --username, kittycorner]}, timeoutSeconds: 5}
          resources:
            requests: {cpu: 250m, memory: 512Mi}
            limits: {cpu: "2", memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /var/lib/postgresql/data}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 10Gi}}
