"""An evening that passes through every scene of the board, for the layout tests and the screenshots."""

import time
from functools import partial
from itertools import cycle, islice

from msgspec.structs import replace

from staff.election import enactment
from staff.election import entries as e
from staff.election.cards.base import CardSpec
from staff.election.decks import built_in_deck
from staff.election.scoring import standings
from staff.election.setup import new_game
from staff.locale import say
from staff.text import Text
from staff.views import controls
from staff.views.show import Shot

LONG_NAMES = {
    "en": ("Maximiliana Featherstonehaugh-Cholmondeley", "Wolfeschlegelsteinhausenbergerdorff", "W" * 80),
    "ja": ("勅使河原 左衛門三郎", "クリストファー・アレクサンダー・モンゴメリー", "寿限無" * 26),
}
LONG_TEXT = {
    "en": "Everyone who is wearing a hat swaps seats, and then draws a chip. " * 6,
    "ja": "帽子をかぶった人は席を替えて、チップを1枚引く。" * 16,
}
CLOSE_CONTEST = (5, 5, 3, 1, 1)


def create(staff, players, language, awkward, chip_mode="dealt"):
    """With `awkward`, every second name is very long, and so are two cards."""
    ordinary = cycle(say(Text("demo.names"), language).split("/"))
    long = cycle(LONG_NAMES[language])
    names = islice((next(long if awkward and seat % 2 == 0 else ordinary) for seat in range(players)), players)
    wordy = [CardSpec("long-card-id", "lasting manual", 9, "", "T" * 80, LONG_TEXT[language])]
    wordy += [CardSpec("all", "red +900, yellow -900, green x9, blue +1, white +1, pink +1", 9)]
    deck = [*(replace(card, copies=card.copies * 3) for card in built_in_deck(players)), *(wordy if awkward else [])]
    entrants = [e.Entrant(number, name) for number, name in enumerate(names, start=1)]
    house = e.HouseRules()
    staff.desk.create(new_game(entrants, seed=7, house=house, language=language, chip_mode=chip_mode, deck=deck))


def _put_up(staff, scene, part=0):
    staff.stage(lambda show: controls.cued(show, Shot(scene, part), time.time() - 12))
    return f"{scene}-{part}" if part and scene == "ballots" else scene


def scenes(staff, awkward):
    """Play the evening, putting up each kind of picture in turn and giving its name."""
    put_up = partial(_put_up, staff)
    yield put_up("lobby", 2)
    game = staff.play_bots(lambda game: game.phase == "between" and game.term_number == game.term_total - 3)
    term, candidates = game.term_number + 1, game.upcoming[0]
    staff.record(e.OpenTerm(term, candidates))
    yield put_up("call")

    hands = [("11", "84"), ("2", "51"), ("94", "63"), ("35", "4"), ("72", "46"), ("1", "22")]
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
    staff.desk.ledger.enter(lambda _: holdings[::2])
    yield put_up("tally")

    # The second and third are made level, so that a tiebreak is named.
    staff.desk.ledger.enter(lambda _: holdings[1::2])
    second, third = standings(staff.game).ranked[1:3]
    if second.score != third.score:
        staff.record(e.Adjust("level", third.player.number, e.Goods(points=second.score - third.score)))
    staff.record(e.Finish())
    yield put_up("curtain")
    yield put_up("sweep")
    yield put_up("place", 2)
    yield put_up("place", 1) + "-winner"
    yield put_up("podium")


def uncounted_scenes(staff):
    """A game with counted chips that ends early without counting them: a crowded stage, a levy, a freeze and ties."""
    put_up = partial(_put_up, staff)
    candidates = (1, 2, 3, 4, 5, 6)
    hands = [("1", "71"), ("2", "81"), ("91", "2"), ("1", "5"), ("82", "92"), ("11", "61")]
    staff.record(e.OpenTerm(1, candidates), *(e.Pledge(1, *hand) for hand in zip(candidates, hands, strict=True)))
    yield put_up("ballots")
    yield put_up("speeches", 2)
    staff.record(e.Count(1, candidates, (4, 0, 0, 4, 1, 1), accepted=True), e.Janken(1, (1, 4)))
    staff.record(enactment.plan(staff.game)[0], e.Levy(2))
    yield put_up("enactment")
    staff.stage(controls.freeze)
    yield put_up("standings")
    staff.record(e.EndEarly(), e.Finish(accepted=True))
    yield put_up("place", 5)
    yield put_up("place", 1)
    yield put_up("podium")
    staff.stage(partial(controls.set_top, places=2))
    yield put_up("sweep")
