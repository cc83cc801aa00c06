import pytest

from tests.support.organiser import Organiser


@pytest.fixture
def open_folder(staff):
    """Starts `staff open` on the test's folder, and stops it and its boards afterwards."""
    started = []

    def start(*flags):
        started.append(Organiser(staff.folder, *flags))
        return started[-1]

    yield start
    for each in started:
        assert "Traceback" not in each.stop()


@pytest.fixture
def organiser(open_folder):
    return open_folder()
