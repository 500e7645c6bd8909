# This file has not been built or run. From the checkout:
#
#   docker build -f deploy/Dockerfile -t chromatable .
#   docker run -d --init --restart unless-stopped --env-file .env -v chromatable:/data chromatable

FROM python:3.11-slim

# Pillow needs FriBiDi to draw Arabic, Devanagari and Thai names.
RUN apt-get update \
    && apt-get install -y --no-install-recommends libfribidi0 \
    && rm -rf /var/lib/apt/lists/*

RUN --mount=type=bind,target=/source \
    pip install --no-cache-dir -c /source/constraints.txt "/source[postgres]" \
    && useradd --system --home-dir /data chromatable \
    && install -d -o chromatable /data

USER chromatable
WORKDIR /data
VOLUME /data
ENV CHROMATABLE_DATABASE=/data/chromatable.db NUMBA_CACHE_DIR=/data/cache

# Docker restarts a failing container at once, which could spend Discord's 1,000 identifies a day.
COPY deploy/paced_start.py /usr/local/lib/
ENTRYPOINT ["python", "/usr/local/lib/paced_start.py"]
CMD ["run"]
