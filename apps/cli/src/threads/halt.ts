// libsql aborts the process if Node ends a thread in the middle of a call to it, so each thread ends itself, between calls.
import type { MessagePort, Worker } from "node:worker_threads";

const WAIT_MS = 2000;

export function haltBeforeExit(worker: Worker): void {
  function halt(): void {
    const halted = new Int32Array(new SharedArrayBuffer(4));
    worker.postMessage(halted);
    Atomics.wait(halted, 0, 0, WAIT_MS);
  }
  process.on("exit", halt);
  // First, as another listener may exit, and a dead thread would never answer.
  worker.prependListener("error", () => process.off("exit", halt));
}

/** The worker thread's side of this protocol. */
export function haltWhenAsked(port: MessagePort): void {
  port.on("message", (halted: unknown) => {
    if (!(halted instanceof Int32Array)) return;
    Atomics.store(halted, 0, 1);
    Atomics.notify(halted, 0);
    // In a thread, this ends only the thread.
    process.exit();
  });
}
