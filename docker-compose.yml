# A web node that hosts git, workers and PostgreSQL. Fill in .env first: see docs/deploy.md.
name: offshoot

x-node: &node
  build:
    context: .
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  stop_grace_period: 45s
  read_only: true
  tmpfs:
    - /tmp
  cap_drop:
    - ALL
  logging:
    driver: local

# A variable with no value here is passed on if .env or the shell sets it.
x-environment: &environment
  OFFSHOOT_DATABASE_URL: postgresql://offshoot:${POSTGRES_PASSWORD:?set it in .env to the output of openssl rand -hex 16}@database:5432/offshoot
  OFFSHOOT_SECRET_KEY: ${OFFSHOOT_SECRET_KEY:?set it in .env to the output of openssl rand -hex 32}
  OFFSHOOT_URL: ${OFFSHOOT_URL:-http://127.0.0.1:${OFFSHOOT_PORT:-8080}}
  OFFSHOOT_JOBS: ${OFFSHOOT_JOBS:-2}
  OFFSHOOT_DISK_RESERVE_MB:
  OFFSHOOT_FORGE_TIMEOUT_SECONDS:
  OFFSHOOT_METRICS_TOKEN:
  OFFSHOOT_REPOSITORY_MB:
  OFFSHOOT_REQUESTS_PER_MINUTE:
  OFFSHOOT_TRUST_ALL:
  OFFSHOOT_GITEA_URL:
  OFFSHOOT_GITEA_TOKEN:
  OFFSHOOT_GITEA_WEBHOOK_SECRET:
  OFFSHOOT_GITEA_CLIENT_ID:
  OFFSHOOT_GITEA_CLIENT_SECRET:
  OFFSHOOT_GITHUB_URL:
  OFFSHOOT_GITHUB_APP_ID:
  OFFSHOOT_GITHUB_PRIVATE_KEY:
  OFFSHOOT_GITHUB_WEBHOOK_SECRET:
  OFFSHOOT_GITHUB_CLIENT_ID:
  OFFSHOOT_GITHUB_CLIENT_SECRET:

services:
  service:
    <<: *node
    command: [serve, --role, web, --host-git, --bind, 0.0.0.0, --data, /var/lib/offshoot/data]
    environment:
      <<: *environment
      OFFSHOOT_ADMIN_PASSWORD: ${OFFSHOOT_ADMIN_PASSWORD:?set it in .env to the output of openssl rand -hex 16}
      OFFSHOOT_NODE_URL: http://service:8080
    ports:
      - ${OFFSHOOT_BIND:-127.0.0.1}:${OFFSHOOT_PORT:-8080}:8080
    volumes:
      - service:/var/lib/offshoot
    security_opt:
      - no-new-privileges:true
    depends_on:
      database:
        condition: service_healthy

  worker:
    <<: *node
    command: [serve, --role, worker, --bind, 0.0.0.0, --data, /var/lib/offshoot/data]
    scale: ${OFFSHOOT_WORKERS:-1}
    mem_limit: ${OFFSHOOT_WORKER_MEMORY:-0}
    environment:
      <<: *environment
      OFFSHOOT_GRADLE_DISTRIBUTIONS:
      OFFSHOOT_GRADLE_PLUGINS:
      OFFSHOOT_JOB_DISK_MB:
      OFFSHOOT_JOB_MEMORY_MB:
      OFFSHOOT_JOB_PROCESSES:
      OFFSHOOT_PACKAGE_REPOSITORIES:
      OFFSHOOT_SANDBOX:
    # Without a name, so that each worker gets its own.
    volumes:
      - /var/lib/offshoot
    # Bubblewrap needs the last three: to make namespaces, to mount in them, and to mount a fresh /proc.
    security_opt:
      - no-new-privileges:true
      - seccomp=deploy/seccomp.json
      - apparmor=unconfined
      - systempaths=unconfined
    depends_on:
      service:
        condition: service_healthy

  database:
    image: postgres:17
    command: [postgres, -c, max_connections=200]
    restart: unless-stopped
    environment:
      POSTGRES_USER: offshoot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env to the output of openssl rand -hex 16}
    volumes:
      - database:/var/lib/postgresql/data
    # Over TCP, since the server that sets up a new database listens only on a socket.
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, offshoot]
      interval: 5s
      start_period: 1m
    logging:
      driver: local

volumes:
  service:
  database:
