export { deleteModel } from "./upkeep/delete-model.ts";
export { expireDue } from "./upkeep/expire-due.ts";
export { foldDue } from "./upkeep/fold-due.ts";
