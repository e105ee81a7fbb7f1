"""Times taps up to the first frame that shows the card moved, from the screenshots of a trace.

It plays the game of frames.py, which sees only the main thread. Taking the screenshots slows every
page a little. The engine's reply changes the picture too, but is asked for only once the card
has set off.
"""

import json
import math
from itertools import islice

from frames import BARE_PAGE, DEAL, parse_slowdown, play_moves, tap_bare_page

from support.player import PHONE
from support.timing import bench_player, summarise_ms

# A trace holds at most 450 screenshots.
MOVES_IN_A_TRACE = 12
# More than a card changes by coming to the front without moving.
MOVED_PIXELS = 400
MAX_DELAY_MS = 250
HEAD_START = "<style>div { transition-delay: -16ms !important }</style>"

# Marks each tap in the trace, with a box around whatever it starts to move.
MARK_TAPS = """() => {
  let tapped = null;
  addEventListener("pointerup", (event) => { tapped = window.isTap && event.timeStamp; }, true);
  addEventListener("transitionrun", ({ target }) => {
    if (!tapped) return;
    const { x, y, width, height } = target.getBoundingClientRect();
    const detail = [x - 20, y - 20, width + 40, height + 40].map((length) => length / innerWidth);
    performance.mark("tap", { startTime: tapped, detail });
    tapped = null;
  });
}"""

# Returns the index of the first later picture that differs from the first in the box, or null.
FIRST_CHANGED = """async ([pictures, box, limit]) => {
  async function pixelsOf(base64) {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return context.getImageData(...box.map((share) => share * image.width)).data;
  }
  const before = await pixelsOf(pictures[0]);
  for (let index = 1; index < pictures.length; index++) {
    const isChanged = (green, at) => at % 4 === 1 && Math.abs(green - before[at]) >= 50;
    if ((await pixelsOf(pictures[index])).filter(isChanged).length > limit) return index;
  }
  return null;
}"""


def frames_around_taps(trace):
    """Yields each tap's box, with the frame before it and those soon after as (ms, JPEG)."""
    events = json.loads(trace)["traceEvents"]
    shots = sorted((e["ts"], e["args"]["snapshot"]) for e in events if e["name"] == "Screenshot")
    for mark in (event for event in events if event["name"] == "tap"):
        frames = [((time - mark["ts"]) / 1000, picture) for time, picture in shots]
        before = [frame for frame in frames if frame[0] <= 0]
        after = [frame for frame in frames if 0 < frame[0] < MAX_DELAY_MS]
        yield json.loads(mark["args"]["data"]["detail"]), [before[-1], *after] if before else []


def report(name, player, moves, slowdown):
    page, browser, taps = player.page, player.context.browser, []
    page.wait_for_timeout(3000)
    page.evaluate(MARK_TAPS)
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    has_moves = True
    while has_moves:
        browser.start_tracing(page=page, screenshots=True, categories=["blink.user_timing"])
        has_moves = list(islice(moves, MOVES_IN_A_TRACE))
        taps += frames_around_taps(browser.stop_tracing())
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    delays = []
    for box, frames in taps:
        pictures = [picture for _, picture in frames]
        index = pictures and page.evaluate(FIRST_CHANGED, [pictures, box, MOVED_PIXELS])
        delays.append(frames[index][0] if index else math.inf)
    print(f"{name}: {summarise_ms(delays)}; no motion seen after {delays.count(math.inf)} taps")


if __name__ == "__main__":
    slowdown = parse_slowdown(__doc__)
    with bench_player(PHONE, reduced_motion="no-preference") as player:
        report("Lucas", player.visit(f"#deal={DEAL}"), play_moves(player), slowdown)
        for name, style in (("a bare page", ""), ("with Lucas's head start", HEAD_START)):
            player.visit_blank_page().page.set_content(BARE_PAGE + style)
            report(name, player, tap_bare_page(player), slowdown)
