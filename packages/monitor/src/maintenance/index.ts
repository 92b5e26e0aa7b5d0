export { compactDue } from "./compact-due.ts";
export { deleteModel } from "./delete-model.ts";
export { expireDue } from "./expire-due.ts";
