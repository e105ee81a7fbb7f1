// Runs in the hosted page's head, before the styles. A worker cannot start while the page is busy,
// so one that is created any later waits until the board has been drawn.
import { spawnEarlyWorker } from "./spawn.js";
import { startupProblem } from "./support.js";

if (!startupProblem()) spawnEarlyWorker();
