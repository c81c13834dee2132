# Bowerbird on the JVM, with trained start-up caches. See docs/shipping.md.

FROM eclipse-temurin:25-jdk-noble AS build
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl unzip \
    && rm -rf /var/lib/apt/lists/*
USER 1000:1000
ENV HOME=/tmp MAVEN_OPTS=-Duser.home=/tmp
COPY --chown=1000:1000 . /tmp/source
RUN /tmp/source/bowerbird package --folder /tmp/out/program

FROM eclipse-temurin:25-jre-noble AS base
# espeak-ng is the last-resort voice, and Java draws no text without fontconfig. This is the one step that needs root.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl espeak-ng fontconfig fonts-dejavu-core tini \
    && rm -rf /var/lib/apt/lists/* \
    && install --directory --owner=1000 --group=1000 /studio /opt/bowerbird
ENV LC_ALL=C.UTF-8
USER 1000:1000

FROM base AS tools
COPY scripts/tools.sh /steps/
COPY scripts/image/fetch-tools /steps/image/
COPY --chown=1000:1000 scripts/image/bowerbird /opt/bowerbird/bin/
ENV HOME=/tmp
RUN /steps/image/fetch-tools /opt/bowerbird

FROM tools AS prepared
COPY --from=build --chown=1000:1000 /tmp/out/program /opt/bowerbird/program
COPY scripts/image/prepare /steps/image/
RUN /steps/image/prepare /opt/bowerbird

FROM base
COPY --from=tools --chown=0:0 /opt/bowerbird /opt/bowerbird
COPY --from=prepared --chown=0:0 /opt/bowerbird/prepared /opt/bowerbird/prepared
COPY --from=prepared --chown=0:0 /opt/bowerbird/program /opt/bowerbird/program
ENV PATH=/opt/bowerbird/bin:$PATH BOWERBIRD_STUDIO=/studio PORT=7860
WORKDIR /studio
VOLUME /studio
EXPOSE 7860
HEALTHCHECK --start-period=2m CMD ["sh", "-c", "curl --fail --silent --noproxy '*' http://127.0.0.1:$PORT/q/health/live"]
ENTRYPOINT ["bowerbird"]
CMD ["serve"]
