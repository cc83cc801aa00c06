"""Game files and spreadsheets with bytes cut off or changed."""

from collections import Counter

import pytest

from staff.core.text import LANGUAGES, Refusal
from staff.election.board import controls
from staff.election.board.settings import read_show
from staff.election.decks import built_in_deck
from staff.election.game_file import ElectionFile
from staff.election.inputs.deck import survey_deck
from staff.election.inputs.deck_sheet import deck_sheet
from staff.election.routes.feed import ElectionFeed
from staff.locale import say
from tests.support.fuzzing import rounds
from tests.support.phones import claim


def damaged(rng, data):
    place = rng.randrange(len(data))
    # Most of a game file is padding, so look for a byte that matters.
    for _ in range(20):
        place = place if data[place] else rng.randrange(len(data))
    size = rng.choice((1, 1, 1, 8, 512, 4096))
    junk = rng.choice((rng.randbytes(size), bytes(size), bytes([data[place] ^ 1 << rng.randrange(8)])))
    return rng.choice((data[:place], *[data[:place] + junk + data[place + len(junk) :]] * 4))


def test_a_damaged_game_reads_as_it_was_or_points_to_the_backups(staff):
    staff.create(dealt=True)
    game = staff.play(("up", "noblue"))
    staff.stage(controls.freeze)
    staff("links")
    claim(staff, 1)
    whole, outcomes = staff.path.read_bytes(), Counter()
    for rng in rounds(500):
        staff.path.write_bytes(damaged(rng, whole))
        ElectionFeed(staff.path).refresh()
        try:
            assert read_show(ElectionFile(staff.path)).game == game
            outcomes["read"] += 1
        except Refusal as refusal:
            assert "staff restore" in say(refusal.text, "en")
            outcomes["refused"] += 1
    assert outcomes["refused"] > outcomes["read"] > 0


@pytest.mark.parametrize("name", ["deck.csv", "deck.xlsx"])
def test_a_damaged_deck_is_read_or_refused(tmp_path, name):
    path, outcomes = tmp_path / name, Counter()
    whole = deck_sheet(built_in_deck(20)[::9], path, "ja")
    path.write_bytes(whole)
    cards = survey_deck(path).cards
    for rng in rounds(150):
        path.write_bytes(damaged(rng, whole))
        try:
            deck = survey_deck(path)
        except Refusal as refusal:
            assert all(name in say(refusal.text, language) for language in LANGUAGES)
            outcomes["refused"] += 1
            continue
        assert all(row > 1 and say(fault, language) for row, fault in deck.faults for language in LANGUAGES)
        outcomes["faults named" if deck.faults else "as it was" if deck.cards == cards else "changed"] += 1
    assert outcomes["refused"] > 0
    if name == "deck.xlsx":
        # A workbook has checksums, so damage never reaches a card.
        assert set(outcomes) <= {"refused", "as it was"}
    else:
        # Text has none: a changed letter may make another good card.
        assert outcomes["faults named"] > 0 and outcomes["changed"] > 0
