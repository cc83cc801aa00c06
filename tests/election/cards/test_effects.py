from staff.core.text import LANGUAGES, Refusal
from staff.election.cards.base import CardSpec
from staff.election.cards.notation import make_card
from staff.election.decks import built_in_deck
from staff.election.rules import bank, enactment, wants
from staff.election.rules import entries as e
from staff.election.rules.referee import enter
from staff.election.rules.scoring import standings
from staff.election.views.explanation import score_lines
from staff.locale import say
from tests.support.fuzzing import CONTROL, mutated, rounds
from tests.support.games import DECK, counted, new, opened

GOOD = [card.effect.replace(",", " ,").replace(":", " :").split() for card in (*built_in_deck(20), *DECK)]
VOCABULARY = sorted(
    {word for effect in GOOD for word in effect} | {"赤", "winners", "get", "chips", "<=", "x-9999", "/9999"}
)


ALIKE = (
    ("red", "white", "blue", "dearest", "cheapest", "chosen", "all", "others", "chips", "colours", "wins"),
    ("+0", "+2", "+3", "+5", "+10", "-2", "-9999", "x2", "x-9999", "/2", "/9999"),
    ("proposer", "winners", "losers"),
    ("=", "<=", ">="),
)


def a_variation(rng):
    """One or two good effects in a list, with some words changed for others of their kind."""
    words = [*rng.choice(GOOD), *([",", *rng.choice(GOOD)] if rng.random() < 0.3 else [])]
    return [rng.choice([word, rng.choice(next((kind for kind in ALIKE if word in kind), [word]))]) for word in words]


def played_twice(spec):
    game = new(dealt=True, deck=(*DECK, spec), repeal="any")
    for _ in range(2):
        game = counted(opened(game, (spec.id, "floor"), ("baron", spec.id)))
        while not isinstance(want := wants.wanted(game), wants.WantEnact):
            if isinstance(want, wants.WantOption):
                game = enter(game, e.PickOption(game.term_number, want.choice.card.id, list(want.choice.options)[-1]))
            else:
                game = enter(game, e.PickOrder(game.term_number, want.player, swapped=True))
        game = enter(game, enactment.plan(game)[0])
    return game


def test_any_effect_is_refused_in_a_line_or_can_be_worded_and_played():
    accepted, refusals = set(), set()
    for rng in rounds(3000):
        spec = CardSpec("new", rng.choice([" ", " ", ""]).join(mutated(rng, a_variation(rng), VOCABULARY)), copies=99)
        try:
            card = make_card(spec)
            assert all("{" not in words and "None" not in words for words in card.wording), spec
            if card.effect not in accepted:
                accepted.add(card.effect)
                game = played_twice(spec)
                row = standings(game).of(1)
                assert row.score == sum(line.points for line in score_lines(game, row.player)), spec
                assert bank.chips_needed(20, 8, [spec], e.HouseRules()) >= 100
        except Refusal as refusal:
            refusals.add(refusal.key)
            assert not any(
                CONTROL.search(said := say(refusal.text, language)) or len(said) > 300 for language in LANGUAGES
            )
    assert len(accepted) > 150
    assert {"notation.unexpected", "notation.ends_early", "notation.too_long"} <= refusals
