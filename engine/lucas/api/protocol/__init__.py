"""Every shape that passes between the page and the engine.

`lucas.api.commands` says which request and answer belong to each command, by its handler's
annotations. A module's `JOBS` gives the progress and the result of the background work that a
command starts. `python -m lucas.tools.page_types` writes all of it out for the page.
"""
