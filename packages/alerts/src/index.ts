export { Evaluator } from "./evaluator.ts";
export { type RuleStanding, readAlerts, readStandings } from "./read.ts";
export { deliverDue, WEBHOOK_CHANNEL } from "./webhook.ts";
