# `docker compose up --detach` serves on port 8000. Variables come from the shell or from a file named .env: the
# settings named below (see docs/hosting.md), and
#   TORCHTABLE_PUBLISH   the port to publish; 127.0.0.1:8000 keeps it from other machines
#   TORCHTABLE_DOMAIN    with `--profile https`, the name for which Caddy gets a certificate
#   POSTGRES_PASSWORD    read by PostgreSQL at its first start only. Nothing but the app can reach the database
name: torchtable

x-service: &service
  restart: unless-stopped
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "3"}

services:
  app:
    <<: *service
    build: .
    depends_on:
      database:
        condition: service_healthy
    environment:
      TORCHTABLE_AWAY_AFTER:
      TORCHTABLE_BACKUPS_KEPT:
      TORCHTABLE_BASE_URL:
      TORCHTABLE_BOT_PACE:
      TORCHTABLE_LOG_FORMAT: ${TORCHTABLE_LOG_FORMAT:-json}
      TORCHTABLE_LOG_LEVEL:
      TORCHTABLE_METRICS_TOKEN:
      TORCHTABLE_OPENING_PASSWORD:
      TORCHTABLE_PACKS_DIR:
      TORCHTABLE_PRUNE_AFTER_DAYS:
      TORCHTABLE_RATE_LIMITS:
      TORCHTABLE_TRIAL_GAMES:
      # Caddy alone: through the published port, strangers can seem to come from this network's gateway.
      TORCHTABLE_TRUSTED_PROXIES: ${TORCHTABLE_TRUSTED_PROXIES:-10.213.77.14}
      TORCHTABLE_WEBHOOK_HOSTS:
      TORCHTABLE_WORKERS: ${TORCHTABLE_WORKERS:-1}
      TORCHTABLE_DATABASE_URL: postgresql://torchtable@database/torchtable
      # Apart from the URL, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-torchtable}
    ports:
      - ${TORCHTABLE_PUBLISH:-8000}:8000
    networks: [default, storage]
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  database:
    <<: *service
    # Another major version cannot read this volume: move to one with `backup` and `restore`.
    image: docker.io/library/postgres:17
    environment:
      POSTGRES_USER: torchtable
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-torchtable}
    networks: [storage]
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on the socket before the real one starts.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, torchtable]
      interval: 5s
      start_period: 30s

  caddy:
    <<: *service
    profiles: [https]
    image: docker.io/library/caddy:2
    depends_on: [app]
    environment:
      TORCHTABLE_DOMAIN: ${TORCHTABLE_DOMAIN:-localhost}
      TORCHTABLE_UPSTREAM: app:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    networks:
      default:
        ipv4_address: 10.213.77.14
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    ipam:
      config:
        - subnet: 10.213.77.0/28
  storage:
    internal: true

volumes:
  data:
  database:
  certificates:
