"""What the MC must tell the room besides the script: contradictions, a levy, rulings, and doubts about the results."""

from collections.abc import Iterator
from itertools import combinations

from staff.election import bank
from staff.election.foresight import threatened_laws
from staff.election.state import Game, Term
from staff.text import Text
from staff.views.narration import describe, some_of
from staff.views.show import Show


def clashes(game: Game, term: Term) -> Iterator[Text]:
    """Contradictions, in words that can be read out before the vote."""
    cards = [game.card(card) for card in dict.fromkeys(card for cards in term.pledges.values() for card in cards)]
    laws_to_be = [card for card in cards if card.effect.lasting]
    for card in laws_to_be:
        for law in threatened_laws(game, card):
            if law.card == card:
                yield Text("script.renewal", card=card.wording)
            else:
                yield Text("script.contradiction", card=card.wording, law=law.card.wording)
    for first, second in combinations(laws_to_be, 2):
        if game.contradict(first, second):
            yield Text("script.rivals", first=first.wording, second=second.wording)


def latest_levy(game: Game) -> int | None:
    """The chips to give back, if a levy has been called since the latest term opened."""
    levies = [each for each in game.transfers if each.kind == "levy" and each.term == game.term_number]
    return sum(levy.each for levy in levies) if levies and not game.finished else None


def announcements(show: Show) -> Iterator[Text]:
    game = show.game
    if game.phase == "campaign":
        yield from clashes(game, game.terms[-1])
    if each := latest_levy(game):
        yield Text("script.levy_now", each=each)
    elif short := bank.shortage(game):
        yield Text("script.bank_low", each=short.levy)
    if game.finished:
        yield from _about_the_results(show)
    else:
        yield from (describe(ruling, game) for term, ruling in game.rulings if term == game.term_number)


def _about_the_results(show: Show) -> Iterator[Text]:
    game, table = show.game, show.standings
    if show.stored.moment == show.times.moment and show.stage.cue != show.stored.cue:
        yield Text("script.stepped_back")
    for tied in table.ties():
        rank = table.of(tied[0]).rank or 0
        if rank <= show.stored.top:
            yield Text("script.still_tied", rank=rank, players=some_of(game, tied))
    if unranked := [row.player.number for row in table.rows if row.rank is None and row.player.remains]:
        yield Text("script.unranked", players=some_of(game, unranked))
