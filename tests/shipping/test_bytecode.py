"""The engine's packed bytecode has no line tables, and its tracebacks still name each function."""

import traceback

import pytest

from builder.in_pyodide.archives import engine_code

SOURCE = b"""
def divide(number: Undefined) -> float:
    half = number / 2
    return half / 0
"""


def test_a_traceback_names_the_module_and_the_function():
    module = {}
    exec(engine_code(SOURCE, "module.py"), module)
    with pytest.raises(ZeroDivisionError) as raised:
        module["divide"](1)
    assert 'File "module.py", line 2, in divide' in "".join(traceback.format_tb(raised.tb))
