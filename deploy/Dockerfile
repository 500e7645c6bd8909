# This file has not been built or run: no Docker engine was at hand. From the checkout:
#
#   docker build -f deploy/Dockerfile -t chromatable .
#   docker run -d --init --restart unless-stopped --env-file .env -v chromatable:/data chromatable

FROM python:3.11-slim

RUN --mount=type=bind,target=/source \
    pip install --no-cache-dir -c /source/constraints.txt "/source[postgres]" \
    && useradd --system --home-dir /data chromatable \
    && install -d -o chromatable /data

USER chromatable
WORKDIR /data
VOLUME /data
ENV CHROMATABLE_DATABASE=/data/chromatable.db NUMBA_CACHE_DIR=/data/cache

ENTRYPOINT ["chromatable"]
CMD ["run"]
