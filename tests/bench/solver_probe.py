"""Runs searches as the page does. It needs only the engine, so Pyodide can run it too."""

import gc
import json
import sys
from pathlib import Path
from time import perf_counter


def probe(cases):
    """For each position, in JSON, and its budget: the answer, and the seconds of each slice."""
    from lucas.rules.notation import decode_position
    from lucas.solver import Search

    # The page's worker also keeps what it has loaded out of the collector's way.
    gc.freeze()
    reports = []
    for data, budget in cases:
        search, solution, freed = Search(decode_position(data), max_positions=budget), None, False
        slices = []
        while not freed:
            start = perf_counter()
            if solution:
                freed = search.release()
            else:
                solution = search.step()
            slices.append(round(perf_counter() - start, 6))
        answer = [solution.verdict, list(solution.moves), solution.positions]
        reports.append({"answer": answer, "seconds": solution.seconds, "slices": slices})
    gc.unfreeze()
    return reports


def main():
    """In Pyodide, whose working folder holds the engine and the cases."""
    import pyodide_js

    sys.path.insert(0, "engine")
    before = pyodide_js._module.HEAP8.length
    reports = probe(json.loads(Path("cases.json").read_text("utf-8")))
    print(json.dumps({"reports": reports, "heap": [before, pyodide_js._module.HEAP8.length]}))
