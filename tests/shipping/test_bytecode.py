"""The engine's packed bytecode is smaller than Python's own, and names the same lines."""

import runpy
from types import CodeType

from support.building import ROOT


def all_code(code):
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from all_code(inner)


def lines_of(code):
    return [[line for line, *_ in one.co_positions()] for one in all_code(code)]


def table_size(code):
    return sum(len(one.co_linetable) for one in all_code(code))


def test_every_instruction_keeps_its_line():
    engine_code = runpy.run_path(ROOT / "web/builder/in_pyodide/archives.py")["engine_code"]
    # This module has long jumps between lines, and no annotations for the packer to remove.
    source = (ROOT / "tests/support/monkey.py").read_bytes()
    usual = compile(source, "module.py", "exec", dont_inherit=True, optimize=2)
    packed = engine_code(source, "module.py")
    assert lines_of(packed) == lines_of(usual)
    assert table_size(packed) < table_size(usual) * 0.75
