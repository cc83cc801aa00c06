"""Which tests `scripts/test` runs."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.processes import environment

SAMPLE = """
from tests.support.marks import first_is_quick

@first_is_quick("size", [(1, 2), (3, 4)], ids=["small", "large"])
def test_it(size):
    assert len(size) == 2
"""


@pytest.mark.parametrize(
    ("arguments", "wanted"),
    [("", ["small"]), ("--long", ["large"]), ("test_it.py", ["small", "large"]), ("-k large", ["large"])],
)
def test_the_long_ones_run_when_asked_for_or_named(tmp_path, arguments, wanted):
    (tmp_path / "test_it.py").write_text(SAMPLE)
    env = environment(PYTHONPATH=str(Path(__file__).parent.parent), PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    command = [sys.executable, "-m", "pytest", "-p", "tests.support.running", "-rp", "--quick", *arguments.split()]
    said = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, check=True).stdout
    passed = {line for line in said.splitlines() if line.startswith("PASSED")}
    assert passed == {f"PASSED test_it.py::test_it[{case}]" for case in wanted}
    assert ("scripts/test --long" in said) == (not arguments)
