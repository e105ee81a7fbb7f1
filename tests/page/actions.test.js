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
  [["sync", "undo"], "game", false],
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

test("an Undo that waits behind another stops at the start of the game", async () => {
  const state = { waiting: ["undo", "sync"], view: { undo: "game" } };
  let isSent;
  const send = async (_command, _fields, isWanted) => {
    isSent = isWanted();
    return {};
  };
  await createActions({ state, send }).undo();
  assert.equal(isSent, false);
});
