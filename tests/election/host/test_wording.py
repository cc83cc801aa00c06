"""The host's own wording of messages that would advise a command."""

import re
from pathlib import Path

from staff import locale
from staff.election.actions.log import Undo
from staff.locale import catalogue, say


def facts(wording):
    return set(re.findall(r"\{(\w+)", " ".join(wording.values())))


def usual(key):
    area, name = key.split("_", 1)
    return catalogue(area)[name]


def test_each_stands_for_a_message_that_exists_and_needs_no_other_facts():
    assert [key for key, own in catalogue("host_advice").items() if not facts(own) <= facts(usual(key))] == []


def test_each_button_that_is_advised_is_on_the_page():
    labels = [each["en"] for each in catalogue("host_pages").values()]
    advised = [rest for each in catalogue("host_advice").values() for rest in each["en"].split("More › ")[1:]]
    assert advised
    assert [rest for rest in advised if not rest.startswith(tuple(labels))] == []


def test_english_has_one_word_for_rock_paper_scissors():
    """`janken` is left only as what is typed: a command, a flag, or a field to fill in."""
    other = re.compile(r"(?i)rock,? paper|(?<![-{/])(?<!staff )(?<!amend )(?<!pledge, )\bjanken")
    areas = {path.stem for path in Path(locale.__file__).parent.glob("*.toml")} - {"typed_words"}
    assert [key for area in areas for key, words in catalogue(area).items() if other.search(words["en"])] == []


def test_a_game_on_sheets_is_told_of_no_slips(staff):
    staff("new", "--players", 20, "--sheets", "--seed", 1)
    plans = staff("fit", "--minutes", 60, "--preview")
    assert "sheets" in plans and "slip" not in plans.lower()


def test_the_preview_of_undoing_a_refit_counts_the_sheets_that_its_receipt_names(staff):
    staff("new", "--players", 20, "--sheets", "--seed", 1)
    staff("fit", "--minutes", 35, "--yes")
    cost = say(Undo().preview(staff.game_file, staff.game).lines[-1], "en")
    assert cost == f"The terms must be corrected on {staff('undo').count('On the sheet of')} sheets."
