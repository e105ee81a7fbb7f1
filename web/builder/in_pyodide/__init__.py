"""Build steps that run inside the pinned Pyodide. Each reads its folder and writes to out/."""
