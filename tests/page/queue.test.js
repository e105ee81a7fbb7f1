import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { createClock } from "../../web/js/engine/clock.js";
import { createJobs } from "../../web/js/engine/jobs.js";
import { createQueue } from "../../web/js/engine/queue.js";

const started = (name) => ({ started: name, jobs: [name] });

/** A queue whose workers start, answer and die only when told to. */
function bench(firstView = null) {
  const seen = { launches: [], calls: [], replies: [], statuses: [], waiting: null };
  let ticks = 0;
  const queue = createQueue({
    launch: (handlers) =>
      new Promise((resolve, reject) => seen.launches.push({ handlers, resolve, reject })),
    takeTicks: () => ++ticks,
    context: () => ({ now: 7 }),
    supply: (request) => (request.do === "records" ? Promise.resolve({ rows: [] }) : null),
    needsSyncFirst: (request) => request.do === "records" && seen.backlog-- > 0,
    onNewEngine() {},
    onReply(reply) {
      seen.replies.push(reply.save);
      jobs.handleUpdate(reply);
    },
    onEvent: (event) => jobs.handleUpdate(event),
    isAwaitingJob: () => jobs.isAwaitingJob(),
    onStatus: (status) => seen.statuses.push(status.code ?? status.name),
    onWaiting(requests, isHeld) {
      seen.waiting = [requests.map((request) => request.do), isHeld];
    },
  });
  const jobs = createJobs(queue.send);
  const call = (text) =>
    new Promise((resolve, reject) =>
      seen.calls.push({ request: JSON.parse(text), resolve, reject }),
    );
  const hands = {
    queue,
    jobs,
    seen,
    asked: () => seen.calls.map(({ request }) => request.do),
    last: () => seen.calls.at(-1).request,
    boot() {
      const launched = seen.launches.at(-1);
      const stop = () => Object.assign(launched, { isStopped: true });
      launched.resolve({ call, stop, heapBytes: () => seen.heapBytes ?? 0 });
      return settled();
    },
    answer(save, more = {}) {
      seen.calls
        .at(-1)
        .resolve(JSON.stringify({ save, view: { mode: "playing" }, jobs: [], ...more }));
      return settled();
    },
    report: (event) => seen.launches.at(-1).handlers.onEvent(JSON.stringify(event)),
    kill() {
      seen.calls.at(-1).reject(new Error("dead"));
      seen.launches.at(-1).handlers.onDeath("dead");
      return settled();
    },
    async open(save = "opened") {
      await hands.boot();
      await hands.answer(save);
      return hands;
    },
  };
  queue.start({ link: "#deal=1" }, firstView);
  return hands;
}

test("requests made during start-up are held, then sent one at a time and in order", async () => {
  const { queue, seen, open, answer, asked, last } = bench();
  const replies = [queue.send("draw"), queue.send("tap", { from: "6" })];
  assert.deepEqual(seen.waiting, [["draw", "tap"], true]);
  await open();
  assert.deepEqual(asked(), ["open", "draw"]);
  assert.equal(queue.isIdle(), false);
  await answer("drawn");
  assert.deepEqual(last(), { do: "tap", from: "6", ticks: 2, now: 7 });
  await answer("tapped");
  assert.deepEqual(
    (await Promise.all(replies)).map((reply) => reply.save),
    ["drawn", "tapped"],
  );
  assert.deepEqual(seen.replies, ["opened", "drawn", "tapped"]);
  assert.equal(queue.isIdle(), true);
});

test("taps on a stored view are played only if the engine opens the same cards", async () => {
  for (const [places, expected] of [
    [{ 1: [[0, "2H"]] }, ["open", "draw"]],
    [{ 1: [[0, "9S"]] }, ["open"]],
  ]) {
    const { queue, boot, answer, asked } = bench({ places: { 1: [[0, "2H"]] } });
    queue.send("draw");
    await boot();
    await answer("opened", { view: { mode: "playing", places } });
    assert.deepEqual(asked(), expected);
  }
});

test("a request carries what it needs of the storage, and keeps its place", async () => {
  const { queue, answer, asked, last } = await bench().open();
  queue.send("records");
  queue.send("draw");
  await settled();
  assert.deepEqual(last().stored, { rows: [] });
  await answer("listed");
  assert.deepEqual([asked(), last().stored], [["open", "records", "draw"], undefined]);
});

test("the waiting moves are those made on the cards now on show", () => {
  const { queue } = bench();
  for (const command of ["draw", "sync", "restart", "undo", "deal", "draw"]) queue.send(command);
  assert.deepEqual(
    queue.waitingMoves().map((request) => request.do),
    ["draw", "restart", "undo"],
  );
});

