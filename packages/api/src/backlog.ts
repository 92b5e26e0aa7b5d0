/** Open transactions keep a partition's end a little ahead of what can be read, so a small lag is no backlog. */
export const BACKLOG_RECORDS = 1000;
