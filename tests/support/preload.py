"""What the process that others are forked from does once, so that they need not."""

import gc
from importlib import import_module
from pathlib import Path

from staff import locale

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
gc.freeze()
