FROM python:3.12-slim

# The context is this folder as `openenv push` stages it, or the repository with PACKAGE=packages/gst_env.
ARG PACKAGE=.
COPY . /src
RUN python -m pip wheel --no-cache-dir --no-deps --wheel-dir /src/wheel "/src/$PACKAGE" \
 && python -m pip install --no-cache-dir --constraint "/src/$PACKAGE/_vendor/pins.txt" /src/wheel/*.whl \
 && rm -rf /src \
 && useradd --uid 1000 --home-dir /tmp auditgym

# Hosts choose their own user id and may mount the root read-only, so nothing is written outside /tmp.
USER 1000
WORKDIR /tmp
ENV HOME=/tmp PORT=8000 PYTHONUNBUFFERED=1
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import os, urllib.request; urllib.request.urlopen(f'http://127.0.0.1:{os.environ[\"PORT\"]}/health')"]
CMD ["gst-env", "serve", "--host", "0.0.0.0"]
