# renjud, with a Prometheus that watches it. Both are published on loopback only.
name: renjud

services:
  renjud:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    image: renjud:local
    pull_policy: build
    environment:
      RENJUD_ADMIN_LISTEN: ":9090"
    ports:
      - 127.0.0.1:8080:8080
    mem_limit: 512m
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 25s # more than --drain-delay and --shutdown-timeout together
    restart: unless-stopped

  prometheus:
    image: prom/prometheus:v3.5.0
    ports:
      - 127.0.0.1:9090:9090
    volumes:
      - ./prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    restart: unless-stopped

volumes:
  prometheus:
