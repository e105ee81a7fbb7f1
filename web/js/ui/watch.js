/** Watching the solver finish the game. */

import { byId, html } from "../dom.js";
import { replied, send } from "../game/engine.js";
import { state } from "../game/state.js";
import { text } from "../text/en.js";
import { play } from "./actions.js";
import { button, swap, tool } from "./controls.js";
import { askForHint, presentHint } from "./hint.js";
import { say } from "./messages.js";
import { takeAway } from "./notices.js";

const SPEEDS = [1, 2, 4, 8];
const STEP_MS = 800;
/** Any other request means that the player has taken over. */
const HARMLESS = ["hint", "follow", "look", "ahead", "gather", "records", "share", "catalogue"];

/** @type {(() => void) | null} */
let stopWatching = null;

replied.on((reply, request) => {
  if (!HARMLESS.includes(request.do) || reply.view.state === "won") stopWatching?.();
});

export async function startWatching() {
  stopWatching?.();
  if (state.view?.reviewing) await send({ do: "endReview" });
  const words = text.watch;
  let [speed, timer, isPaused, isStepping] = [0, 0, false, false];

  const resume = tool("play", words.play, () => setPaused(false));
  const pause = tool("pause", words.pause, () => setPaused(true));
  const speedButton = button(words.speed(1), () => {
    speed = (speed + 1) % SPEEDS.length;
    speedButton.textContent = words.speed(SPEEDS[speed] ?? 1);
  });
  const stepButton = tool("right", words.step, () => {
    setPaused(true);
    step();
  });
  const takeOver = button(words.takeOver, () => send({ do: "cancel" }), "primary");
  const actions = html(
    "div",
    { class: "actions" },
    resume,
    pause,
    stepButton,
    speedButton,
    takeOver,
  );
  const bar = html("section", { class: "bar watch", "aria-label": words.name }, actions);

  /** @param {boolean} paused */
  function setPaused(paused) {
    isPaused = paused;
    clearTimeout(timer);
    if (paused) return swap(pause, resume);
    swap(resume, pause);
    step();
  }

  async function step() {
    if (isStepping) return;
    isStepping = true;
    const hint = await askForHint(false);
    if (!bar.isConnected) return;
    if (hint?.outlook !== "winnable") {
      stopWatching?.();
      return hint && presentHint(hint);
    }
    await play({ do: "follow" });
    isStepping = false;
    if (!bar.isConnected) return;
    say(words.explain(hint), { silent: true });
    if (!isPaused) timer = window.setTimeout(step, STEP_MS / (SPEEDS[speed] ?? 1));
  }

  stopWatching = () => {
    clearTimeout(timer);
    takeAway(bar);
    stopWatching = null;
  };
  byId("dock").append(bar);
  setPaused(false);
  pause.focus();
}
