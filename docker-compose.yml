# A district on one machine. `make up` writes .env and starts it; docs/deployment.md has the rest.
name: kittycorner

x-container: &container
  restart: unless-stopped
  security_opt: [no-new-privileges:true]
  logging: {driver: local} # Unlike the default, it rotates.
  networks: [backend]

x-settings: &settings
  KITTYCORNER_NATS_URL: nats://kittycorner:${NATS_PASSWORD:?run make up}@nats:4222
  KITTYCORNER_SECRET_KEY: ${KITTYCORNER_SECRET_KEY:?run make up}
  KITTYCORNER_LOG_FORMAT: json
  # Without a value, each comes from .env if it is there.
  KITTYCORNER_LOG_LEVEL:
  KITTYCORNER_ROOM_IDLE_SECONDS:
  KITTYCORNER_KEEP_NAMES_DAYS:
  KITTYCORNER_KEEP_LOGS_DAYS:
  KITTYCORNER_KEEP_PRACTICE_DAYS:
  KITTYCORNER_KEEP_SOLO_DAYS:
  KITTYCORNER_KEEP_PROFILES_DAYS:
  KITTYCORNER_KEEP_AUDIT_DAYS:
  KITTYCORNER_KEEP_CLASSES_DAYS:
  KITTYCORNER_COMPUTER_PAUSE_SECONDS:
  KITTYCORNER_COMPUTER_WORKERS:
  KITTYCORNER_STREAMS:

x-service: &service
  <<: *container
  image: kittycorner:local
  pull_policy: never
  environment: *settings
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  stop_grace_period: 30s
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - import http.client as h; c = h.HTTPConnection("127.0.0.1:8000"); c.request("GET", "/readyz"); exit(c.getresponse().status != 200)
    interval: 10s
    timeout: 5s
    start_period: 60s

x-service-with-sql: &service-with-sql
  <<: *service
  environment:
    <<: *settings
    KITTYCORNER_DATABASE_URL: postgresql://kittycorner:${POSTGRES_PASSWORD:?run make up}@postgres:5432/kittycorner

services:
  gateway:
    <<: *service
    # Built once, here, for all six.
    build: {context: ., dockerfile: deploy/Dockerfile}
    command: service gateway --host 0.0.0.0 --port 8000
    environment:
      <<: *settings
      KITTYCORNER_REDIS_URL: redis://:${REDIS_PASSWORD:?run make up}@redis:6379/0
      KITTYCORNER_PUBLIC_URL: https://${DOMAIN:?run make up}
      KITTYCORNER_TRUSTED_PROXIES: &edge-subnet ${EDGE_SUBNET:-172.30.87.0/24}
      KITTYCORNER_METRICS_PORT: "9100"
      KITTYCORNER_SOLO:
      KITTYCORNER_JOINS_PER_MINUTE:
      KITTYCORNER_PRACTICE_GAMES_PER_MINUTE:
      KITTYCORNER_ROOMS_PER_MINUTE:
      KITTYCORNER_PROFILES_PER_MINUTE:
      KITTYCORNER_ANALYSES_PER_MINUTE:
      KITTYCORNER_STUDY_REQUESTS_PER_MINUTE:
      KITTYCORNER_WRONG_CODES_PER_MINUTE:
      KITTYCORNER_MEMBER_BURST:
      KITTYCORNER_ROOM_BURST:
      # Sign-in and the console, from .env: see docs/sign-in.md.
      KITTYCORNER_OIDC_ISSUER:
      KITTYCORNER_OIDC_CLIENT_ID:
      KITTYCORNER_OIDC_CLIENT_SECRET:
      KITTYCORNER_OIDC_TENANT:
      KITTYCORNER_OIDC_SCOPES:
      KITTYCORNER_OIDC_TRUST_EMAIL:
      KITTYCORNER_TEACHERS:
      KITTYCORNER_OPERATORS:
      KITTYCORNER_TEACHER_CLAIM:
      KITTYCORNER_OPERATOR_CLAIM:
      KITTYCORNER_SCHOOL_CLAIM:
      KITTYCORNER_STAFF_FILE:
      KITTYCORNER_SIGN_IN_HOURS:
      KITTYCORNER_OPERATOR_TOKEN:
    networks: [backend, edge]
    ulimits: {nofile: 65536} # A socket for each child.

  lobby:
    <<: *service-with-sql
    command: service lobby --host 0.0.0.0 --port 8000

  table:
    <<: *service
    command: service table --host 0.0.0.0 --port 8000

  timer:
    <<: *service-with-sql
    command: service timer --host 0.0.0.0 --port 8000

  scoreboard:
    <<: *service-with-sql
    command: service scoreboard --host 0.0.0.0 --port 8000

  computer:
    <<: *service
    command: service computer --host 0.0.0.0 --port 8000

  proxy:
    <<: *container
    image: caddy:2.11-alpine
    command: caddy run --adapter caddyfile --config /etc/caddy/${TLS:-acme}.caddy
    environment:
      DOMAIN: ${DOMAIN:?run make up}
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/proxy:/etc/caddy:ro
      - proxy:/data
    networks: [edge, dashboards]
    ulimits: {nofile: 65536}
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/"]
      interval: 10s

  nats:
    <<: *container
    image: nats:2.12-alpine
    command: nats-server --config /etc/nats/nats.conf
    environment:
      # NATS parses a variable as configuration, so without quotes a leading digit would start a number.
      NATS_PASSWORD: '"${NATS_PASSWORD:?run make up}"'
      NATS_MAX_FILE_STORE: ${NATS_MAX_FILE_STORE:-16GB}
    volumes:
      - ./deploy/nats/nats.conf:/etc/nats/nats.conf:ro
      - nats:/data
    stop_grace_period: 30s
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 10s
      start_period: 60s

  postgres:
    <<: *container
    image: postgres:17-alpine
    # Terse, because an error's details quote the row, which may hold a child's name.
    # The timeout frees the locks of a service that hangs in a transaction.
    command: postgres -c max_connections=200 -c log_error_verbosity=terse -c idle_in_transaction_session_timeout=10s
    environment:
      POSTGRES_USER: kittycorner
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run make up}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --port, "5432", --username, kittycorner]
      interval: 10s
      start_period: 60s

  redis:
    <<: *container
    image: redis:8-alpine
    # It holds only what may be lost, so nothing goes to disk.
    command: >-
      redis-server --port 6379 --requirepass ${REDIS_PASSWORD:?run make up}
      --save "" --maxmemory 256mb --maxmemory-policy allkeys-lru
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?run make up}
    healthcheck:
      test: [CMD, redis-cli, -e, -p, "6379", ping]
      interval: 10s

  prometheus:
    <<: *container
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    volumes:
      - ./deploy/prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    networks: [backend, dashboards]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9090/-/ready"]
      interval: 10s

  # NATS offers no Prometheus metrics itself. This image has nothing to run a health check with.
  nats-exporter:
    <<: *container
    profiles: [monitoring]
    image: natsio/prometheus-nats-exporter:0.17.3
    command: -varz http://nats:8222
    depends_on: {nats: {condition: service_healthy}}
    user: "10001"
    read_only: true
    cap_drop: [ALL]

  grafana:
    <<: *container
    profiles: [monitoring]
    image: grafana/grafana:12.2.0
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run make up}
      GF_SECURITY_COOKIE_SECURE: "true"
      GF_SECURITY_DISABLE_GRAVATAR: "true"
      GF_SERVER_ROOT_URL: https://${DOMAIN:?run make up}/grafana/
      GF_SERVER_SERVE_FROM_SUB_PATH: "true"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
    volumes:
      - ./deploy/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./deploy/grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    networks: [dashboards]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:3000/api/health"]
      interval: 10s
      start_period: 60s

networks:
  # Only the proxy and the gateways are here, so a gateway can trust forwarded headers from this subnet.
  edge:
    ipam:
      config:
        - subnet: *edge-subnet
  backend: {internal: true}
  dashboards: {internal: true}

volumes:
  nats:
  postgres:
  proxy:
  prometheus:
  grafana:
