"""The order in which tests run, and the last word on those that did not."""

import gc
from collections import Counter


def pytest_collection_modifyitems(items):
    """Long tests start first, so that none is left running alone. Those with a browser follow, and share it."""
    items.sort(key=lambda item: (not item.get_closest_marker("long"), "chromium" not in item.fixturenames))


def pytest_collection_finish():
    """As the program itself does, so that each collection does not walk every module and test."""
    gc.freeze()
    gc.set_threshold(100_000)


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", ())
    reasons = Counter((each.longrepr[2].removeprefix("Skipped: "), each.location[0]) for each in skipped)
    if reasons:
        terminalreporter.section("NOT TESTED", yellow=True, bold=True)
    for reason in dict.fromkeys(reason for reason, _ in reasons):
        terminalreporter.line(f"{reason}, so these did not run:")
        for (why, file), count in sorted(reasons.items()):
            if why == reason:
                terminalreporter.line(f"  {count:3} in {file}")
