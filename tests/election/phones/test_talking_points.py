"""What a candidate is given to say, against what the rules then do."""

import random

import pytest
from msgspec.structs import replace

from staff.core.colours import Colour, tallied
from staff.election.board.settings import read_show
from staff.election.board.show import BoardSettings, Show, Times
from staff.election.phones import appeal as appeals
from staff.election.phones.advice import next_election
from staff.election.phones.audiences import audience
from staff.election.phones.gains import Comparison, Setting
from staff.election.phones.hand import hand_data
from staff.election.phones.talking_points import talking_points
from staff.election.routes.feed import ElectionFeed
from staff.election.rules import entries as e
from staff.election.rules import referee
from staff.locale import say
from tests.election.phones.test_advice import elected, enactments, holding, idle, random_terms, scores
from tests.support import games, party, teams
from tests.support.commands import done
from tests.support.games import chips

DECK = games.deck_with(
    reward="backers cash +5", tax="everyone cash -5", blind="everyone draws 1", own="proposer gets 2 chosen"
)
VOTERS = {
    6: chips(red=5, white=1),
    7: chips(red=2, blue=8),
    8: chips(red=1, white=3),
    9: chips(blue=4),
    10: chips(blue=1),
}


def appeal_of(game, candidate, cards):
    known, term = next_election(game, candidate)
    return appeals.appeal(Setting(known, term), term, candidate, cards)


def said(game, *cards):
    points = talking_points(Show(games.opened(game), Times(), BoardSettings()), 1, cards)
    assert all(bool(points[part]["ja"]) == bool(points[part]["en"]) for part in ("headline", "tip", "notes"))
    return " ".join(points[part]["en"] for part in ("headline", "tip", "notes")).strip()


def room(voters=VOTERS, players=10):
    return holding(games.new(players, deck=DECK), **{f"p{number}": held for number, held in voters.items()})


def real_changes(game, candidate, promise):
    """All that the cards can add to each voter's score, if the candidate keeps their promise."""
    term, changes = game.terms[-1], {voter: set() for voter in game.voters(game.terms[-1])}
    choosing = [card for card in term.pledges[candidate] if game.card(card).effect.chooses_colour]
    kept = () if promise is None else tuple((card, promise.key) for card in choosing)
    for other in [(each,) for each in term.candidates if each != candidate] if term.seats > 1 else [()]:
        anyway = scores(games.enacted(elected(idle(game, candidate), (candidate, *other))))
        for swaps in ((), (candidate,)):
            for ending in enactments(elected(game, (candidate, *other)), swaps):
                if set(kept) <= set(ending.terms[-1].choices):
                    after = scores(ending)
                    for voter in changes:
                        changes[voter].add(after[voter] - anyway[voter])
    return changes


def test_in_random_games_those_who_are_said_to_gain_are_those_who_do():
    seen = set()
    for seed in range(24):
        for game, candidate in random_terms(seed):
            cards = game.terms[-1].pledges[candidate]
            found = appeal_of(game, candidate, cards)
            changes = real_changes(game, candidate, found.promise)
            sure, possible = ({each for each in changes if end(changes[each]) > 0} for end in (min, max))
            gaining = {each.number for each in found.asked if each.gains}
            hoping = {each.number for each in found.asked if each.may_gain}
            assert gaining <= sure and possible <= gaining | hoping
            # What a law draws is not entered here, so the appeal is then more careful than these endings.
            if not any(law.card.effect.draws_each_term for law in game.laws):
                assert (gaining, gaining | hoping) == (sure, possible), (seed, game.term_number)
                headline = talking_points(Show(game, Times(), BoardSettings()), candidate, cards)["headline"]["en"]
                count = f"All {len(sure)}" if len(sure) == len(changes) else f"{len(sure)} of {len(changes)}"
                assert headline in (f"{count} voters gain.", f"{count} voters gains.") or not sure
                seen.add((bool(gaining), bool(hoping), found.promise is not None))
    assert all(set(each) == {False, True} for each in zip(*seen, strict=True))


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("up idle", "3 of 5 voters gain. Speak to those who hold red."),
        ("shift", "2 of 5 voters gain. Speak to those who hold more red than white."),
        ("noblue", "2 of 5 voters gain. Speak to those who hold no blue."),
        (
            "baron",
            "1 of 5 voters may gain. Speak to those who hold 5 or more red. "
            "It depends on choices, draws or others' chips.",
        ),
        ("drift cash", "3 of 5 voters gain in each later term. Speak to those who hold red."),
        ("zero", "None gain, but 2 of 5 voters lose nothing. Speak to those who hold no red."),
        ("tax", "No voter gains, and all may lose. Tell them that their rivals may lose more."),
        ("cash solo", "No voter gains or loses today. Tell them that you cost them nothing today."),
        ("own", "No voter gains or loses today. Tell them that you cost them nothing today."),
        ("blind", "All 5 voters gain. Tell them that nobody is left out."),
        ("reward", "All 5 voters gain. Tell them that a vote for you pays. That is if they vote for you."),
        ("draw", "The gain comes later. Tell them that backing a winner will bring chips."),
        ("pick up", "All 5 voters gain. Promise to choose blue. Tell them that nobody is left out."),
        ("byhand", "Staff decide who gains. Tell the room who you think will gain."),
        ("byhand up", "3 of 5 voters gain. Speak to those who hold red. Staff's ruling is left out."),
    ],
)
def test_each_kind_of_card_gets_words_of_its_own(cards, words):
    assert said(room(), *cards.split()) == words


