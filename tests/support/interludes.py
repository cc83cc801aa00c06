"""The event's title, the MC's message, breaks and new slips, for the layout tests and the screenshots."""

import time
from functools import partial

from staff.election.board import controls
from staff.election.rules import entries as e

TITLES = {
    "en": ("Autumn Election Night", "The Greater Wolverhampton Women's Museum Midwinter Gala 2026"),
    "ja": ("秋の大選挙まつり", ("国際交流センター創立三十周年記念・全学部合同新入生歓迎大選挙" * 2)[:60]),
}
MESSAGES = {
    "en": (
        "Pizza is here. Help yourselves!",
        ("Would whoever owns the Maroon Wagon by the WAREHOUSE move it now? " * 2)[:100],
    ),
    "ja": (
        "ピザが届きました。ご自由にどうぞ！",
        ("正面玄関の前に停めてある白い車の持ち主は、至急受付までお越しください。" * 3)[:100],
    ),
}


def announce(staff, awkward):
    """With `awkward`, the title and the message are as long as they may be."""
    language = staff.game.setup.language
    staff.record(e.SetTitle(TITLES[language][awkward]))
    staff.stage(partial(controls.set_message, text=MESSAGES[language][awkward]))


def scenes(staff, awkward, age=12):
    """Each picture differs from the one before in its scene or the file's revision, which is what a test waits for."""

    def put_up(scene):
        staff.stage(lambda show: controls.go_to(show, scene, time.time() - age))
        return scene

    def call_break(minutes, ago):
        staff.stage(lambda show: controls.call_break(show, minutes, time.time() - ago))
        return "break"

    yield call_break(90, age) + "-plain"
    announce(staff, awkward)
    yield put_up("lobby")
    staff.play_bots(lambda game: game.terms and game.phase == "between")
    yield call_break(10, age)
    staff("fit", "--minutes", 12 + len(staff.game.players) * 6 // 5, "--yes")
    yield put_up("slips")
    yield put_up("standings") + "-news"
    yield call_break(1, 61) + "-over"
    staff.record(e.OpenTerm(2, staff.game.upcoming[0]))
    yield put_up("call")
