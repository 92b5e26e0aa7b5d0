/** The change stream is never quiet for longer than this, so a client can tell a quiet server from a frozen one. */
export const HEARTBEAT_MS = 5000;
