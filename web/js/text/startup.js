/** What the page says when the game cannot start. */
export const startup = {
  tooOld:
    "This browser is too old for Lucas, or has WebAssembly switched off. " +
    "Update it, or open this page in a recent Chrome, Edge, Firefox or Safari.",
  openedAsFile:
    "This page needs a web server. To play without one, open lucas.html, " +
    "which is in the same folder and holds the whole game.",
  retry: "Try again",
  failures: {
    download:
      "Part of the game could not be downloaded. " +
      "Check your connection, then try again or reload the page.",
    webassembly:
      "This browser could not run the game’s WebAssembly. " +
      "It may be short of memory: close some tabs and try again.",
    engine: "The game’s engine failed as it started. Try again, or reload the page.",
    stalled: "The game stopped making progress as it started. Check your connection and try again.",
  },
};
