"""Lists a release's public functions and classes, with their arguments: `python -m scripts.released_names COMMIT`."""

import importlib.util
import inspect
import json
import subprocess
import sys
import tarfile
from importlib import import_module
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

_FOLDERS = {"staff": "staff", "server": "staff_server"}


def arguments_of(thing: object) -> list[str]:
    """As `name`, `name=` if it has a default, `*name`, `**name`, and `.name` if it can only be a keyword."""
    try:
        parameters = inspect.signature(thing).parameters.values()  # type: ignore[arg-type]
    except ValueError:
        return []
    marks = {
        inspect.Parameter.VAR_POSITIONAL: "*",
        inspect.Parameter.VAR_KEYWORD: "**",
        inspect.Parameter.KEYWORD_ONLY: ".",
    }
    return [marks.get(each.kind, "") + each.name + "=" * (each.default is not each.empty) for each in parameters]


def public_names(root: Path) -> dict[str, str]:
    found = {}
    for folder, package in _FOLDERS.items():
        for path in sorted((root / folder).rglob("*.py")):
            parts = path.relative_to(root / folder).with_suffix("").parts
            if {"cli", "console"} & set(parts[:-1]):
                continue
            module = import_module(".".join((package, *parts)).removesuffix(".__init__"))
            for name, thing in vars(module).items():
                if callable(thing) and not name.startswith("_") and getattr(thing, "__module__", "") == module.__name__:
                    found[f"{module.__name__}:{name}"] = " ".join(arguments_of(thing))
    return found


def _use(root: Path) -> None:
    for folder, package in _FOLDERS.items():
        spec = importlib.util.spec_from_file_location(package, root / folder / "__init__.py")
        assert spec and spec.loader
        sys.modules[package] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[package])


if __name__ == "__main__":
    archive = subprocess.run(["git", "archive", sys.argv[1], *_FOLDERS], capture_output=True, check=True).stdout
    with TemporaryDirectory() as scratch, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(scratch, filter="data")
        _use(Path(scratch))
        print(json.dumps(public_names(Path(scratch)), indent=0))
