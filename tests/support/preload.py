"""What the process that others are forked from does once, so that they need not."""

import gc
import os
from importlib import import_module
from pathlib import Path

from staff import locale
from staff.web import launcher

for module in (
    "tests.support.program",
    "staff.cli.dispatch",
    "staff.console.app",
    "staff.election.console.model",
    "staff.election.routes.feed",
    "staff.election.routes.desk",
    "staff.election.routes.phone",
    "staff_server.listener",
    "engineio.async_drivers.threading",
    "staff_server.addresses",
):
    import_module(module)
for file in Path(locale.__file__).parent.glob("*.toml"):
    locale.catalogue(file.stem)

# Each worker's programs choose among ports of their own, so that none takes a port that another has just let go.
_worker = 1 + int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
launcher.PORTS_TRIED = [port + _worker * len(launcher.PORTS_TRIED) for port in launcher.PORTS_TRIED]
gc.freeze()
