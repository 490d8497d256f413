# docker build --target gateway -t boilover-gateway:0.1.0 .
# docker build --target scorer -t boilover-scorer:0.1.0 .

FROM python:3.11-slim AS builder
RUN pip install --no-cache-dir uv && python -m venv --without-pip /opt/boilover
# Compiled now, because a read-only pod can't keep what it compiles.
ENV VIRTUAL_ENV=/opt/boilover UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1
WORKDIR /source
COPY pyproject.toml requirements.lock ./

FROM builder AS gateway-build
RUN uv pip install --constraints requirements.lock --group gateway
COPY . .
RUN uv pip install --no-deps .

FROM builder AS scorer-build
RUN uv pip install --constraints requirements.lock --requirements pyproject.toml
COPY . .
RUN uv pip install --no-deps .
# english or multilingual.
ARG MODEL=english
RUN BOILOVER_CACHE=/opt/boilover/models /opt/boilover/bin/boilover model pull --model "$MODEL"

FROM python:3.11-slim AS runtime
RUN useradd --uid 10001 --no-create-home boilover && install -d -o 10001 -m 700 /var/lib/boilover
ENV PATH=/opt/boilover/bin:$PATH BOILOVER_DATA=/var/lib/boilover BOILOVER_HOST=0.0.0.0 PYTHONUNBUFFERED=1
USER 10001:10001
ENTRYPOINT ["boilover"]
HEALTHCHECK --interval=10s --start-period=60s CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/readyz' % os.environ.get('BOILOVER_DASHBOARD_PORT', 8081))"]

# Only the proxy: no model and no database.
FROM runtime AS gateway
COPY --from=gateway-build /opt/boilover /opt/boilover
EXPOSE 8080 8081
CMD ["gateway"]

# Every command, the dashboard included. It needs no network to start.
FROM runtime AS scorer
COPY --from=scorer-build /opt/boilover /opt/boilover
ARG MODEL=english
ENV BOILOVER_CACHE=/opt/boilover/models BOILOVER_MODEL=$MODEL
EXPOSE 8081 50051
CMD ["scorer"]
