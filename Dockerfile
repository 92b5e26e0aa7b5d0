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
# A worker has its container to itself, so it takes the server's port.
ENV ROCWATCH_HOST=0.0.0.0 ROCWATCH_WORKER_PORT=4750
EXPOSE 4750
# A flag, a variable or the settings can move the port, so rocwatch writes down where it listens.
# /dev/shm stays writable in a read-only container.
ENV ROCWATCH_ADDRESS_FILE=/dev/shm/rocwatch-address
HEALTHCHECK --interval=10s --start-period=30s \
  CMD ["node", "-e", "const { ROCWATCH_ADDRESS_FILE: file, ROCWATCH_PORT: port = 4750 } = process.env; fetch((fs.existsSync(file) ? fs.readFileSync(file) : 'http://127.0.0.1:' + port) + '/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["rocwatch"]
CMD ["serve"]