test("taps on a picture that has fallen behind are dropped, and other requests are not", async () => {
  const { queue, boot, answer, asked } = bench();
  const tap = queue.send("draw");
  queue.send("deal");
  await boot();
  await answer("further on", { caughtUp: true });
  assert.equal((await tap).error.code, "wrong_mode");
  assert.deepEqual(asked(), ["open", "deal"]);
});

test("a request that is no longer wanted when its turn comes is not sent", async () => {
  const { queue, answer, asked } = await bench().open();
  let isWanted = true;
  queue.send("draw");
  const hint = queue.send("hint", {}, () => isWanted);
  queue.send("undo");
  isWanted = false;
  await answer("drawn");
  assert.equal((await hint).error.code, "wrong_mode");
  assert.deepEqual(asked(), ["open", "draw", "undo"]);
});

test("after a death the last save is opened, without the link, and the request is repeated", async () => {
  const { queue, kill, boot, answer, last } = await bench().open("before");
  const move = queue.send("draw");
  const sent = last();
  await kill();
  await boot();
  assert.deepEqual([last().do, last().save, last().link], ["open", "before", undefined]);
  await answer("before");
  assert.deepEqual(last(), sent);
  await answer("after");
  assert.equal((await move).save, "after");
});

test("taps on the picture of a game do not land on the puzzle that a link opens", async () => {
  const { queue, boot, answer, asked } = bench();
  const tap = queue.send("draw");
  await boot();
  await answer("own game", { replayLink: "#puzzle=1" });
  assert.equal((await tap).error.code, "wrong_mode");
  assert.deepEqual(asked(), ["open"]);
});

for (const before of [
  { view: { mode: "trying", places: { 1: [] } } },
  { view: { mode: "puzzling", places: { 1: [] } }, replayLink: "#puzzle=1" },
]) {
  test(`after a death while ${before.view.mode}, the move is not made on another table`, async () => {
    const { queue, kill, boot, answer, last } = bench();
    await boot();
    await answer("own game", before);
    const move = queue.send("draw");
    await kill();
    await boot();
    assert.equal(last().link, before.replayLink);
    await answer("own game", { replayLink: before.replayLink });
    assert.equal(last().do, "open");
    assert.equal((await move).error.code, "wrong_mode");
  });
}

test("a request that kills the engine twice is given up, and the next goes on", async () => {
  const { queue, kill, open, last } = await bench().open();
  const fatal = queue.send("hint");
  queue.send("draw");
  await kill();
  await open();
  await kill();
  assert.equal((await fatal).error.code, "not_carried_out");
  await open();
  assert.equal(last().do, "draw");
});

test("an engine that keeps dying is left alone until the player retries", async () => {
  const { queue, seen, kill, open } = bench();
  for (let deaths = 0; deaths < 5; deaths++) {
    await open();
    await kill();
  }
  assert.deepEqual([seen.launches.length, seen.statuses.at(-1)], [5, "keeps_stopping"]);
  queue.restart();
  await open();
  assert.equal(seen.statuses.at(-1), "ready");
});

test("a failed start keeps its link and its waiting taps for the retry", async () => {
  const { queue, seen, open, asked } = bench();
  queue.send("draw");
  seen.launches[0].reject({ code: "download", message: "cut" });
  await settled();
  assert.equal(seen.statuses.at(-1), "download");
  queue.restart();
  await open();
  assert.deepEqual([seen.calls[0].request.link, asked()], ["#deal=1", ["open", "draw"]]);
});

test("a job hears only its own events, and outlives a request that leaves it running", async () => {
  const { queue, jobs, answer, report } = await bench().open();
  const progress = [];
  const hint = jobs.runJob("hint", {}, { onProgress: (event) => progress.push(event.positions) });
  await answer("asked", started("hint"));
  report({ job: "verdict", result: {}, jobs: ["hint"] });
  report({ job: "hint", progress: { positions: 5 }, jobs: ["hint"] });
  queue.send("refresh");
  await answer("looked", { jobs: ["hint"] });
  report({ job: "hint", result: { outlook: "lost" }, jobs: [] });
  assert.deepEqual([(await hint).outlook, progress], ["lost", [5]]);
});

