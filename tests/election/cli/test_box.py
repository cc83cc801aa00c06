"""Dealt hands, a box that serves again, and a deck that extends another."""

from collections import Counter

import pytest

from staff.election.decks import built_in_deck
from staff.election.decks.balance import favours_no_colour
from staff.election.game_file import ElectionFile
from tests.support.commands import done
from tests.support.games import FURTHER


def setup_of(staff, name):
    return ElectionFile(staff.folder / name).read().setup


def copies(deck):
    return Counter({card.id: card.copies for card in deck})


def test_dealt_hands_share_out_the_deck_and_catch_a_mistyped_card(staff):
    done(staff, "new --players 20 --seed 1 --hands dealt")
    hands = staff.json("hands")["hands"]
    assert [len(hand) for hand in hands.values()] == [12] * 20
    assert Counter(card for hand in hands.values() for card in hand) == copies(built_in_deck(20))
    done(staff, "term open")
    player = staff.game.terms[0].candidates[0]
    hand = hands[str(player)]
    other = next(card for card in staff.game.deck if card not in hand)
    assert f"`staff rule allow {other}`" in staff.refuses("pledge", player, hand[0], other)
    staff("pledge", player, *hand[:2])
    assert staff.json("hands")["hands"][str(player)] == hand[2:]
    staff("rule", "allow", other, "--reason", "swapped")
    staff("pledge", player, hand[0], other)
    assert staff.json("hands")["hands"][str(player)] == hand[1:]


def test_a_latecomer_gets_undealt_cards_while_they_last_and_undo_takes_them_back(staff):
    (staff.folder / "deck.csv").write_text("id,effect,copies\na,red +1,50\nb,blue +1,15\n")
    done(staff, "new --players 10 --hands dealt --deck deck.csv")
    assert "The cards of #11 Kai" in done(staff, "join Kai")
    hands = staff.json("hands")["hands"]
    assert [len(hand) for hand in hands.values()] == [6] * 11
    assert Counter(card for hand in hands.values() for card in hand) >= Counter(a=50, b=15)
    done(staff, "undo")
    assert len(staff.json("hands")["hands"]) == 10


def test_one_box_serves_34_then_24_then_40(staff):
    staff(*["--game", "a.staff", "new", "--players", "34", "--lang", "ja", "--start-price", "12", "--repeal", "any"])
    staff(*["--game", "b.staff", "new", "--like", "a.staff", "--players", "24"])
    assert "just the 72 to add" in staff(
        *["--game", "c.staff", "new", "--like", "b.staff", "--players", "40", "--lang", "en", "--repeal", "law"]
    )
    first, smaller, larger = (setup_of(staff, f"{name}.staff") for name in "abc")
    assert (smaller.deck, smaller.house, smaller.language) == (first.deck, first.house, "ja")
    assert (larger.house.opening_price, larger.house.repeal, larger.language) == (12, "law", "en")
    assert copies(larger.deck) >= copies(first.deck) == Counter(dict(larger.in_box))
    assert copies(larger.deck).total() == 40 * 12
    assert favours_no_colour(larger.deck)


def test_a_small_deck_is_topped_up_to_the_same_hands_and_another_deck_outranks_the_box(staff):
    (staff.folder / "deck.csv").write_text("id,effect,copies\na,red +1,40\nb,repeal,10\nc,red x2,0\n")
    staff(*["--game", "a.staff", "new", "--players", "10", "--deck", "deck.csv"])
    staff(*["--game", "b.staff", "new", "--players", "20", "--like", "a.staff"])
    assert copies(setup_of(staff, "b.staff").deck) == Counter(a=80, b=20)
    done(staff, "new --players 20 --like a.staff --deck simple")
    assert (staff.game.setup.deck, staff.game.setup.in_box) == (built_in_deck(20, "simple"), ())


@pytest.mark.parametrize("like", ["none.staff", "bus.staff", "notes.txt", "."])
def test_like_refuses_what_is_no_election(staff, like):
    staff(*["--game", "bus.staff", "bus", "new", "Ann", "Bo"])
    (staff.folder / "notes.txt").write_text("hello")
    assert like in staff.refuses("new", "--players", 20, "--like", like)


def test_a_file_extends_a_built_in_deck_on_paper_and_without(staff):
    rows = "id,effect,copies,flavour\n101,everyone cash +1,3,Tax refund\n7,repeal,0,\n1,{},2,Hello\n"
    (staff.folder / "more.csv").write_text(rows.format(f'"{built_in_deck(30)[0].effect}"'))
    expected = copies(built_in_deck(30))
    expected["101"], expected["7"], expected["1"] = 3, 0, 2
    staff(*["--game", "paper.staff", "new", "--players", "30", "--deck", "standard+more.csv"])
    done(staff, "new --paperless --bots 30 --deck +more.csv")
    done(staff, "start")
    for deck in (setup_of(staff, "paper.staff").deck, staff.game.setup.deck):
        assert copies(deck) == expected
        assert (deck[0].title, deck[0].flavour) == (built_in_deck(30)[0].title, "Hello")
    assert staff.json("deck", "list", "101")["cards"][0]["flavour"] == {"en": "Tax refund", "ja": "Tax refund"}
    staff(*["--game", "next.staff", "new", "--players", "30", "--like", "paper.staff", "--deck", "+more.csv"])
    assert copies(setup_of(staff, "next.staff").deck) == expected


def test_an_extension_cannot_give_a_printed_number_another_effect(staff):
    (staff.folder / "more.csv").write_text("id,effect\n11,everyone cash +1\n")
    assert "from 101" in staff.refuses("new", "--players", 20, "--deck", "+more.csv")


def test_deck_check_names_the_cards_that_hold_up_a_room(staff):
    effects = ("everyone gets 1 red", "backers cash +5", "everyone cash +5", "at end: if most chips then +1")
    (staff.folder / "deck.csv").write_text("id,effect\n" + "".join(f"c{n},{e}\n" for n, e in enumerate(effects)))
    warnings = [line for line in done(staff, "deck check deck.csv").splitlines() if "hold up the room" in line]
    assert [[f"c{n}" in line for n in range(4)] for line in warnings] == [[1, 0, 0, 0], [0, 1, 0, 0]]


@pytest.mark.long
def test_bots_rehearse_every_further_effect(staff):
    rows = "".join(f'{101 + n},"{effect}",12\n' for n, effect in enumerate(FURTHER))
    (staff.folder / "more.csv").write_text(f"id,effect,copies\n{rows}")
    done(staff, "rehearse --players 20 --games 10 --seed 1 --deck simple+more.csv")
    assert "Everyone who voted for a winner gets 5 cash" in (staff.folder / "rehearsal.html").read_text("utf-8")


def test_the_console_shows_a_dealt_hand_and_searches_only_it(staff, terminal):
    done(staff, "new --players 20 --seed 1 --hands dealt", "term open")
    game = staff.game
    hand = game.dealt[game.terms[0].candidates[0]]
    laws = {card for card in hand if game.card(card).spec.effect.startswith("each term")}
    assert laws
    terminal("run").shows(", ".join(hand[:6])).type("each term").shows(f"with these words: {len(laws)}.")
