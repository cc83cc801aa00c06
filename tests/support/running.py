"""Which tests run, in what order, and the last word on those that did not."""

import gc
from collections import Counter


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the long tests, unless tests are named")
    parser.addoption("--long", action="store_true", help="run only the long tests")


def _leaves_out_long(option):
    is_named = option.file_or_dir or option.keyword or option.markexpr or getattr(option, "lf", False)
    return option.quick and not option.long and not is_named


def _is_long(item):
    return item.get_closest_marker("long") is not None


def pytest_collection_modifyitems(config, items):
    if config.option.long or _leaves_out_long(config.option):
        config.hook.pytest_deselected(items=[item for item in items if _is_long(item) != config.option.long])
        items[:] = [item for item in items if _is_long(item) == config.option.long]
    # Tests with a browser run in a row, and share it. The others are mostly shorter, so the workers end together.
    items.sort(key=lambda item: ("chromium" not in item.fixturenames, not _is_long(item)))


def pytest_collection_finish():
    """As the program itself does, so that each collection does not walk every module and test."""
    gc.freeze()
    gc.set_threshold(100_000)


def pytest_terminal_summary(terminalreporter, config):
    if _leaves_out_long(config.option):
        terminalreporter.line("The long tests were left out. `scripts/test --long` runs them.")
    skipped = terminalreporter.stats.get("skipped", ())
    reasons = Counter((each.longrepr[2].removeprefix("Skipped: "), each.location[0]) for each in skipped)
    if reasons:
        terminalreporter.section("NOT TESTED", yellow=True, bold=True)
    for reason in dict.fromkeys(reason for reason, _ in reasons):
        terminalreporter.line(f"{reason}, so these did not run:")
        for (why, file), count in sorted(reasons.items()):
            if why == reason:
                terminalreporter.line(f"  {count:3} in {file}")