test("a job ends in null when it is replaced, overtaken by a move, or refused", async () => {
  const { queue, jobs, answer } = await bench().open();
  const ended = [jobs.runJob("hint", {})];
  await answer("first", started("hint"));
  ended.push(jobs.runJob("hint", {}));
  await answer("second", started("hint"));
  queue.send("draw");
  await answer("moved");
  ended.push(jobs.runJob("findLosingMove", {}));
  await answer("refused", { error: { code: "wrong_mode" } });
  assert.deepEqual(await Promise.all(ended), [null, null, null]);
});

test("the clock counts only while it runs, and loses no fraction of what is taken", () => {
  let now = 0;
  const clock = createClock(() => now);
  now = 100;
  clock.run(true);
  now = 110.5;
  assert.deepEqual([clock.pending(), clock.take(), clock.pending()], [10, 10, 0]);
  now = 111;
  clock.run(false);
  now = 900;
  assert.equal(clock.take(), 1);
});

/** A queue that has just been given a new deal, by an engine with a heap of this many MiB. */
async function dealtWithHeap(mebibytes, { jobs = [], awaited = null } = {}) {
  const hands = await bench().open();
  if (awaited) {
    hands.jobs.runJob(awaited, {});
    await hands.answer("asked", started(awaited));
  }
  hands.seen.heapBytes = mebibytes * 2 ** 20;
  hands.queue.send("deal");
  await hands.answer("dealt", { dealt: true, jobs });
  return { ...hands, stopped: () => hands.seen.launches.map((one) => one.isStopped ?? false) };
}

test("a swollen engine plays on until a fresh one takes over, unseen", async () => {
  assert.deepEqual((await dealtWithHeap(25)).stopped(), [false]);
  const { queue, seen, answer, open, asked, last, stopped } = await dealtWithHeap(60);
  queue.send("draw");
  await answer("drawn");
  await open("reopened");
  assert.deepEqual(asked(), ["open", "deal", "draw", "open"]);
  assert.equal(last().save, "drawn");
  assert.deepEqual(stopped(), [true, false]);
  assert.deepEqual(seen.statuses, ["loading", "ready", "ready"]);
});

test("a swollen engine stays if it is at work, or knows what a fresh one would not", async () => {
  for (const command of ["hint", "draw"]) {
    const { queue, answer, boot, asked, stopped } = await dealtWithHeap(60);
    queue.send(command);
    if (command === "hint") await answer("hinted");
    await boot();
    assert.deepEqual(asked(), ["open", "deal", command]);
    assert.deepEqual(stopped(), [false, true]);
  }
});

test("a swollen engine stays for work that has outlived the deal, but not for a verdict", async () => {
  const importing = await dealtWithHeap(60, { jobs: ["import"], awaited: "import" });
  assert.equal(importing.seen.launches.length, 1);
  assert.equal((await dealtWithHeap(60, { jobs: ["verdict"] })).seen.launches.length, 2);
});

test("a swollen engine stays if no fresh one will start", async () => {
  const { queue, seen, stopped } = await dealtWithHeap(60);
  seen.launches[1].reject({ code: "download", message: "offline" });
  await settled();
  assert.equal(queue.isIdle(), true);
  assert.deepEqual(stopped(), [false, false]);
  assert.deepEqual(seen.statuses, ["loading", "ready"]);
});

test("taps that wait behind a lesson's opening or its end do not land on the other table", async () => {
  const { queue, open, answer } = bench();
  await open();
  for (const [command, reply] of [
    ["lesson", { view: { mode: "puzzling", id: "#lesson=1" }, replayLink: "#lesson=1" }],
    ["endPuzzle", { view: { mode: "playing", id: "own" } }],
  ]) {
    queue.send(command);
    let refusal = null;
    queue.send("draw").then(({ error }) => (refusal = error.code));
    await answer("own game", reply);
    assert.equal(refusal, "wrong_mode");
  }
});

test("requests wait in order while a tapped card sets off", async () => {
  const { queue, open, answer, asked } = bench();
  await open();
  let release;
  queue.holdUntil(
    new Promise((resolve) => {
      release = resolve;
    }),
  );
  queue.send("draw");
  queue.send("undo");
  await settled();
  assert.deepEqual(asked(), ["open"]);
  release();
  await settled();
  await answer("drawn");
  assert.deepEqual(asked(), ["open", "draw", "undo"]);
});

test("a request that needs too many rows waits for them to be synced, and keeps its turn", async () => {
  const { queue, seen, answer, asked } = await bench().open();
  seen.backlog = 2;
  const records = queue.send("records");
  queue.send("draw");
  for (const save of ["a", "b", "c", "d"]) await settled().then(() => answer(save));
  assert.deepEqual(asked(), ["open", "sync", "sync", "records", "draw"]);
  assert.equal((await records).save, "c");
});
