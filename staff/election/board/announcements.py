"""What the MC must tell the room besides the script: corrections, contradictions, a levy, rulings, and doubts."""

from collections.abc import Iterator
from itertools import combinations

from msgspec.structs import replace

from staff.core.text import Text
from staff.election.board import news
from staff.election.board.show import FEW_SLIPS, Show
from staff.election.cards.base import Law
from staff.election.rules import bank
from staff.election.rules.lookahead import threatened_laws
from staff.election.rules.manual_cards import owed_cards
from staff.election.rules.owed_chips import owed_chips
from staff.election.rules.state import Game
from staff.election.rules.term import Term
from staff.election.views.loose_ends import chip_moves, owed_text
from staff.election.views.narration import describe, some_of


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


def end_laws(game: Game) -> list[Law]:
    """What a score sheet must take in. The tool cannot tell when a manual law acts, so those are among them."""
    return [law for law in game.laws if law.card.effect.scores_at_end or law.card.effect.manual]


def announcements(show: Show) -> Iterator[Text]:
    """The MC's standing notices, most pressing first. Each stays on the desk for as long as it is yielded."""
    game = show.game
    yield from _corrections(show)
    yield from _new_slips(show)
    yield from (Text("owed.for_mc", what=owed_text(game, each)) for each in owed_cards(game))
    if moves := chip_moves(game, owed_chips(game)):
        yield Text("owed.chips_for_mc", moves=moves)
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


def _corrections(show: Show) -> Iterator[Text]:
    """A ruling on its own is read out with its reason instead."""
    if not show.past.corrected:
        return
    moves = [Text("script.moved", colour=c, before=old, after=new) for c, (old, new) in news.moved_prices(show).items()]
    if moves:
        yield Text("script.prices_corrected", moves=moves)
    gone, new = news.changed_laws(show)
    yield from (Text("script.law_gone", law=card.wording) for card in gone)
    yield from (Text("script.law_back", law=card.wording) for card in new)


def _new_slips(show: Show) -> Iterator[Text]:
    game, changes = show.game, show.new_slips
    if terms := news.changed_term_total(show):
        yield Text("script.term_total", terms=terms)
    if show.has_many_new_slips:
        yield Text("script.many_slips", count=len(changes))
    elif changes:
        key = "sheet.say_new_terms" if game.setup.sheets else "script.new_slips"
        yield Text(key, players=some_of(game, [each.player for each in changes], FEW_SLIPS))


def _about_the_results(show: Show) -> Iterator[Text]:
    game, table = show.game, show.standings
    if show.stored.moment == show.times.moment and show.settings.cue != show.stored.cue:
        as_cued = replace(show, stored=replace(show.stored, top=show.stored.cued_top or show.stored.top))
        yield Text("script.places_changed" if as_cued.settings.cue == show.stored.cue else "script.stepped_back")
    for tied in table.ties():
        rank = table.of(tied[0]).rank or 0
        if rank <= show.stored.top:
            yield Text("script.still_tied", rank=rank, players=some_of(game, tied))
    if unranked := [row.player.number for row in table.rows if row.rank is None and row.player.remains]:
        yield Text("script.unranked", players=some_of(game, unranked))
