import assert from "node:assert/strict";
import { test } from "node:test";
import { createActions } from "../../web/js/game/actions.js";

for (const [waiting, undo, isSent] of [
  [["draw"], "move", true],
  [["undo"], "move", true],
  [["draw", "undo"], "game", true],
  [["deal"], "move", false],
  [["link"], "move", false],
  [["undo"], "game", false],
  [["undo"], "restart", false],
]) {
  test(`while ${waiting} waits and Undo means a ${undo}, cards take a tap: ${isSent}`, async () => {
    const sent = [];
    const send = async (command) => sent.push(command);
    const view = { undo, places: { waste: [] } };
    const actions = createActions({ state: { waiting, view }, send });
    await actions.tapCards({ from: "1", count: 1 });
    assert.deepEqual(sent, isSent ? ["tap"] : []);
  });
}
