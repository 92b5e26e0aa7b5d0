// /rejects/ is the ingest page's former address, and old links must keep working.
export { default, metadata } from "../ingest/page.tsx";
