import os

import pytest

from tests.support.processes import Server, Staff
from tests.support.terminal import Terminal


@pytest.fixture
def staff(tmp_path):
    folder = tmp_path / "event"
    folder.mkdir()
    return Staff(folder)


@pytest.fixture
def serve(staff):
    """Starts servers on the test's game, and stops them afterwards."""
    started = []

    def start(*flags, port=0):
        started.append(Server(staff, *flags, port=port))
        return started[-1]

    yield start
    for server in started:
        assert "Traceback" not in server.stop()


@pytest.fixture(scope="session")
def need():
    """A missing tool skips a test on a laptop, and fails it in CI."""

    def check(found, tool):
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{tool} is not installed")
        return found

    return check


@pytest.fixture
def terminal(staff):
    """Starts commands on a pseudo-terminal, and ends them afterwards."""
    started = []

    def start(*arguments, **env):
        started.append(Terminal(staff, *arguments, **env))
        return started[-1]

    yield start
    for each in started:
        each.child.close(force=True)
