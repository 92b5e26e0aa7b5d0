/** Open Kafka transactions keep a partition's end a little ahead of what can be read, so a smaller lag is normal. */
export const BACKLOG_RECORDS = 1000;
