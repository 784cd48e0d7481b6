# `docker compose up --detach` serves on port 8000. Variables come from the shell or from a file named .env:
#   TORCHTABLE_BASE_URL        the address at which friends reach the table
#   TORCHTABLE_WEBHOOK_HOSTS   where turn notices may go
#   TORCHTABLE_PUBLISH         the port to publish; 127.0.0.1:8000 keeps it for a proxy on this machine
#   POSTGRES_PASSWORD          read by PostgreSQL at its first start only
name: torchtable

services:
  app:
    build: .
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy
    environment:
      TORCHTABLE_BASE_URL:
      TORCHTABLE_WEBHOOK_HOSTS:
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
    image: docker.io/library/postgres:17
    restart: unless-stopped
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

networks:
  storage:
    internal: true

volumes:
  data:
  database:
