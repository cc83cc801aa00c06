"""Every action's preview and receipt, as a phone shows them."""

import json
import re

import pytest
from msgspec import to_builtins
from playwright.sync_api import expect

from staff.core.text import LANGUAGES, Text
from staff.election.actions import listed as a
from staff.election.rules import entries as e
from staff.locale import say
from staff.locale.layout import Table
from tests.support.every_action import EVENINGS
from tests.support.hosting import FAULTS, SHORT, open_host, revision

PYTHON = re.compile(r"\w\(\w+=|\b[A-Z]\w+\(['\[(]|\b(None|True|False)\b|<[\w.]+ object|\[object|[\[({]'|\(\d+,\)")
# The names, the cards' ids and the reason in these games are one word each.
ENGLISH = re.compile(r"\b[a-z]{2,} [a-z]{2,} [a-z]{2,}\b")


def check_sheet(thumb, action):
    text = thumb.page.locator("#host").inner_text()
    assert (PYTHON.search(text), thumb.page.evaluate(FAULTS)) == (None, []), (action, text)
    assert thumb.language == "en" or not ENGLISH.search(text), (action, text)


def do(staff, thumb, action):
    """Undo's button is made to send it, and the first way on is taken wherever the preview offers some."""

    def swap(route):
        body = route.request.post_data_json
        route.continue_(
            post_data=json.dumps({**body, "action": to_builtins(action)} if body["action"] == undo else body)
        )

    undo, page = to_builtins(a.Undo()), thumb.page
    page.route(re.compile("/api/(preview|act)"), swap)
    way_on = page.locator('#latest-buttons [data-meaning^="undo"]')
    while True:
        with page.expect_response("**/api/preview") as previewed:
            thumb.tap(way_on)
        shown = previewed.value.json()
        assert previewed.value.ok, (action, shown)
        expect(thumb.body).to_contain_text([*shown["lines"], *shown["warnings"]][0].lstrip("! "))
        check_sheet(thumb, action)
        yield "preview"
        if shown["id"]:
            break
        way_on = thumb.body.locator("button.row").first
    with page.expect_response("**/api/act") as done:
        thumb.save()
    expect(thumb.latest).to_contain_text(done.value.json()["lines"][0])
    # A short receipt has only its first line on the page.
    assert not PYTHON.search(" ".join(done.value.json()["lines"]))
    check_sheet(thumb, action)
    yield "receipt"
    page.unroute_all()
    thumb.to_the_desk()


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("evening", EVENINGS)
def test_each_preview_and_receipt_is_in_words_and_fits_a_phone(staff, serve, visit, evening, language):
    begin, *steps = EVENINGS[evening]
    begin(staff, language)
    thumb = open_host(staff, serve(), visit, SHORT)
    for step in steps:
        if callable(step):
            step(staff)
        else:
            assert list(do(staff, thumb, step[0]))[-1] == "receipt"
        thumb.catch_up(staff)


def test_a_correction_that_moves_every_rank_shows_the_top_few_in_a_table(staff, serve, visit):
    staff.create(dealt=True)
    staff.open(("up", "cash"))
    staff.record(e.Pledge(1, 3, ("crash", "cash")))
    staff.count(6, 5, 2, 1, 1)
    staff.record(e.Enact(1))
    thumb, before = open_host(staff, serve(), visit), revision(staff)
    thumb.more("recount")
    thumb.pick(1)
    thumb.enter(2, 5, 6, 1, 1)
    thumb.go()
    thumb.tap(thumb.body.get_by_text("Change the winners"))
    expect(thumb.body.locator("tbody tr")).to_have_count(5)
    expect(thumb.body.locator("tbody tr").first.locator("td")).to_have_text(["#3 P3", "3 → 1", "140 → 10"])
    expect(thumb.body.get_by_text("and 15 more")).to_be_in_viewport()
    assert revision(staff) == before


@pytest.mark.parametrize("thing", [None, {1}, {"a": 1}, iter([1]), e.Enact(1), object()])
def test_a_thing_without_wording_is_never_printed_as_python(thing):
    for said in (thing, [thing], Text("receipt.indented", what=thing)):
        with pytest.raises(TypeError, match="has no wording"):
            say(said, "en")


def test_a_table_in_a_receipt_becomes_one_line_of_words():
    assert say(Table("<>", [Text("column.player"), Text("column.score")], [["Ann", 7]]), "en") == "Player Score / Ann 7"
