"""The Python that the page runs: Pyodide, a trimmed standard library, and the engine's wheel."""

import ast
import json
import tomllib
from dataclasses import dataclass
from typing import Any

from .cache import run_in_pyodide
from .errors import BuildError
from .folders import Files, read_folder
from .paths import ENGINE, PYODIDE, ROOT

NATIVE_ONLY = ("lucas/__main__.py", "lucas/cli/", "lucas/tools/")


@dataclass(frozen=True)
class Runtime:
    interpreter: bytes
    library: bytes
    wheel: bytes
    wheel_name: str
    # JSON from in_pyodide/query_engine.py:
    openings: str
    catalogue_summaries: str
    sample_view: str


def build_runtime() -> Runtime:
    engine = {
        f"engine/{name}": content
        for name, content in read_folder(ENGINE).items()
        if name.startswith("lucas/") and not name.startswith(NATIVE_ONLY)
    }
    library = run_in_pyodide("compile_library.py", {})
    trimmed = run_in_pyodide(
        "trim_library.py", library | {"imports.txt": _standard_imports(engine)}
    )
    [(wheel_name, wheel)] = run_in_pyodide("pack_engine.py", library | engine | _metadata()).items()
    # Running the engine on the trimmed library also proves that the two work together.
    results = run_in_pyodide("query_engine.py", trimmed | {"engine.whl": wheel})
    return Runtime(
        interpreter=(PYODIDE / "pyodide.asm.wasm").read_bytes(),
        library=trimmed["library.zip"],
        wheel=wheel,
        wheel_name=wheel_name,
        **{name.removesuffix(".json"): result.decode() for name, result in results.items()},
    )


def empty_lock_file() -> str:
    """A Pyodide lock file with no packages. Pyodide requires one, though we load none."""
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return json.dumps({"info": info, "packages": {}})


def _standard_imports(engine: Files) -> bytes:
    """Every dotted name that the engine imports from outside itself, inside functions too."""
    names: set[str] = set()
    for path in filter(lambda path: path.endswith(".py"), engine):
        try:
            tree = ast.parse(engine[path], path)
        except SyntaxError as error:
            raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from error
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.level == 0:
                names.update(f"{node.module}.{alias.name}" for alias in node.names)
    return "\n".join(sorted(name for name in names if name.split(".")[0] != "lucas")).encode()


def read_project() -> dict[str, Any]:
    """The `project` table of pyproject.toml."""
    return dict(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"])


def _metadata() -> Files:
    project = read_project()
    name, version = project["name"], project["version"]
    text = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    return {f"engine/{name.replace('-', '_')}-{version}.dist-info/METADATA": text.encode()}
