export { acknowledgeAlert, muteAlert, rebaselineAlert } from "./actions.ts";
export { backtestEvents } from "./backtest/files.ts";
export { backtestStored } from "./backtest/stored.ts";
export { abandonUnclaimed, deliverDue } from "./channels/deliver.ts";
export { type Outlet, openOutlet, WEBHOOK_CHANNEL } from "./channels/outlet.ts";
export { sendSample } from "./channels/sample.ts";
export { Evaluator } from "./evaluator.ts";
export { readAlerts, readStandings } from "./read.ts";
