"""One thumb on the host's page, from the opening to the CSV."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from staff.election.rules import entries as e
from staff.election.rules import referee
from tests.support import evening, hosting
from tests.support.accessibility import violations
from tests.support.hosting import FAULTS, open_host
from tests.support.marks import first_is_quick
from tests.support.processes import Staff
from tests.support.scribe import an_evening, as_command


def tap_in(thumb, game, entry):
    """`game` is as the entry leaves it."""
    if not thumb.page.locator("body.entering").count():
        thumb.lead()
    match entry:
        case e.Pledge():
            expect(thumb.title).to_contain_text(game.player(entry.player).name)
            thumb.enter(*entry.cards)
        case e.Count():
            thumb.enter(*entry.votes)
        case e.CountChips():
            if thumb.body.locator(".people").count():
                thumb.pick(entry.player)
            thumb.enter(*entry.chips)
        case e.Janken() | e.FinalJanken():
            thumb.pick(*entry.order[: 1 if len(entry.order) == 2 else None])
        case e.JudgeContradiction():
            thumb.pick("true")
        case e.PickOrder():
            thumb.pick(game.terms[-1].pledges[entry.player][entry.swapped])
        case e.PickOption():
            thumb.pick(entry.value)
    if isinstance(entry, e.Pledge | e.Count | e.CountChips | e.Enact | e.Finish):
        thumb.go()
    thumb.saved()
    # A warning must be read before the page goes on.
    if thumb.body.locator(".note").is_visible():
        thumb.press("done")


def winners_cards_only(game, entries):
    """Each entry with the game after it, less the losers' cards, and with the winners' after the vote."""
    pledges = {}
    for entry in entries:
        game = referee.enter(game, entry)
        if isinstance(entry, e.Pledge):
            pledges[entry.player] = entry
            continue
        yield game, entry
        if isinstance(entry, e.Count | e.Janken) and game.phase == "elected":
            yield from ((game, pledges[winner]) for winner in game.terms[-1].winners)


@pytest.mark.long
def test_a_whole_game_on_a_phone_ends_with_the_same_csv_as_by_commands(staff, serve, visit, tmp_path):
    by_commands = Staff(tmp_path)
    for each in (staff, by_commands):
        each("new", "--players", 12, "--seed", 3)
    evenings = (an_evening(staff.game, seed) for seed in range(300))
    entries = next(each for each in evenings if {e.Janken, e.PickOrder, e.PickOption} <= set(map(type, each)))
    for command in filter(None, map(as_command, entries)):
        by_commands(*command.split())

    thumb = open_host(staff, serve(), visit)
    for game, entry in winners_cards_only(staff.game, entries):
        tap_in(thumb, game, entry)
    thumb.to_the_desk()
    scene, following = thumb.page.locator("#script h2 span"), thumb.page.locator("#steps .primary")
    while following.is_enabled():
        shown = scene.inner_text()
        thumb.tap(following)
        expect(scene).not_to_have_text(shown)
    expect(scene).to_have_text("The podium")
    with thumb.page.expect_download() as download:
        thumb.press("csv_short")

    assert staff.json("standings")["final"]
    assert download.value.suggested_filename == "game-results.csv"
    assert Path(download.value.path()).read_bytes() == by_commands("export", "-", encoding=None)


@first_is_quick(("players", "votes", "taps"), [(24, (7, 6, 3, 2, 1), 19), (100, (40, 31, 9, 8, 7), 23)])
def test_an_ordinary_term_takes_at_most_thirty_taps(staff, serve, visit, players, votes, taps):
    staff("new", "--players", players, "--seed", 1)
    thumb, (first, second, *_) = open_host(staff, serve(), visit), (candidates := staff.game.upcoming[0])
    cards = (e.Pledge(1, first, ("11", "84")), e.Pledge(1, second, ("32", "43")))
    for entry in (e.OpenTerm(1, candidates), e.Count(1, candidates, votes), *cards, e.Enact(1)):
        tap_in(thumb, staff.game, entry)
    expect(thumb.page.locator("#dock .leading")).to_have_text("Open term 2")
    expect(thumb.page.locator("#dock .leading")).to_be_visible()
    assert staff.game.terms[0].enacted
    # The manual gives these figures.
    assert thumb.taps == taps <= 30


@pytest.mark.long
@pytest.mark.parametrize(("size", "language"), [(hosting.SHORT, "en"), (hosting.TABLET, "ja")])
def test_every_view_fits_the_screen_and_a_thumb_with_the_longest_names(staff, serve, visit, size, language):
    evening.create(staff, 20, language, awkward=True, chip_mode="counted")
    thumb = open_host(staff, serve(), visit, size)
    for step in hosting.steps(staff, thumb):
        assert thumb.page.evaluate(FAULTS) == [], step
        if step in ("door", "winner-cards", "hands-wrong", "choice", "reports") and size == hosting.SHORT:
            assert violations(thumb.page) == "", step


def test_with_dealt_hands_the_host_picks_from_twelve_and_names_the_backers(staff, serve, visit):
    (staff.folder / "deck.csv").write_text(
        "id,effect,copies\n" + "".join(f"{n},backers cash +1,4\n" for n in range(60))
    )
    staff("new", "--players", 20, "--seed", 1, "--hands", "dealt", "--deck", "deck.csv")
    staff("term", "open")
    staff("count", 7, 4, 2, 1, 1)
    thumb, term = open_host(staff, serve(), visit), staff.game.terms[0]
    thumb.lead()
    for winner in term.winners:
        expect(thumb.title).to_contain_text(staff.game.player(winner).name)
        hand = list(staff.game.dealt[winner])
        offered = thumb.body.locator("[data-value]").evaluate_all("all => all.map((each) => each.dataset.value)")
        assert sorted(offered) == sorted(hand)
        for place in (0, 1):
            thumb.tap(thumb.body.locator("[data-value]").nth(place))
        thumb.save()
    backers = sorted(term.voters)[:11]
    expect(thumb.body.locator(".people")).to_be_visible()
    thumb.pick(*backers)
    thumb.save()
    expect(thumb.body).to_contain_text("each backer cash +1")
    thumb.save()
    assert {player.number: player.cash for player in staff.game.remaining if player.cash} == dict.fromkeys(backers, 4)
