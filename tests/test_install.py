import json
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

from tests.support.processes import environment

ROOT = Path(__file__).parent.parent

LOOK_AT_THE_BOARD = """
import json, sys, threading, urllib.request
from pathlib import Path
import staff, staff_server.listener

server = staff_server.listener.listen(Path("demo.staff"), 0, None)
threading.Thread(target=server.serve_forever, daemon=True).start()
get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
paths = ("/", "/static/scenes/count.js", "/api/words")
statuses = [get(f"http://127.0.0.1:{server.port}{path}").status for path in paths]
print(json.dumps([staff.__file__, staff_server.listener.__file__, statuses]))
"""


def test_the_wheel_is_whole_and_runs_outside_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for folder in ("staff", "server", "static"):
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    files = {path.relative_to(source).as_posix() for path in source.rglob("*") if path.is_file()}
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / file, source)
    pip = [
        sys.executable,
        "-m",
        "pip",
        "wheel",
        "--quiet",
        "--no-deps",
        "--no-build-isolation",
        "--wheel-dir",
        tmp_path,
    ]
    subprocess.run([*pip, source], check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name.removeprefix("staff_") for name in wheel.namelist() if ".dist-info" not in name} == files
        wheel.extractall(site)

    # -S leaves out the editable install, so only the wheel and the dependencies can be imported.
    options = {"cwd": tmp_path, "env": environment(PYTHONPATH=f"{site}:{sysconfig.get_path('purelib')}"), "text": True}
    assert "Final results" in subprocess.check_output([sys.executable, "-S", "-m", "staff", "demo"], **options)
    *modules, statuses = json.loads(subprocess.check_output([sys.executable, "-S", "-c", LOOK_AT_THE_BOARD], **options))
    assert all(Path(module).is_relative_to(site) for module in modules)
    assert statuses == [200, 200, 200]
