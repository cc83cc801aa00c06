"""An evening that passes through every scene of the board, for the layout tests and the screenshots."""

import time
from functools import partial
from itertools import cycle, islice

from msgspec.structs import replace

from staff.core.colours import Colour
from staff.core.text import Text
from staff.election.board import controls
from staff.election.board.show import Shot
from staff.election.cards.base import CardSpec
from staff.election.cards.procedure import USUAL
from staff.election.decks import built_in_deck
from staff.election.rules import enactment
from staff.election.rules import entries as e
from staff.election.rules.scoring import standings
from staff.election.setup.new_game import new_game
from staff.locale import say

LONG_NAMES = {
    "en": ("Maximiliana Featherstonehaugh-Cholmondeley", "Wolfeschlegelsteinhausenbergerdorff", "W" * 80),
    "ja": ("勅使河原 左衛門三郎", "クリストファー・アレクサンダー・モンゴメリー", "寿限無" * 26),
}
LONG_TEXT = {
    "en": "Everyone who is wearing a hat swaps seats, and then draws a chip. " * 6,
    "ja": "帽子をかぶった人は席を替えて、チップを1枚引く。" * 16,
}
CLOSE_CONTEST = (5, 5, 3, 1, 1)


def create(staff, players, language, awkward, chip_mode="dealt", term_size=5, added=()):
    """With `awkward`, every second name is very long, and so are two cards."""
    ordinary = cycle(say(Text("demo.names"), language).split("/"))
    long = cycle(LONG_NAMES[language])
    names = islice((next(long if awkward and seat % 2 == 0 else ordinary) for seat in range(players)), players)
    wordy = [CardSpec("long-card-id", "lasting manual", 9, "", "T" * 80, LONG_TEXT[language])]
    wordy += [CardSpec("all", "red +900, yellow -900, green x9, blue +1, white +1, pink +1", 9)]
    deck = [*(replace(card, copies=card.copies * 3) for card in built_in_deck(players)), *(wordy if awkward else [])]
    entrants = [e.Entrant(number, name) for number, name in enumerate(names, start=1)]
    house = e.HouseRules(term_size=term_size)
    staff.game_file.create(
        new_game(entrants, seed=7, house=house, language=language, chip_mode=chip_mode, deck=[*deck, *added])
    )


def _put_up(staff, age, scene, part=0):
    """`age` is how many seconds ago the picture came up. A board plays its entrance only if that is hardly any."""
    staff.stage(lambda show: controls.cued(show, Shot(scene, part), time.time() - age))
    return f"{scene}-{part}" if part and scene == "ballots" else scene


