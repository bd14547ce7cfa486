# Mazehall behind Caddy, on a machine whose ports 80 and 443 your domain leads to.
# Put MAZEHALL_DOMAIN, and MAZEHALL_PASSWORD if you want one, into a file named .env beside this one. Then:
#     docker compose -f deploy/compose.yaml up --detach --build
name: mazehall

services:
  mazehall:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      MAZEHALL_PUBLIC_URL: https://${MAZEHALL_DOMAIN:?Set MAZEHALL_DOMAIN to the name that players will open}
      MAZEHALL_PASSWORD: ${MAZEHALL_PASSWORD:-}
      # Docker gives Caddy an address in one of these. Publish no port here: its visitors could claim any address.
      MAZEHALL_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7
    volumes:
      - tables:/data
    init: true
    restart: unless-stopped
    stop_grace_period: 30s

  caddy:
    image: caddy:2
    environment:
      MAZEHALL_DOMAIN: ${MAZEHALL_DOMAIN}
      MAZEHALL_NODE: mazehall:8000
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - mazehall
    restart: unless-stopped

volumes:
  tables:
  certificates:
