"""The patches to Pyodide's library must fail the build when they no longer match it."""

import re
from zipfile import ZIP_STORED

import pytest

from builder.cache import run_in_pyodide
from builder.errors import BuildError
from builder.folders import read_folder
from builder.in_pyodide.archives import read_zip, write_zip
from builder.in_pyodide.library_patches import PatchError, apply_patches
from builder.paths import PYODIDE


@pytest.fixture(scope="module")
def library():
    return read_zip(PYODIDE / "python_stdlib.zip")


def test_each_patched_module_must_exist(library):
    patched = apply_patches(library)
    changed = [name for name in library if patched[name] != library[name]]
    assert {"inspect.py", "urllib/parse.py"} <= set(changed)
    for name in changed:
        with pytest.raises(PatchError, match=f"{re.escape(name)} is missing"):
            apply_patches({other: library[other] for other in library if other != name})


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("importlib/abc.py", b"abc as _resources_abc", b"abc as _abc"),
        ("pyodide/webloop.py", b"_initialize_event_loop", b"_start_loop"),
        ("zipimport.py", b"_get_module_code", b"_module_code"),
    ],
)
def test_a_changed_module_is_named(library, name, old, new):
    with pytest.raises(PatchError, match=f"{re.escape(name)} does not contain .*{old.decode()}"):
        apply_patches(library | {name: library[name].replace(old, new)})


def test_an_existing_sitecustomize_is_not_overwritten(library):
    with pytest.raises(PatchError, match="sitecustomize"):
        apply_patches(library | {"sitecustomize.py": b""})


def test_a_mismatch_fails_the_build_step_and_says_what_to_update(library, tmp_path):
    parse = library["urllib/parse.py"].replace(b"import ipaddress\n", b"import ipaddress, re\n")
    write_zip(tmp_path / "library.zip", library | {"urllib/parse.py": parse}, ZIP_STORED)
    message = r"urllib/parse\.py does not contain 'import ipaddress'\. Update .*library_patches\.py"
    with pytest.raises(BuildError, match=message):
        run_in_pyodide("compile_library.py", read_folder(tmp_path))
