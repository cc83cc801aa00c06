"""A phone's figures for cards that go by the room, a draw or a delay, against what then happens."""

import random

import pytest

from staff.election.board import controls
from staff.election.cards.base import CardSpec
from staff.election.questions import entries_for
from staff.election.rules import entries as e
from tests.election.phones.test_figures import Room, holds, scores
from tests.support import games, party
from tests.support.commands import done
from tests.support.games import chips
from tests.support.house_cards import HOUSE, random_card
from tests.support.playing import put_up


def with_cards(staff, *effects):
    """Player n has n red chips."""
    party.started(staff, deck=games.deck_of(*effects))
    staff.game_file.enter(lambda _: [e.CountChips(player, chips(red=player)) for player in range(1, 11)])
    return Room(staff)


def worth(room, player, card):
    party.holding(room.staff, player, card)
    return tuple(next(each["worth"] for each in room.hand(player)["cards"] if each["id"] == card))


@pytest.mark.parametrize(
    ("effect", "player", "figure"),
    [
        ("random +5", 4, (0, 20, 0, 0)),
        ("each term: random -1", 4, (0, 0, -4, 0)),
        ("richest pays proposer 20", 4, (20, 20, 0, 0)),
        ("richest pays proposer 20", 10, (0, 0, 0, 0)),
        ("everyone pays poorest 2", 1, (18, 18, 0, 0)),
        ("everyone cash +3 per red", 4, (12, 12, 0, 0)),
        ("holders of random cash -6", 4, (-6, 0, 0, 0)),
        ("each term: poorest cash +7", 1, (0, 0, 7, 7)),
        ("if price red >= 11 then red = 0", 4, (0, 0, 0, 0)),
        ("in 2 terms: red -3", 4, (0, 0, 0, 0, -12, -12)),
        ("in 9 terms: red -3", 4, (0, 0, 0, 0)),
    ],
)
def test_a_card_in_the_hand_has_its_figure(staff, effect, player, figure):
    assert worth(with_cards(staff, effect), player, effect) == figure


def test_while_frozen_the_richest_is_whoever_was_and_the_room_is_not_told_who_is(staff):
    room = with_cards(staff, tax := "richest cash -20")
    staff.stage(controls.freeze)
    staff.record(e.Adjust("a prize", 8, e.Goods(cash=500)))
    party.voting(staff, (tax, "idle"))
    party.cast(staff, party.BALLOTS)
    staff.record(e.CloseVote(1))
    assert [room.page(each)["me"]["outlook"][:2] for each in (8, 10)] == [(0, 0), (-20, -20)]
    staff.record(e.Enact(1))
    assert staff.game.players[8].cash == 480

    def notes():
        room.page(1)
        return [note["en"] for step in room.feed.phones.room["board"]["term"]["steps"] for note in step["notes"]]

    assert notes() == ["the richest: cash -20"]
    done(staff, "board unfreeze")
    assert notes() == [f"the richest ({staff.game.players[8].worded('en')}): cash -20"]


def test_no_figure_for_own_backers_follows_the_ballots(staff):
    room = with_cards(staff, bribe := "own backers cash +50", tax := "richest cash -20")
    party.voting(staff, (tax, "idle"), (bribe, "idle"))

    def seen(ballots):
        party.cast(staff, ballots)
        staff.record(e.CloseVote(1))
        pages = [room.page(each)["me"] for each in range(1, 11)], done(staff, "enact --preview")
        staff.game_file.undo()
        return pages

    assert seen(party.BALLOTS) == seen({6: 2, 7: 2, 8: 1, 9: 1, 10: 1})


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.long) for seed in (4, 5))])
def test_in_random_games_every_figure_holds_what_then_happens_and_each_evening_adds_up(staff, seed):
    rng = random.Random(seed)
    lively = [*HOUSE, *(CardSpec(f"any{number}", random_card(rng).english, 50) for number in range(10))]
    party.started(staff, deck=(*games.deck_with(thrift="at end: if most cash then +9"), *lively), seed=seed)
    room, cards, held = Room(staff), [*(card.id for card in lively), "baron", "thrift", "repeal", "up"], 0
    while staff.game.upcoming:
        lineup = staff.game.upcoming[0]
        party.voting(staff, *(tuple(rng.sample(cards, 2)) for _ in range(2)), lineup)
        voters = sorted(staff.game.voters(staff.game.terms[-1]))
        party.cast(staff, {voter: rng.choice(lineup[:2]) for voter in voters})
        staff.record(e.CloseVote(staff.game.term_number))
        shown = []
        while (game := staff.game).open_term:
            before, question = scores(game), next(iter(staff.game_file.questions(game)))
            values = [option.value for option in question.options]
            answer = rng.sample(values, len(values) if question.kind == "janken" else min(1, len(values)))
            shown += [(each, room.page(each)["me"]["outlook"]) for each in game.players]
            staff.record(*entries_for(game, question.want, answer))
        after = scores(staff.game)
        assert [
            (player, gain) for player, gain in shown if gain and not holds(gain, after[player] - before[player])
        ] == []
        held += sum(bool(gain) for _, gain in shown)
    staff.record(e.Finish())
    put_up(staff, "podium")
    for player, score in scores(staff.game).items():
        parts = dict(room.evening(player)["parts"])
        assert (sum(parts.values()), parts["start"], "rulings" in parts) == (score, 100, False)
    assert held >= 10
