# From the top of the checkout: docker build -f deploy/Dockerfile -t offshoot .

FROM debian:12-slim AS base
# The JDK's package fails to install without the folder for its manual.
RUN mkdir -p /usr/share/man/man1 \
 && apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
      bubblewrap ca-certificates curl git openjdk-17-jdk-headless tini unzip util-linux \
 && rm -rf /var/lib/apt/lists/*
ENV LANG=C.UTF-8

FROM base AS build
COPY . /src
RUN /src/deploy/archive /tmp/archive \
 && mkdir /opt/offshoot \
 && tar -xzf /tmp/archive/offshoot-*.tar.gz -C /opt/offshoot --strip-components=1

FROM base
RUN groupadd --gid 10001 offshoot \
 && useradd --uid 10001 --gid 10001 --home-dir /var/lib/offshoot --no-create-home --shell /usr/sbin/nologin offshoot \
 && install -d -o offshoot -g offshoot -m 700 /var/lib/offshoot
COPY --from=build /opt/offshoot /opt/offshoot
ENV HOME=/var/lib/offshoot OFFSHOOT_LOG_TO_CONSOLE=true
# By number, so that Kubernetes can tell that it is not root.
USER 10001:10001
WORKDIR /var/lib/offshoot
VOLUME /var/lib/offshoot
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=8s --start-period=3m CMD ["curl", "-fsS", "--noproxy", "*", "http://127.0.0.1:8080/ready"]
# Java would not reap the processes that a killed build leaves.
ENTRYPOINT ["tini", "--", "/opt/offshoot/offshoot"]
CMD ["serve", "--bind", "0.0.0.0", "--data", "/var/lib/offshoot/data"]
