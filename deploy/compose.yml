name: rasa-fuzzy

services:
  proxy:
    image: nginxinc/nginx-unprivileged:1.28.0-alpine
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on:
      bot: {condition: service_healthy, restart: true}
    restart: unless-stopped

  bot:
    build: {context: .., dockerfile: deploy/Dockerfile}
    deploy: {replicas: 2}
    environment:
      PGPASSWORD: ${DB_PASSWORD:?Set DB_PASSWORD}
      RASA_FUZZY_LESSONS: postgresql://bot@postgres/bot
      RASA_FUZZY_OPERATOR_TOKEN: ${RASA_FUZZY_OPERATOR_TOKEN:-}
    volumes: ["./endpoints.yml:/home/bot/endpoints.yml:ro"]
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}
    init: true
    restart: unless-stopped

  postgres:
    image: postgres:17.6-alpine
    environment:
      POSTGRES_USER: bot
      POSTGRES_PASSWORD: ${DB_PASSWORD:?Set DB_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, bot]
      interval: 3s
    restart: unless-stopped

  redis:
    image: redis:7.2.10-alpine
    restart: unless-stopped

volumes:
  database:
