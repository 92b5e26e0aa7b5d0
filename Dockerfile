FROM node:24 AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:24-slim
COPY --from=build /tmp/rocwatch-*.tgz /tmp/
RUN npm install --global /tmp/rocwatch-*.tgz \
  && npm cache clean --force \
  && install -d -o node -g node /data
USER node
# The embedded store and rocwatch.yaml are looked for here.
WORKDIR /data
VOLUME /data
# A worker has its container to itself, so it takes the server's port and one health check does for both.
ENV ROCWATCH_HOST=0.0.0.0 ROCWATCH_WORKER_PORT=4750
EXPOSE 4750
HEALTHCHECK --interval=10s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4750/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["rocwatch"]
CMD ["serve"]
