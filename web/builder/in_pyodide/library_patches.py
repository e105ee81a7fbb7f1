"""Patches to Pyodide's Python library that keep its start-up from importing what Lucas never uses.

The engine is synchronous, loads no packages and evaluates no source text, so Pyodide's event loop,
package loader and code runner can go. `runPython` and `loadPackage` do not work as a result.
"""

# Modules that are replaced whole: the text that the original must contain, and the stub.
STUBS: dict[str, tuple[list[str], str]] = {
    # Pyodide's C core imports this, but uses it only to await something.
    "asyncio/__init__.py": ([], ""),
    "pyodide/webloop.py": (["def _initialize_event_loop()"], "def _initialize_event_loop(): pass"),
    "pyodide/_package_loader.py": (
        ["SITE_PACKAGES = ", "DSO_DIR", "def init_loaded_packages()"],
        "import collections, site\n"
        "SITE_PACKAGES = collections.UserString(site.getsitepackages()[0])\n"
        "DSO_DIR = collections.UserString('/usr/lib')\n"
        "def init_loaded_packages(): pass",
    ),
    # Start-up evaluates a few one-liners such as "import x; x", and the worker only imports.
    "_pyodide/_base.py": (
        ["def pyimport_impl(path", "def eval_code("],
        "from importlib import import_module as pyimport_impl\n"
        "def eval_code(source, scope=None):\n"
        "    statements, _, result = source.rpartition(';')\n"
        "    exec(statements, scope)\n"
        "    return eval(result, scope)",
    ),
    "pyodide/code.py": ([], ""),
    "_pyodide/docstring.py": (
        ["def get_cmeth_docstring("],
        "def get_cmeth_docstring(function): return ''",
    ),
    # The next two implement typed bindings to JavaScript, and import ast and dis. Pyodide's C core
    # needs only these names from them. Without inspect, the engine cannot use dataclasses.
    "inspect.py": (["def iscoroutinefunction("], "def iscoroutinefunction(function): return False"),
    "_pyodide/jsbind.py": (
        [
            "no_default = ",
            "def func_to_sig(",
            "def get_attr_sig(",
            "def bind_class_sig(",
            "default_signature = ",
        ],
        "from _pyodide_core import JsFuncSignature, js2py_default_call_result, py2js_default\n"
        "def _stencil(*args, **kwargs): pass\n"
        "no_default = object()\n"
        "func_to_sig = get_attr_sig = bind_class_sig = None\n"
        "default_signature = JsFuncSignature(_stencil, False, 0, (), (), py2js_default,"
        " (), (), (), py2js_default, js2py_default_call_result)",
    ),
    # Tracebacks import this to open source files, and the page has none.
    "tokenize.py": (["def open(filename)"], "from builtins import open"),
}

# Modules in which one line is replaced: the old line, and the new.
LINE_EDITS = {
    # The import serves only deprecated aliases, yet loads pathlib, tempfile and shutil.
    "importlib/abc.py": (
        "from .resources import abc as _resources_abc\n",
        "class _resources_abc: __all__ = ()\n",
    ),
    # The engine only unquotes text, and parses no host name.
    "urllib/parse.py": ("import ipaddress\n", ""),
}

SITECUSTOMIZE = """import functools, gc, zipimport
# Start-up makes no garbage worth collecting. The worker turns the collector back on.
gc.disable()
# zipimport unpacks each module twice in a row, the first time only to learn its file name.
zipimport._get_module_code = functools.lru_cache(1)(zipimport._get_module_code)"""


class PatchError(Exception):
    """The library is not the one that the patches were written for."""

    def __init__(self, problem: str) -> None:
        super().__init__(
            f"A patch to Pyodide's library no longer matches: {problem}. "
            "Update web/builder/in_pyodide/library_patches.py for this version of Pyodide."
        )


def apply_patches(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Returns the patched library, or raises `PatchError`."""
    if "sitecustomize.py" in sources:
        raise PatchError("the library has a sitecustomize.py of its own")
    _read_module(sources, "zipimport.py", ["def _get_module_code(self, fullname)"])
    patched = {"sitecustomize.py": SITECUSTOMIZE}
    for name, (expected, stub) in STUBS.items():
        _read_module(sources, name, expected)
        patched[name] = stub
    for name, (old, new) in LINE_EDITS.items():
        patched[name] = _read_module(sources, name, [old]).replace(old, new)
    return sources | {name: source.encode() for name, source in patched.items()}


def _read_module(sources: dict[str, bytes], name: str, expected: list[str]) -> str:
    """Returns a module's source, after checking that it contains each text in `expected`."""
    if name not in sources:
        raise PatchError(f"{name} is missing")
    source = sources[name].decode()
    for text in expected:
        if text not in source:
            raise PatchError(f"{name} does not contain {text.strip()!r}")
    return source
