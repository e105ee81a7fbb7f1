// A stub for the page's app, so that tests can drive the runtime directly.
import { createLauncher } from "../../../web/js/runtime/launch.js";
import * as offline from "../../../web/js/runtime/offline.js";

const launchEngine = createLauncher();

window.offline = offline;
window.seen = { progress: [], messages: [], deaths: [] };

/** Resolves to "started", or to the failure's code and detail. */
window.launch = async () => {
  try {
    window.engine = await launchEngine({
      onProgress: (fraction, stage) => window.seen.progress.push([fraction, stage]),
      onEvent: (event) => window.seen.messages.push(event),
      onDeath: (detail) => window.seen.deaths.push(detail),
    });
    return "started";
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
};

/** Has the probe's engine run Python code. Resolves to the reply, or to "rejected". */
window.run = async (code) => {
  const reply = await window.engine.call(code).catch(() => "rejected");
  window.seen.messages.push(reply);
  return reply;
};
