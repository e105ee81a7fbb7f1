"""Positions pickled by the first release name this module."""

from lucas.rules.position import Position

__all__ = ["Position"]
