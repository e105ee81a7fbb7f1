"""Simulated players. None of them sees the order of the stock.

From weakest to strongest: `rules_of_thumb`, `short_sighted` and `fair`.
"""
