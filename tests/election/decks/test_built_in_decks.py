import random
import re
from collections import Counter

import pytest

from staff.core.colours import Colour
from staff.election.bots.players import Bots
from staff.election.cards.base import CardSpec
from staff.election.cards.notation import make_card, parse_effect
from staff.election.decks import DECKS, built_in_deck
from staff.election.decks.balance import favours_no_colour
from staff.election.rules import entries as e
from staff.election.rules import referee, wants
from staff.election.rules.scoring import leaders, standings
from staff.election.views.deck import deck_advice
from tests.support import reader
from tests.support.games import DECK, counted, enacted, laws, new, opened, played

CARDS = {f"{name} {spec.id}": make_card(spec) for name in DECKS for spec in built_in_deck(20, name)}
PRICES = (7, -3, 21, 12, 33, 2)
GREEN = 2


def table_with(card):
    """Uneven prices, holdings and cash, so that every part of a wording makes a difference to someone."""
    rng = random.Random(1)
    holdings = {number: [rng.choice((0, 1, 1, 2, 3, 5)) for _ in Colour] for number in range(1, 21)}
    cash = {number: 7 * (number % 4) - 6 for number in holdings}
    game = referee.enter(
        new(deck=(*DECK, card.spec, CardSpec("jolt", "all x3, red -40", 2))),
        *(e.SetPrice("set", colour, PRICES[colour]) for colour in Colour),
        *(e.CountChips(number, tuple(chips)) for number, chips in holdings.items()),
        *(e.Adjust("set", number, e.Goods(cash=amount)) for number, amount in cash.items()),
    )
    return game, {"prices": list(PRICES), "chips": holdings, "cash": cash}


# The wild deck is made of the parts that `test_house_cards.py` holds to another scorer.
@pytest.mark.parametrize("name", [name for name in CARDS if not name.startswith("wild")])
def test_a_card_does_just_what_its_wording_says(name):
    card = CARDS[name]
    game, room = table_with(card)
    lead, _, rest = card.wording.en.lower().removesuffix(" (ties all count)").rpartition(": ")
    game = played(game, ("idle", card.id), choices=[(card.id, "green")] if "picks" in lead else ())
    bonuses = dict.fromkeys(room["chips"], 0)
    assert laws(game) == [card.id] * bool(re.match("each term|at the end|from |now ", lead or rest))

    if lead == "at the end":
        bonuses = {player: reader.end_points(rest, room, player, wins=int(player <= 2)) for player in bonuses}
        assert len(set(bonuses.values())) > 1
    elif found := re.fullmatch(r"everyone who voted for a winner draws (\d+) chip", rest):
        assert played(game).transfers[-1].each == int(found[1])
    elif lead == "each term":
        game = played(game)
        reader.carry_out(rest, room, None)
    elif found := re.fullmatch(rf"(?:now and )?from now on, (?:the price of )?{reader.WHICH} (.*?) ?(\d*)", rest):
        limit = {"is worth at least": max, "is worth at most": min, "cannot change": None}[found[2]]
        held = reader.colours(found[1], PRICES)
        before = [limit(price, int(found[3])) if limit else price for price in PRICES]
        assert list(game.prices) == before
        game = played(game, ("idle", "jolt"))
        for colour, price in enumerate(before):
            free = price * 3 - 40 * (colour == Colour.RED)
            room["prices"][colour] = free if colour not in held else limit(free, int(found[3])) if limit else price
    elif rest.startswith(("repeal", "from ")):
        assert HOW_TO_TELL[rest](game, card)
    else:
        reader.carry_out(rest, room, GREEN)

    assert list(game.prices) == room["prices"]
    for row in standings(game).rows:
        player = row.player.number
        expected = room["chips"][player], room["cash"][player], bonuses[player]
        assert (list(row.player.holding.chips), row.cash, row.bonus) == expected


def laws_left(game, card, choices=()):
    game = referee.enter(played(game, ("noblue", "drift")), e.AllowCard("again", card.id))
    return laws(played(game, ("idle", card.id), choices=choices))


HOW_TO_TELL = {
    "repeal one law of the proposer's choice": lambda game, card: (
        laws_left(game, card, [(card.id, "drift")]) == ["noblue"]
    ),
    "repeal every law": lambda game, card: laws_left(game, card) == [],
    "from now on, players may trade chips and cash": lambda game, _: referee.enter(
        game, e.Trade("x", 1, 2, e.Goods(cash=1), e.Goods())
    ),
    "from the next election, only first place is elected": lambda game, _: played(game).terms[-1].winners == (1,),
    "from the next election, candidates vote too, even for themselves": lambda game, _: (
        len(played(game).terms[-1].voters) == 20
    ),
    "from the next election, speeches are half as long": lambda game, _: opened(game).speech_seconds == 30,
}


