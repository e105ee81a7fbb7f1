"""Changes to Pyodide's library that spare its start-up the imports that Lucas never uses.

The engine is synchronous, loads no packages and evaluates no source text, so Pyodide's event loop,
package loader and code runner can go. `runPython` and `loadPackage` do not work as a result.
"""

REPLACED = {
    # Pyodide's C core imports this, but looks inside only to await something.
    "asyncio/__init__.py": "",
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": (
        "import collections, site\n"
        "SITE_PACKAGES = collections.UserString(site.getsitepackages()[0])\n"
        "DSO_DIR = collections.UserString('/usr/lib')\n"
        "def init_loaded_packages(): pass"
    ),
    # Start-up evaluates a few one-liners such as "import x; x", and the worker only imports.
    "_pyodide/_base.py": (
        "from importlib import import_module as pyimport_impl\n"
        "def eval_code(source, scope=None):\n"
        "    statements, _, result = source.rpartition(';')\n"
        "    exec(statements, scope)\n"
        "    return eval(result, scope)"
    ),
    "pyodide/code.py": "",
    "_pyodide/docstring.py": "def get_cmeth_docstring(function): return ''",
    # These two serve typed bindings to JavaScript, and bring in ast and dis. Pyodide's C core
    # wants only these names from them. The engine can therefore use no dataclass.
    "inspect.py": "def iscoroutinefunction(function): return False",
    "_pyodide/jsbind.py": (
        "from _pyodide_core import JsFuncSignature, js2py_default_call_result, py2js_default\n"
        "def _stencil(*args, **kwargs): pass\n"
        "no_default = object()\n"
        "func_to_sig = get_attr_sig = bind_class_sig = None\n"
        "default_signature = JsFuncSignature(_stencil, False, 0, (), (), py2js_default,"
        " (), (), (), py2js_default, js2py_default_call_result)"
    ),
    # Tracebacks import this to open source files, and the page has none.
    "tokenize.py": "from builtins import open",
    "sitecustomize.py": (
        "import functools, gc, zipimport\n"
        # Start-up makes no garbage worth collecting. The worker turns the collector back on.
        "gc.disable()\n"
        # zipimport unpacks each module twice in a row: first only to learn its file name.
        "zipimport._get_module_code = functools.lru_cache(1)(zipimport._get_module_code)"
    ),
}

# Serves only deprecated aliases in importlib.abc, yet brings in pathlib, tempfile and shutil.
ALIASES_IMPORT = b"from .resources import abc as _resources_abc\n"
NO_ALIASES = b"class _resources_abc: __all__ = ()\n"


def take_shortcuts(sources: dict[str, bytes]) -> dict[str, bytes]:
    replaced = {name: source.encode() for name, source in REPLACED.items()}
    abc = sources["importlib/abc.py"].replace(ALIASES_IMPORT, NO_ALIASES)
    # The engine only unquotes text, and parses no host name.
    parse = sources["urllib/parse.py"].replace(b"import ipaddress\n", b"")
    return sources | replaced | {"importlib/abc.py": abc, "urllib/parse.py": parse}