def test_on_paper_it_owns_up_to_chips_that_are_not_known():
    assert said(room({}), "up") == "The voters' chips are not counted yet. Speak to those who hold red."
    assert said(room(players=12), "up").endswith("It leaves out 2 voters whose chips are not known.")
    assert said(referee.enter(room(), e.Levy(1)), "up").startswith("About 3 of 5 voters gain.")


def test_words_that_would_mislead_are_not_used():
    holdings = [chips(red=1)] * 4 + [chips(blue=1)] * 2
    assert say(audience(holdings, [True] * 4 + [False] * 2, [Colour.RED]).words, "en") == "those who hold red"
    assert audience(holdings, [True, False] * 3, list(Colour)) is None


def test_teams_are_counted_as_teams_and_on_paper_only_a_candidate_is_told(staff):
    teams.on_paper(staff, dealt=True)
    staff.open(("up", "idle"))
    staff.record(*(e.CountChips(team, chips(blue=10)) for team in range(15, 21)))
    feed = ElectionFeed(staff.path)
    feed.refresh()
    told = {team: feed.snapshot_for(team)["me"]["talking_points"] for team in (1, 3, 7)}
    assert told[1]["headline"] == {
        "en": "9 of 15 teams gain.",
        "ja": "15チーム中9チームが得します。",
    }
    assert told[3] is told[7] is None


def test_it_obeys_the_freeze(staff):
    party.started(staff)
    party.holding(staff, 1, "up")
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)), *(e.CountChips(*each) for each in VOTERS.items()))

    def told():
        points = hand_data(read_show(staff.game_file), 1, ["up"])["talking_points"]
        return points["headline"]["en"], points["notes"]["en"]

    done(staff, "board freeze")
    staff.record(e.Adjust("a prize", 9, e.Goods(chips(red=1))))
    assert told() == ("3 of 5 voters gain.", "Chips are as at the freeze.")
    done(staff, "board unfreeze")
    assert told() == ("4 of 5 voters gain.", "")


def test_with_300_players_it_counts_everyone_until_a_sample_is_cheaper(monkeypatch):
    rng = random.Random(1)
    game = room({number: tallied(rng.choices(list(Colour), k=6)) for number in range(1, 301)}, 300)
    holders = sum(game.players[number].holding.chips[Colour.RED] > 0 for number in range(6, 301))
    assert said(game, "up").startswith(f"{holders} of 295 voters gain.")
    game = games.played(games.played(game, ("draw", "draw"), ("draw", "idle")))
    game = game.with_players(*(replace(p, holding=replace(p.holding, counted_after=99)) for p in game.remaining))
    calls, gain = [], Comparison._gain
    monkeypatch.setattr(Comparison, "_gain", lambda *facts: calls.append(facts) or gain(*facts))
    assert said(game, "shift", "up").startswith("About ")
    assert 20 <= len(calls) < 295
