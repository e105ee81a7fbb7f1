import assert from "node:assert/strict";
import { test } from "node:test";
import { continueSeries, startSeries, timeLeft } from "../../web/js/input/tap-series.js";

/** Taps after these gaps, and then tries what has appeared after each of `retries`. Which count? */
function retriesThatCount(gaps, retries) {
  let [series, now] = [startSeries("stock", 0), 0];
  const tap = (isStray) => continueSeries(series, { aim: "stock", pressedAt: now, isStray }, now);
  for (const gap of gaps) {
    now += gap;
    series = tap(false);
  }
  return retries.map((gap) => {
    now += gap;
    if (timeLeft(series, now) === 0) return true;
    series = tap(true);
    return false;
  });
}

test("a series lasts as long as its beat, and ends at a pause", () => {
  const beats = Array(20).fill(300);
  assert.deepEqual(retriesThatCount([300], [...beats, 600]), [...beats.map(() => false), true]);
});

test("slow, regular taps also count as a series", () => {
  assert.deepEqual(retriesThatCount([700, 700], [750, 700, 1200]), [false, false, true]);
});

test("taps with time to think between them do not", () => {
  assert.deepEqual(retriesThatCount([1200, 1200], [550]), [true]);
});

test("pressing again, each time more slowly, does not delay the press that counts", () => {
  assert.deepEqual(retriesThatCount([], [400, 550, 700]), [false, false, true]);
});
