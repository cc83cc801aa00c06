"""The evening's records. One that the game cannot support is left out, and of equals the earliest is taken."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from staff.core.colours import Colour
from staff.core.text import Text
from staff.election.exports.chronicle import Chronicle
from staff.election.rules.term import Term
from staff.election.views.narration import some_of

_NAMES_SHOWN = 3


class Highlight(NamedTuple):
    label: Text
    value: object
    detail: Text


def highlights(evening: Chronicle) -> list[Highlight]:
    finders = (_closest_race, _landslide, _swing, _oldest_law, _lead_changes, _favourite)
    return [found for find in finders if (found := find(evening))]


def _contests(evening: Chronicle) -> Iterator[tuple[Term, Mapping[int, int]]]:
    """The terms that the votes decided and that somebody lost."""
    for term in evening.game.terms:
        decided = not term.named_winners and 0 < len(term.winners) < len(term.candidates)
        if decided and term.votes and any(term.votes.values()):
            yield term, term.votes


def _closest_race(evening: Chronicle) -> Highlight | None:
    races = []
    for term, votes in _contests(evening):
        last, loser = term.winners[-1], max((p for p in votes if p not in term.winners), key=votes.__getitem__)
        races.append((votes[last] - votes[loser], term.number, last, loser, votes))
    if not races:
        return None
    margin, number, last, loser, votes = min(races)
    winner, other = evening.game.people((last, loser))
    facts = {"term": number, "winner": winner.name, "loser": other.name, "own": votes[last]}
    if not margin:
        return Highlight(Text("story.closest"), Text("story.dead_heat"), Text("story.closest_janken", **facts))
    detail = Text("story.closest_detail", theirs=votes[loser], **facts)
    return Highlight(Text("story.closest"), Text("story.by_votes", votes=margin), detail)


def _landslide(evening: Chronicle) -> Highlight | None:
    wins = [(term, votes[term.winners[0]], sum(votes.values())) for term, votes in _contests(evening)]
    if not wins:
        return None
    term, votes, total = max(wins, key=lambda win: win[1] / win[2])
    name = evening.game.player(term.winners[0]).name
    detail = Text("story.landslide_detail", term=term.number, winner=name, votes=votes, total=total)
    return Highlight(Text("story.landslide" if 2 * votes > total else "story.best_win"), f"{votes / total:.0%}", detail)


def _swing(evening: Chronicle) -> Highlight | None:
    moves = [
        (term, colour, before[colour], after[colour])
        for term, (before, after) in enumerate(pairwise(evening.prices), start=1)
        for colour in Colour
        if before[colour] != after[colour]
    ]
    if not moves:
        return None
    term, colour, old, new = max(moves, key=lambda move: abs(move[3] - move[2]))
    detail = Text("story.swing_detail", term=term, colour=colour, before=old, after=new)
    return Highlight(Text("story.swing"), f"{new - old:+}".replace("-", "−"), detail)


def _oldest_law(evening: Chronicle) -> Highlight | None:
    spell = max(evening.laws, key=evening.terms_in_force, default=None)
    if spell is None or not evening.terms_in_force(spell):
        return None
    facts = {
        "name": evening.game.player(spell.law.proposer).name,
        "term": spell.since,
        "law": spell.law.card.titled,
    }
    if spell.ending:
        detail = Text("story.law_fell", ended=spell.ending.term, **facts)
    else:
        detail = Text("story.law_stands", **facts)
    return Highlight(Text("story.oldest_law"), Text("story.terms_long", terms=evening.terms_in_force(spell)), detail)


def _lead_changes(evening: Chronicle) -> Highlight | None:
    """The lead changes when none of those who were first still is."""
    leaders = list(evening.leaders.values())
    if len(leaders) < 2:
        return None
    changes = sum(set(before).isdisjoint(after) for before, after in pairwise(leaders))
    player, terms = Counter(player for level in leaders for player in level).most_common(1)[0]
    whole = len(leaders) == evening.terms_played
    facts = {"name": evening.game.player(player).name, "led": terms, "terms": len(leaders)}
    detail = Text("story.lead_detail" if whole else "story.lead_partly", **facts)
    return Highlight(Text("story.lead_changes"), Text("story.times", times=changes), detail)


def _favourite(evening: Chronicle) -> Highlight | None:
    most = max((row.votes for row in evening.table.rows), default=0)
    if not most:
        return None
    players = sorted(row.player.number for row in evening.table.rows if row.votes == most)
    detail = Text("story.favourite_detail", players=names(evening, players))
    return Highlight(Text("story.favourite"), Text("story.votes", votes=most), detail)


def names(evening: Chronicle, players: list[int]) -> list[object]:
    """The first few names, without their numbers."""
    return [getattr(each, "name", each) for each in some_of(evening.game, players, _NAMES_SHOWN)]
