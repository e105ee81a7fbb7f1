"""A player of adjustable skill, which minimizes a weighted cost of the visible cards.

It shares nothing with the solver, so tuning that leaves the grades alone. All its arithmetic is in
integers, so every interpreter plays the same games. A change to its choices changes the grades.
"""
