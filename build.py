#!/usr/bin/env python3
"""Builds the Lucas site: python3 build.py [--out DIR] [--url URL] [--source URL] [--serve]"""

import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - this runs on whatever Python the user has
    sys.exit("build.py: this needs Python 3.11 or newer, and found " + sys.version.split()[0])

if __name__ == "__main__":
    root = Path(__file__).resolve().parent
    sys.path[:0] = [str(root / "web"), str(root / "engine")]
    from builder.cli import main

    sys.exit(main())