def test_the_japanese_wording_has_the_same_numbers_and_colours_as_the_english():
    in_words = {"one ": "1 ", "six ": "6 ", "no ": "0 ", "first place": "1 1", "picks a": "1", "is doubled": "2"}
    for card in CARDS.values():
        english, japanese = card.wording.en.lower(), re.sub("1[枚回票]につき", "", card.wording.ja)
        # Japanese gives a move as a signed figure, once for all the colours that share it.
        english = re.sub(r"(up|down) (?=\d)", lambda move: "+" if move[1] == "up" else "-", english)
        japanese = re.sub(r"([\w・]+)は([＋−]\d+)", lambda run: run[1] + run[2] * (run[1].count("・") + 1), japanese)
        japanese = japanese.replace("＋", "+").replace("−", "-").replace("2分の1", "2")
        for words, digits in in_words.items():
            english = re.sub(rf"\b{words}", digits, english)
        assert sorted(re.findall(r"[+-]?\d+", english)) == sorted(re.findall(r"[+-]?\d+", japanese)), card.id
        assert [c for c in Colour if c.key in english] == [c for c in Colour if c.worded("ja") in japanese], card.id
        for word, same in (("dearest", "一番高い"), ("cheapest", "一番安い")):
            assert (word in english) == (same in japanese), card.id


@pytest.mark.parametrize("name", DECKS)
def test_every_card_has_a_short_number_and_two_titles_and_draws_no_advice(name):
    deck = built_in_deck(30, name)
    assert len({card.id for card in deck}) == len(deck)
    assert all(len(card.id) <= 2 and card.title.isascii() and not card.title_ja.isascii() for card in deck)
    assert not any(make_card(card).effect.manual for card in deck)
    for_paper = ["deck.whole_room", "deck.names_backers", "reckoning.asks_the_room", "reckoning.shows_votes"]
    assert [each.key for each in deck_advice(deck, 30)] == for_paper * (name == "wild")


def test_the_wild_deck_has_every_part():
    effects = " ".join(card.effect for card in built_in_deck(20, "wild"))
    parts = ("richest", "poorest", "holders of", "own backers", " per ", " pays ", "random", "if price", "terms:")
    assert [part for part in parts if part not in effects] == []


def test_the_standard_deck_has_forty_ideas_and_the_rulebooks_six_cards():
    deck = built_in_deck(20)
    assert len({re.sub("|".join(reader.NAMES), "colour", card.effect) for card in deck}) >= 40
    six = [
        "red +2, white -2",
        "at end: if blue = 0 then +15",
        "each term: backers draw 1",
        "repeal",
        "red +10",
        "red = 0",
    ]
    assert set(map(parse_effect, six)) <= {parse_effect(card.effect) for card in deck}


@pytest.mark.parametrize("name", DECKS)
@pytest.mark.parametrize("players", [10, 20, 23, 30, 60, 1000])
def test_a_deck_deals_a_dozen_each_and_is_the_same_with_its_colours_rotated(name, players):
    deck = built_in_deck(players, name)
    assert sum(card.copies for card in deck) == 12 * players
    following = dict(zip(reader.NAMES, [*reader.NAMES[1:], "red"], strict=True))

    def cards(rename):
        def parts(text):
            text = re.sub("|".join(reader.NAMES), lambda word: rename(word[0]), text)
            return frozenset(text.split() if text.startswith("swap") else text.split(", "))

        return Counter((parts(card.effect), parts(card.topic), card.copies) for card in deck)

    assert cards(following.get) == cards(str)
    assert favours_no_colour(deck)
    assert not favours_no_colour([*deck, CardSpec("x", "red +1")])


@pytest.mark.parametrize("players", [20, 30, 60])
def test_the_mix_is_kept_at_any_head_count(players):
    def shares(deck):
        kinds = Counter()
        for card in deck:
            kinds[type(parse_effect(card.effect))] += card.copies / sum(each.copies for each in deck)
        return kinds

    large = shares(built_in_deck(1000))
    assert shares(built_in_deck(players)) == pytest.approx(large, abs=0.045)


def test_the_simple_deck_asks_for_nothing_but_pledges_and_counts():
    rng, deck = random.Random(1), built_in_deck(1000, "simple")
    game = new(deck=deck, dealt=True)
    for _ in range(100):
        first, second = (tuple(card.id for card in rng.choices(deck, k=2)) for _ in range(2))
        game = counted(opened(game, first, second))
        assert isinstance(wants.wanted(game), wants.WantEnact)
        game = enacted(game)
    assert (game.transfers, {row.certainty for row in standings(game).rows}) == ((), {"exact"})
    assert all(sum(player.holding.chips) == 10 for player in game.remaining)


def test_the_standard_deck_plays_to_the_last_term_with_no_holding_known():
    game = new(deck=built_in_deck(20))
    bots = Bots(game, seed=1, thinkers=())
    while game.phase != "tally":
        game = referee.enter(game, bots.next_entry(game))
    assert {player.holding.chips for player in game.remaining} == {None}


def test_the_quick_way_to_find_the_leaders_agrees_with_the_standings():
    for seed in range(5):
        game = new(dealt=True, deck=built_in_deck(20))
        bots = Bots(game, seed)
        while entry := bots.next_entry(game):
            game = referee.enter(game, entry)
            assert leaders(game) == tuple(row.player.number for row in standings(game).rows if row.rank == 1)
