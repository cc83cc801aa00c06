"""Choosing cards on a phone, and when the room learns of them (P5, P8)."""

import pytest

from staff.election.rules import entries as e
from staff.election.rules.hands import hand_of
from tests.support import party
from tests.support.commands import done, refusal
from tests.support.hosting import Client


@pytest.fixture
def room(staff, serve):
    paths = party.started(staff, deck="standard")
    return party.phones_for(serve(), paths)


def shown(phone):
    """The pledges that the board has, in stage order."""
    return [
        [pledge["card"]["id"] for pledge in each["pledges"]]
        for each in phone.server.state()["board"]["term"]["candidates"]
    ]


def test_cards_chosen_ahead_can_be_changed_until_the_candidate_has_the_floor(staff, room):
    first, second, *_ = staff.game.schedule[0]
    phone, hand = room[first], hand_of(staff.game, first)
    early = phone.question("pledge")
    assert [each["value"] for each in early["options"]] == hand
    assert phone.answer(early, *hand[:2])[0] == 200
    done(staff, "term open")
    assert (phone.pledge(*hand[2:4])[0], room[second].pledge()[0]) == (200, 200)
    assert phone.answer(early, *hand[:2])[0] == 200
    assert shown(phone) == [[]] * 5

    late = phone.question("pledge")
    done(staff, "board next")
    assert shown(phone) == [hand[2:4], [], [], [], []]
    assert phone.questions("pledge") == []
    status, body = phone.answer(late, *hand[4:6])
    assert (status, "Only the host" in body["error"]) == (409, True)
    done(staff, "board back", f"pledge {first} {hand[4]} {hand[5]}")
    assert shown(phone)[0] == hand[4:6]


def test_only_two_cards_of_ones_own_hand_are_taken(staff, room):
    hand = hand_of(staff.game, 1)
    single, foreign = next(card for card in hand if hand.count(card) == 1), min(staff.game.deck.keys() - set(hand))
    question, before = room[1].question("pledge"), staff.contents()
    for cards in ([], hand[:1], hand[:3], [single, single], [single, foreign], [single, "none"], [1, 2], [None, {}]):
        assert room[1].answer(question, *cards)[0] == 409, cards
    assert room[2].answer(question, *hand_of(staff.game, 2)[:2])[0] == 409
    assert staff.contents() == before


def test_the_vote_waits_for_every_pledge_and_the_host_can_pledge_or_drop(staff, room):
    done(staff, "term open")
    *ready, flat, gone = staff.game.terms[-1].candidates
    host = Client(staff, room[1].server)
    for player in ready:
        room[player].pledge()
    assert [(each["kind"], each["player"]) for each in host.questions()] == [("pledge", flat), ("pledge", gone)]
    assert f"staff dropout {flat}" in refusal(staff, "vote open")
    assert host.answer(host.question("pledge", flat), *hand_of(staff.game, flat)[:2])[0] == 200
    done(staff, f"dropout {gone}")
    assert host.answer(host.question("open_vote"))[0] == 200
    assert all(shown(room[1]))
    assert [len(cards) for cards in map(staff.json("hands")["hands"].get, map(str, (*ready, flat, gone)))] == [
        *[10] * 4,
        12,
    ]


def test_choices_outlast_an_undone_vote_and_an_undone_term(staff, room):
    done(staff, "term open")
    for player in staff.game.terms[-1].candidates:
        room[player].pledge()
    done(staff, "vote open")
    pledges = staff.game.terms[-1].pledges
    done(staff, "undo", "undo", "term open", "vote open")
    assert staff.game.terms[-1].pledges == pledges


def test_each_winner_answers_only_their_own_questions(staff, serve):
    paths = party.started(staff)
    room = party.phones_for(serve(), paths)
    party.voting(staff, ("up", "double"), ("pick", "idle"))
    party.cast(staff, party.BALLOTS)
    staff.record(e.CloseVote(1))
    order, choice = room[1].question("order"), room[2].question("choice")
    assert (room[1].questions("choice"), room[2].questions("order"), room[6].questions("order")) == ([], [], [])
    assert [room[2].answer(order, "up")[0], room[6].answer(choice, "red")[0]] == [409, 409]
    assert [room[1].answer(order, "double")[0], room[2].answer(choice, "blue")[0]] == [200, 200]
    assert [room[2].answer(choice, "blue")[0], room[2].answer(choice, "red")[0]] == [200, 409]
    enact = Client(staff, room[1].server).question("enact")
    assert room[1].answer(enact)[0] == 409
    done(staff, "enact")
    assert staff.game.prices == (30, 10, 10, 14, 10, 10)


def test_a_cards_worth_is_what_enacting_it_does_to_the_score(staff, serve):
    paths = party.started(staff)
    party.holding(staff, 1, "up", "cash")
    hand = party.Phone(serve(), paths[1]).call("/api/hand?card=up&card=cash")[1]
    worth = {card["id"]: card["worth"] for card in hand["cards"]}
    red = staff.game.player(1).holding.chips[0]
    party.play(staff, ("up", "cash"))
    (row,) = [row for row in staff.json("standings")["standings"] if row["player"] == 1]
    assert (worth["up"][0], worth["cash"][0], hand["pair"][0]) == (10 * red, 10, row["score"] - 100)
