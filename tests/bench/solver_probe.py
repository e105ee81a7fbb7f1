"""Runs searches as the page does. It needs only the engine, so Pyodide can run it too."""

import gc
import json
import sys
from pathlib import Path
from time import perf_counter, process_time


def probe(cases, processor_time=process_time):
    """For each position, in JSON, and its budget: the answer, and the seconds of each slice.

    The clock counts other programs' turns, and processor time counts Node's other threads.
    Neither can be less than the slice's own time, so the lesser is taken.
    """
    from lucas.api.collector import defer_full_collections
    from lucas.rules.notation import decode_position
    from lucas.solver import Search

    # The page's worker also keeps what it has loaded out of the collector's way.
    gc.freeze()
    reports = []
    for data, budget in cases:
        search, solution, freed = Search(decode_position(data), max_positions=budget), None, False
        slices = []
        defer_full_collections(True)
        while not freed:
            used, start = processor_time(), perf_counter()
            if solution:
                freed = search.release()
            else:
                solution = search.step()
            slices.append(round(min(perf_counter() - start, processor_time() - used), 6))
        defer_full_collections(False)
        answer = [solution.verdict, list(solution.moves), solution.positions]
        reports.append({"answer": answer, "seconds": sum(slices), "slices": slices})
    gc.unfreeze()
    return reports


def main():
    """In Pyodide, whose working folder holds the engine and the cases."""
    import pyodide_js

    from js import process

    def processor_time():
        usage = process.cpuUsage()
        return (usage.user + usage.system) / 1e6

    sys.path.insert(0, "engine")
    before = pyodide_js._module.HEAP8.length
    reports = probe(json.loads(Path("cases.json").read_text("utf-8")), processor_time)
    print(json.dumps({"reports": reports, "heap": [before, pyodide_js._module.HEAP8.length]}))
