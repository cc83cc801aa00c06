"""Installs this checkout into the .venv whose Python runs it: `install.py [--check] [EXTRA]`. Needs no library."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_SETTING_UP = """Setting up staff. This needs the internet, and takes a few minutes.
staff の準備をしています。インターネットを使い、数分かかります。"""
_FAILED = """staff could not be set up; the cause is above. Check the internet connection, then start it again.
staff の準備ができませんでした（原因は上に出ています）。インターネット接続を確かめて、もう一度起動してください。"""


def _stamp(extra: str) -> Path:
    return Path(sys.prefix) / f"installed-{extra or 'main'}"


def _wanted() -> bytes:
    """An editable install points at its folder, so one that has been moved is out of date too."""
    return b"\n".join([bytes(ROOT), *((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))])


def is_current(extra: str) -> bool:
    return _stamp(extra).exists() and _stamp(extra).read_bytes() == _wanted()


def install(extra: str) -> None:
    import compileall
    import locale
    import subprocess

    print(_SETTING_UP, file=sys.stderr)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    wanted = ["--constraint", "constraints.txt", "--editable", f".[{extra}]" if extra else "."]
    # Even when quiet, pip passes on pages of warnings that are meant for developers.
    done = subprocess.run([*pip, *wanted], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        print(done.stdout.decode(locale.getpreferredencoding(), "replace"), file=sys.stderr)
        sys.exit(_FAILED)
    # An editable install is not compiled, and stays slow to start where Python may not write bytecode.
    for folder in ("staff", "server"):
        compileall.compile_dir(ROOT / folder, quiet=2)
    for each in {extra, ""}:
        _stamp(each).write_bytes(_wanted())


if __name__ == "__main__":
    named = next((word for word in sys.argv[1:] if word != "--check"), "")
    sys.exit(not is_current(named) if "--check" in sys.argv else install(named))
