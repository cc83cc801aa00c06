import os
from contextlib import closing

import pytest

from tests.support.nginx import Nginx, find_nginx
from tests.support.processes import Server, Staff
from tests.support.relay import Relay
from tests.support.terminal import Terminal

pytest_plugins = ["tests.support.launching", "tests.support.running", "tests.support.visiting"]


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


@pytest.fixture
def relayed(serve):
    """Starts a server whose visitors come through a `Relay`."""
    with closing(Relay()) as relay:

        def start():
            relay.server = serve("--public-url", relay.url)
            return relay

        yield start


@pytest.fixture
def proxied(serve, need, tmp_path):
    """Starts a server behind nginx."""
    with closing(Nginx(need(find_nginx(), "nginx"), tmp_path / "nginx")) as nginx:
        yield lambda **options: nginx.start(serve("--public-url", nginx.url), **options)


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
        each.child.close()
