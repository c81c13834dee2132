# The studio with a MongoDB of its own. Put BOWERBIRD_PASSWORD and MONGO_PASSWORD in .env, with any other settings
# and keys, then: docker compose up --detach. See docs/shipping.md.
name: bowerbird

services:
  studio:
    build:
      context: .
      dockerfile: ${BOWERBIRD_DOCKERFILE:-Dockerfile}
    restart: unless-stopped
    depends_on:
      mongodb:
        condition: service_healthy
    env_file:
      - path: .env
        required: false
    environment:
      BOWERBIRD_PASSWORD: ${BOWERBIRD_PASSWORD:?Set it in .env, to at least 8 characters}
      MONGO_URL: mongodb://bowerbird:${MONGO_PASSWORD:?Set it in .env, to letters and digits}@mongodb/bowerbird?authSource=admin
      # A .env that also serves the launcher may set these, to values that make no sense in the container.
      BOWERBIRD_HOST: 0.0.0.0
      BOWERBIRD_STUDIO: /studio
      PORT: 7860
    ports:
      - ${BOWERBIRD_PUBLISH:-127.0.0.1:7860}:7860
    networks: [default, database]
    volumes:
      - studio:/studio
      # Not a tmpfs, whose renders would count as memory and whose libraries could not be loaded.
      - /tmp
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 4g
    stop_grace_period: 1m

  mongodb:
    image: mongo:8.0
    restart: unless-stopped
    command: [mongod, --quiet, --wiredTigerCacheSizeGB, "0.25"]
    environment:
      MONGO_INITDB_ROOT_USERNAME: bowerbird
      MONGO_INITDB_ROOT_PASSWORD: ${MONGO_PASSWORD:?Set it in .env, to letters and digits}
    healthcheck:
      # By its name, since it listens only on loopback while it makes the first account.
      test: [CMD, mongosh, --quiet, --host, mongodb, --eval, "db.adminCommand('ping')"]
      interval: 10s
      start_period: 1m
    networks: [database]
    volumes:
      - database:/data/db

networks:
  database:
    internal: true

volumes:
  studio:
  database:
