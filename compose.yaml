services:
  bot:
    build: .
    init: true
    restart: unless-stopped
    # Time to finish the moves in hand.
    stop_grace_period: 20s
    env_file: .env
    environment:
      MONITOR_PORT: "9464"
    volumes:
      - data:/app/data
    healthcheck:
      test:
        - CMD
        - node
        - --eval
        - "fetch('http://127.0.0.1:9464/health').then(({ ok }) => process.exit(ok ? 0 : 1))"
      interval: 30s
      timeout: 5s
      start_period: 60s
    logging:
      driver: local

volumes:
  data:
