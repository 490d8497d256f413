# Every part as its own service, with the sample bot: docker compose up --build
# The chat is at http://127.0.0.1:8080 and the dashboard at http://127.0.0.1:8081 (token: local-token).
# The defaults below are for one machine, and ports are published on loopback only.
name: boilover

x-environment: &environment
  BOILOVER_KAFKA: kafka:9092
  BOILOVER_CUSTOMER_KEY: ${BOILOVER_CUSTOMER_KEY:-local-customer-key}
  BOILOVER_TOKEN: ${BOILOVER_TOKEN:-local-token}

x-store-environment: &store-environment
  <<: *environment
  BOILOVER_CLICKHOUSE: http://boilover:${CLICKHOUSE_PASSWORD:-local-password}@clickhouse:8123/boilover
  BOILOVER_PUBLIC_URL: http://127.0.0.1:8081

x-locked-down: &locked-down
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  stop_grace_period: 35s

x-full-image: &full-image
  <<: *locked-down
  build: {context: ., target: scorer}
  tmpfs: [/tmp, "/var/lib/boilover:uid=10001"]

services:
  kafka:
    image: apache/kafka:4.1.1
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: [kafka:/var/lib/kafka/data]

  clickhouse:
    image: clickhouse/clickhouse-server:26.11
    restart: unless-stopped
    environment:
      CLICKHOUSE_DB: boilover
      CLICKHOUSE_USER: boilover
      CLICKHOUSE_PASSWORD: ${CLICKHOUSE_PASSWORD:-local-password}
    ulimits:
      nofile: 262144
    volumes: [clickhouse:/var/lib/clickhouse]

  bot:
    <<: *full-image
    command: [sample-bot, --host, 0.0.0.0, --port, "9000"]
    healthcheck: {disable: true}

  # No service waits for another to be healthy: each one retries, and the gateway spools meanwhile.
  gateway:
    <<: *locked-down
    build: {context: ., target: gateway}
    command: [gateway]
    environment:
      <<: *environment
      BOILOVER_UPSTREAM: http://bot:9000
      BOILOVER_ADVICE_FROM: scorer:50051
    ports: ["127.0.0.1:8080:8080"]
    volumes: [spool:/var/lib/boilover]
    depends_on: [bot]

  scorer:
    <<: *full-image
    command: [scorer]
    environment:
      <<: *store-environment
      BOILOVER_GRPC_PORT: 50051
    deploy: {replicas: 2}
    depends_on: [kafka, clickhouse]

  dashboard:
    <<: *full-image
    command: [dashboard]
    environment: *store-environment
    ports: ["127.0.0.1:8081:8081"]
    depends_on: [kafka, clickhouse]

volumes:
  kafka:
  clickhouse:
  spool:
