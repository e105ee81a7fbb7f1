"""Mines puzzles from simulated games. Run as ``python -m lucas.tools.mine_puzzles``."""