def scenes(staff, awkward, age=12):
    """Play the evening, putting up each kind of picture in turn and giving its name."""
    put_up = partial(_put_up, staff, age)
    yield put_up("lobby", 2)
    game = staff.play_bots(lambda game: game.phase == "between" and game.term_number == game.term_total - 3)
    reforms = [law.card.id for law in game.laws if law.card.effect.reformed(USUAL) != USUAL]
    game = staff.record(*(e.Abolish("for the usual election", card) for card in reforms))
    term, candidates = game.term_number + 1, game.upcoming[0]
    staff.record(e.OpenTerm(term, candidates))
    yield put_up("call")

    hands = [("11", "84"), ("8", "51"), ("94", "63"), ("35", "9"), ("72", "46"), ("7", "22")]
    if awkward:
        hands[0] = ("all", "long-card-id")
        staff.record(*(e.AllowCard("the bots may have used it up", card) for card in hands[0]))
    staff.record(*(e.Pledge(term, player, cards) for player, cards in zip(candidates, hands, strict=False)))
    yield put_up("speeches", candidates[0])
    yield put_up("speeches") + "-all"
    yield put_up("ballots")
    yield put_up("ballots", 1)

    spare = len(game.present) - len(candidates) - sum(CLOSE_CONTEST)
    staff.count(*(votes + spare // 2 for votes in CLOSE_CONTEST[:2]), *CLOSE_CONTEST[2:4], 1 + spare % 2)
    yield put_up("count") + "-tie"
    game = staff.record(e.Janken(term, candidates[:2]))
    yield put_up("count")
    game = staff.record(enactment.plan(game)[0])
    last = len(game.terms[-1].steps) - 1
    yield put_up("enactment", last - 1)
    yield put_up("enactment", last) + "-law"
    yield put_up("standings")

    game = staff.record(e.EndEarly())
    holdings = [e.CountChips(player.number, player.holding.chips) for player in game.remaining]
    staff.game_file.ledger.enter(lambda _: holdings[::2])
    yield put_up("tally")

    # The second and third are made level, so that a tiebreak is named.
    staff.game_file.ledger.enter(lambda _: holdings[1::2])
    second, third = standings(staff.game).ranked[1:3]
    if second.score != third.score:
        staff.record(e.Adjust("level", third.player.number, e.Goods(points=second.score - third.score)))
    staff.record(e.Finish())
    yield put_up("curtain")
    yield put_up("sweep")
    yield put_up("place", 2)
    yield put_up("place", 1) + "-winner"
    yield put_up("podium")


def uncounted_scenes(staff, age=12):
    """A game with counted chips that ends early without counting them: a crowded stage, a levy, a freeze and ties."""
    put_up = partial(_put_up, staff, age)
    candidates = (1, 2, 3, 4, 5, 6)
    hands = [("7", "71"), ("8", "81"), ("91", "8"), ("7", "79"), ("82", "92"), ("11", "61")]
    staff.record(e.OpenTerm(1, candidates), *(e.Pledge(1, *hand) for hand in zip(candidates, hands, strict=True)))
    yield put_up("ballots")
    yield put_up("speeches", 2)
    staff.record(e.Count(1, candidates, (4, 0, 0, 4, 1, 1), accepted=True), e.Janken(1, (1, 4)))
    staff.record(enactment.plan(staff.game)[0], e.Levy(2))
    yield put_up("enactment")
    staff.stage(controls.freeze)
    yield put_up("standings")
    yield from _reformed_term(staff, age)
    staff.record(e.EndEarly(), e.Finish(accepted=True))
    yield put_up("place", 5)
    yield put_up("place", 1)
    yield put_up("podium")
    staff.stage(partial(controls.set_top, places=2))
    yield put_up("sweep")


def _reformed_term(staff, age):
    """Payouts, a price held by law, and the call to an election that two laws have changed."""
    put_up = partial(_put_up, staff, age)
    staff.play(("97", "99"), ("57", "61"))
    yield put_up("enactment", 1) + "-payout"
    staff.open(("21", "70"), ("47", "60"))
    yield put_up("call")
    yield put_up("speeches", 1) + "-held"
    game = staff.record(enactment.plan(staff.count())[0])
    yield put_up("enactment", len(game.terms[-1].steps) - 2) + "-held"


def crowded_scenes(staff, age=12):
    """Ten candidates with the deck's wordiest cards, every kind of question, news, and every law for the end."""
    put_up = partial(_put_up, staff, age)
    game = staff.game
    language, ending = game.setup.language, [card.id for card in game.deck.values() if card.effect.scores_at_end]
    wordiest = sorted(game.deck, key=lambda card: -len(game.card(card).wording.worded(language)))
    for four in zip(*[iter([*ending, *ending][:12])] * 4, strict=True):
        staff.open(four[:2], four[2:], game.upcoming[0])
        game = staff.record(enactment.plan(staff.count())[0])
    term, candidates = game.term_number + 1, game.upcoming[0]
    staff.record(e.OpenTerm(term, candidates))
    yield put_up("call")

    cards = ["47", "48", "50", "7", *wordiest[:16]]
    staff.game_file.enter(lambda _: [e.AllowCard("for the test", card) for card in cards])
    staff.game_file.enter(
        lambda _: [e.Pledge(term, p, tuple(cards[2 * n : 2 * n + 2])) for n, p in enumerate(candidates)]
    )
    yield put_up("ballots")
    later = game.upcoming[1:]
    staff.record(e.SetPrice("misread", Colour.RED, 1234), e.Reschedule(term + 1, (*later[1:], later[0])))
    yield put_up("speeches", candidates[-1]) + "-news"
    yield put_up("speeches") + "-all"
    staff.count()
    yield put_up("count")
    yield put_up("count", 1) + "-questions"

    choices = [("47", "red"), ("48", "red"), ("50", "blue"), ("7", staff.game.laws[0].card.id)]
    staff.record(enactment.plan(staff.game, choices=choices)[0])
    yield put_up("standings")
    staff.record(e.EndEarly(), e.SetPrice("misread", Colour.BLUE, 7))
    yield put_up("tally")
    staff.game_file.enter(lambda game: [e.CountChips(p.number, (p.number, 1, 2, 3, 4, 5)) for p in game.remaining])
    staff.record(e.Finish())
    yield put_up("place", 1)


_DESIGNED = {
    "three": "elections: three winners",
    "levy": "everyone loses 1 red, backers cash +5, proposer draws 2",
    "pick": "chosen = dearest, proposer loses 9 chosen",
    "poor": "at end: if fewest chips then +30",
}
FLAVOUR = {"en": "Nobody has ever lost an election by promising this. ", "ja": "これを公約して落選した者はいない。"}


def designed_deck(language, awkward):
    flavour = (FLAVOUR[language] * 12)[:200] if awkward else FLAVOUR[language]
    return [CardSpec(card, effect, 9, flavour=flavour) for card, effect in _DESIGNED.items()]


def designed_scenes(staff, age=12):
    """A designer's cards: flavour, three winners with two ties and a choice each, and payouts to crowds."""
    put_up = partial(_put_up, staff, age)
    staff.play(("three", "poor"), ("1", "2"))
    staff.open(("levy", "pick"), ("pick", "poor"))
    staff.record(e.Pledge(2, 3, ("pick", "11")))
    yield put_up("speeches", 1)
    staff.count(5, 5, 2, 2, 1)
    staff.record(e.Janken(2, (1, 2)))
    yield put_up("count") + "-tie"
    staff.record(e.Janken(2, (3, 4)))
    yield put_up("count")
    yield put_up("count", 1) + "-questions"
    staff.record(e.NameBackers(2, tuple(range(6, 18))))
    staff.record(enactment.plan(staff.game, choices=[("pick", "pink")] * 3)[0])
    yield put_up("enactment", 4) + "-crowds"
    yield put_up("enactment", 5) + "-loss"
