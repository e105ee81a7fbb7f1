"""Hatchling's build hook: puts the built site in the wheel, for `lucas play`."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install serves the checkout's own dist/.
        if version == "editable":
            return
        # Hatchling loads this file by its path, outside its package.
        sys.path.insert(0, str(Path(self.root, "web")))
        from builder.errors import BuildError
        from builder.folders import write_folder
        from builder.site import build_site

        try:
            site = build_site()
        except BuildError as error:
            sys.exit(
                f"The game for `lucas play` cannot be built: {error}\n"
                "To install the other commands without it, set HATCH_BUILD_NO_HOOKS=true."
            )
        self._folder = tempfile.TemporaryDirectory()
        write_folder(Path(self._folder.name), site)
        build_data["force_include"][self._folder.name] = "lucas/cli/site"
