"""The parts of ``lucas.tools.fit``."""
