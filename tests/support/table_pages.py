"""What the tests of the table games' private pages share."""

from tests.support.table import Finger, quick_fingers

FULL_NAMES = (
    "Maximiliana Featherstonehaugh-Smythe",
    "勅使河原 美智子（営業第二部）",
    "Christopher Vanderbilt",
    "Åsa Öberg-Lindqvist",
    "Alexandria Montgomery",
)
# The parts of the open dialog that are too small for their text. Its body may scroll up and down.
READING_FAULTS = """() => [...document.querySelectorAll("dialog, dialog :is(.topic, p, .entry)")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 2)
  .map((each) => each.textContent)"""


def held(visit, link, size, language="en", before=quick_fingers):
    path = f"{link.path}&lang={language}"
    return Finger(visit(link.server, path, size, before, has_touch=True, reduced_motion="reduce"))


def one_by_one(game_file, played):
    """Each entry in a row of its own, as a table makes them."""
    for entry, _ in played:
        game_file.enter(lambda _, entry=entry: [entry])
