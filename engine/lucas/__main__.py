"""``python -m lucas`` is the ``lucas`` command."""

from lucas.cli.main import main

raise SystemExit(main())
