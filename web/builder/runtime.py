"""The Python that the page runs: Pyodide, a trimmed standard library, and the engine's wheel."""

import json
import tomllib
from dataclasses import dataclass
from pathlib import Path

from .cache import cached_step
from .folders import Files, read_folder
from .paths import BUILDER, ENGINE, PYODIDE, ROOT
from .toolchain import run_node

NOT_FOR_THE_PAGE = ("lucas/cli/", "lucas/tools/")


@dataclass(frozen=True)
class Runtime:
    glue: bytes
    interpreter: bytes
    library: bytes
    wheel: bytes
    wheel_name: str
    openings: str


def build_runtime() -> Runtime:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    distribution = f"{project['name'].replace('-', '_')}-{project['version']}"
    metadata = f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: {project['version']}\n"
    sources = {
        f"engine/{name}": content
        for name, content in read_folder(ENGINE).items()
        if name.startswith("lucas/") and not name.startswith(NOT_FOR_THE_PAGE)
    }
    sources[f"engine/{distribution}.dist-info/METADATA"] = metadata.encode()
    packed = in_pyodide("pack_engine", sources | in_pyodide("compile_library", {}))
    # Running the engine on the trimmed library also proves that the two work together.
    openings = in_pyodide("write_openings", packed)["openings.json"]
    return Runtime(
        glue=(PYODIDE / "pyodide.asm.js").read_bytes(),
        interpreter=(PYODIDE / "pyodide.asm.wasm").read_bytes(),
        library=packed["library.zip"],
        wheel=packed["engine.whl"],
        wheel_name=f"{distribution}-{packed['wheel-tag'].decode()}.whl",
        openings=openings.decode(),
    )


def empty_lock_file() -> str:
    """Pyodide insists on a list of packages, though we load none."""
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return json.dumps({"info": info, "packages": {}})


def in_pyodide(script: str, inputs: Files) -> Files:
    """Runs a script from `in_pyodide/`. An input named library.zip replaces the stock library."""

    def step(folder: Path) -> None:
        library = [folder / "library.zip"] if "library.zip" in inputs else []
        run_node("run-python.js", BUILDER / "in_pyodide" / f"{script}.py", folder, *library)

    return cached_step(script, inputs, step)
