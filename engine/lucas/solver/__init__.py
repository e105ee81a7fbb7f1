"""The solver. docs/solver.md says how it works, and why ``lost`` can be trusted."""

from lucas.solver.search import Search, solve
from lucas.solver.solution import Solution, Verdict

__all__ = ["Search", "Solution", "Verdict", "solve"]
