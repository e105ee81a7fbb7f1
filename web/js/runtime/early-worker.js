// Runs in the hosted page's head, before the styles. A worker cannot start while the page is busy,
// so one that the app creates waits until the board has been drawn. That order suits a first visit,
// where the board's files need the network first.
import { cameFromServiceWorker, spawnEarlyWorker } from "./spawn.js";

if (cameFromServiceWorker()) spawnEarlyWorker();
