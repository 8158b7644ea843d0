# docker compose -f deploy/compose.yaml up
# The ports are published on loopback; set AUDITGYM_BIND=0.0.0.0 to open them to your network.
name: auditgym

x-service: &service
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]

services:
  compliance:
    <<: *service
    image: compliance-env
    build:
      context: ..
      dockerfile: packages/compliance_env/Dockerfile
      args: { PACKAGE: packages/compliance_env }
    ports: ["${AUDITGYM_BIND:-127.0.0.1}:8001:8000"]
  procurement:
    <<: *service
    image: procurement-env
    build:
      context: ..
      dockerfile: packages/procurement_env/Dockerfile
      args: { PACKAGE: packages/procurement_env }
    ports: ["${AUDITGYM_BIND:-127.0.0.1}:8002:8000"]
  gst:
    <<: *service
    image: gst-env
    build:
      context: ..
      dockerfile: packages/gst_env/Dockerfile
      args: { PACKAGE: packages/gst_env }
    ports: ["${AUDITGYM_BIND:-127.0.0.1}:8003:8000"]
