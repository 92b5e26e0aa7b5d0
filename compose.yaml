# Kafka, PostgreSQL, two workers and a server on one machine. docs/install.md says how to make the secrets.
name: rocwatch

x-rocwatch: &rocwatch
  build: .
  restart: unless-stopped
  # rocwatch takes up to ten seconds to finish the work in hand.
  stop_grace_period: 15s
  # Every variable in .env reaches rocwatch, so the settings file can use it as ${NAME}.
  env_file: [{ path: .env, required: false }]
  # To use a settings file:
  # volumes: ["./rocwatch.yaml:/data/rocwatch.yaml:ro"]

x-environment: &environment
  ROCWATCH_STORE: postgres://rocwatch:${POSTGRES_PASSWORD:?see docs/install.md}@postgres/rocwatch
  ROCWATCH_READ_TOKEN: ${ROCWATCH_READ_TOKEN:?see docs/install.md}

services:
  server:
    <<: *rocwatch
    command: [serve]
    environment:
      <<: *environment
      ROCWATCH_INGEST_TOKEN: ${ROCWATCH_INGEST_TOKEN:?see docs/install.md}
      ROCWATCH_ADMIN_TOKEN: ${ROCWATCH_ADMIN_TOKEN:?see docs/install.md}
      ROCWATCH_PORT: ${ROCWATCH_PORT:-4750}
      ROCWATCH_PUBLIC_URL: ${ROCWATCH_PUBLIC_URL:-http://127.0.0.1:${ROCWATCH_PORT:-4750}}
    ports: ["127.0.0.1:${ROCWATCH_PORT:-4750}:${ROCWATCH_PORT:-4750}"]
    depends_on:
      postgres: { condition: service_healthy }

  worker:
    <<: *rocwatch
    command: [worker, --kafka, "kafka:19092", --topics, "predictions,labels"]
    environment: *environment
    deploy:
      replicas: 2
    depends_on:
      postgres: { condition: service_healthy }
      topics: { condition: service_completed_successfully }

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: rocwatch
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?see docs/install.md}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that first sets up the database listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, rocwatch]
      interval: 2s
      retries: 30

  kafka:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      # Containers use 19092, and producers on this machine 9092.
      KAFKA_LISTENERS: INSIDE://:19092,OUTSIDE://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka:19092,OUTSIDE://127.0.0.1:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INSIDE:PLAINTEXT,OUTSIDE:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INSIDE
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
    ports: ["127.0.0.1:9092:9092"]
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-topics.sh, --bootstrap-server, "kafka:19092", --list]
      interval: 10s
      timeout: 30s
      retries: 12

  topics:
    image: apache/kafka:4.4.0
    entrypoint: [sh, -ec]
    command:
      - |
        for topic in predictions labels; do
          /opt/kafka/bin/kafka-topics.sh --bootstrap-server kafka:19092 --create --if-not-exists --topic $$topic --partitions 4
        done
    depends_on:
      kafka: { condition: service_healthy }

volumes:
  postgres:
  kafka:
