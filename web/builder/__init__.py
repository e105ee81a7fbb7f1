"""Builds the static site. `build.py` and the wheel's build hook are its two callers."""
