import { defineCommand, JSON_OUTPUT, STORE } from "../command.ts";
import { printStoreSummary } from "../store-summary.ts";

const FLAGS = { store: STORE, json: JSON_OUTPUT };

export default defineCommand(FLAGS, ({ store, json }) => printStoreSummary(store, json));
