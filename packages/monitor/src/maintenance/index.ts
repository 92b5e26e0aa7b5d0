export { compactDue } from "./compact-due.ts";
export { deleteModel } from "./delete-model.ts";
export { deleteReference } from "./delete-reference.ts";
export { expireDue } from "./expire-due.ts";
