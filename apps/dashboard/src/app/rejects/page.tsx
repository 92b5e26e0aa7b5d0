// Links to this address are in use.
export { default, metadata } from "../ingest/page.tsx";
