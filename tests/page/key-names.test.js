import assert from "node:assert/strict";
import { test } from "node:test";
import { keyName } from "../../web/js/input/key-names.js";

test("a key means its own Latin letter, or else the one printed beside it", () => {
  const named = (key, code, shiftKey = false) => keyName({ key, code, shiftKey });
  assert.deepEqual([named("в", "KeyD"), named("Я", "KeyZ"), named("ζ", "KeyZ")], ["d", "z", "z"]);
  assert.deepEqual([named("Z", "KeyW"), named(";", "KeyZ"), named("ı", "KeyR")], ["z", ";", "ı"]);
  assert.deepEqual([named("Process", "KeyD"), named("Escape", "KeyD")], ["d", "Escape"]);
  assert.equal(named("؟", "Slash", true), "?");
});
