# Any base with Python 3.11 or newer and its venv module will do.
ARG BASE=docker.io/library/python:3.11-slim

FROM ${BASE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
COPY requirements/run.txt requirements/
RUN python3 -m venv /opt/torchtable \
    && /opt/torchtable/bin/pip install --require-hashes --requirement requirements/run.txt
COPY . .
RUN /opt/torchtable/bin/pip install --no-deps --no-build-isolation .

FROM ${BASE}
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data torchtable \
    && install --directory --owner torchtable --group torchtable --mode 700 /data
COPY --from=build /opt/torchtable /opt/torchtable
# The container's own network address would be no use in an invite.
ENV PATH=/opt/torchtable/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    TORCHTABLE_DATA_DIR=/data \
    TORCHTABLE_LAN_ADDRESS=off
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
    CMD ["python3", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["torchtable", "serve", "--host", "0.0.0.0", "--port", "8000"]
