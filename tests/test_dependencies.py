"""What is imported is declared, and what is declared has a tested version."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
TO_RUN = [*map(Requirement, PROJECT["dependencies"])]
TO_DEVELOP = [*TO_RUN, *map(Requirement, PROJECT["optional-dependencies"]["dev"])]
OURS = {"staff", "staff_server", "staff_static", "tests", "scripts"}


def libraries_imported(folders):
    modules = set()
    for file in (file for folder in folders for file in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module)
    return {module.partition(".")[0] for module in modules} - OURS - sys.stdlib_module_names


@pytest.mark.parametrize(
    ("folders", "declared"), [(("staff", "server"), TO_RUN), (("tests", "scripts"), TO_DEVELOP)], ids=["run", "develop"]
)
def test_every_library_that_is_imported_is_declared(folders, declared):
    names, providers = {canonicalize_name(each.name) for each in declared}, packages_distributions()
    imported = libraries_imported(folders)
    assert "msgspec" in imported
    assert {each for each in imported if names.isdisjoint(map(canonicalize_name, providers.get(each, ())))} == set()


def test_every_declared_library_has_a_tested_version_within_its_bounds():
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pins = (line.split("==") for line in lines if not line.startswith("#"))
    tested = {canonicalize_name(name): version for name, version in pins}
    untested = [
        str(each)
        for each in TO_DEVELOP
        if (name := canonicalize_name(each.name)) not in tested or tested[name] not in each.specifier
    ]
    assert untested == [], "Run scripts/constraints"
