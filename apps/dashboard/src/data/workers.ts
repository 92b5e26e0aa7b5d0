import type { WorkerStatus } from "@rocwatch/api";

export const isFaulty = ({ state }: WorkerStatus): boolean => state !== "reading" && state !== "connecting";
