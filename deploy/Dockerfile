# From the root of a checkout:  docker build -f deploy/Dockerfile -t mazehall .
FROM python:3.11-slim AS build
WORKDIR /checkout
COPY . .
RUN python -m venv /opt/mazehall
RUN /opt/mazehall/bin/pip install --no-cache-dir -r requirements/run.txt
# This builds the page, with a Node that it takes from PyPI.
RUN /opt/mazehall/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
COPY --from=build /opt/mazehall /opt/mazehall
RUN install -d -o 10001 -g 10001 /data
USER 10001:10001
WORKDIR /data
VOLUME /data
ENV PATH=/opt/mazehall/bin:$PATH MAZEHALL_DATABASE=/data/mazehall.db MAZEHALL_PORT=8000
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as web; web.urlopen('http://127.0.0.1:' + os.environ['MAZEHALL_PORT'] + '/healthz')"]
ENTRYPOINT ["mazehall"]
CMD ["serve"]
