"""Simulated players who cannot see the stock, and the grades that their games give a deal.

They share nothing with the solver, so tuning it leaves the grades alone. All their arithmetic is
in whole numbers, so every interpreter plays the same games. Any change here changes the catalogue.
"""
