"""The evening as the next morning's election special, in one page to send round."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import zip_longest
from pathlib import Path

from staff.core.colours import Colour
from staff.core.text import Language, Text
from staff.election.exports.chronicle import Chronicle, ending_text
from staff.election.exports.highlights import highlights, names
from staff.election.exports.story_parts import card_block, in_team_words, members, score
from staff.election.exports.story_results import caveats, results
from staff.election.exports.story_terms import races
from staff.election.rules.scoring import Standing
from staff.election.teams.state import TeamGame, members_of
from staff.election.views.explanation import margin
from staff.election.views.narration import describe
from staff.formats.html.charts import Series, line_chart
from staff.formats.html.elements import Element, h
from staff.formats.html.page import document, masthead, note, section, tile, tiles

_GENERATOR = "staff story"
# A longer name is set smaller in the headline.
_SHORT_NAME = 24


def story(evening: Chronicle, day: date, language: Language, is_frozen: bool = False) -> str:
    game, (headline, lead) = evening.game, _headline(evening)
    found = [tile(*each) for each in highlights(evening)]
    parts = {
        "highlights": [tiles(found)] if found else [],
        "prices": [_price_chart(evening)],
        "races": races(evening),
        "laws": list(_laws(evening)) if game.terms else [],
        "rulings": list(_rulings(evening)),
        "results": results(evening),
    }
    headings = {name: Text(f"story.{name}") for name, content in parts.items() if content}
    dated = Text("story.kicker", day=Text("story.day", year=day.year, month=day.month, day=day.day))
    people = [member for row in evening.table.rows for member in members_of(game, row.player.number)]
    facts = {"players": len(evening.table.rows), "terms": evening.terms_played, "votes": _votes_cast(evening)}
    size = Text("story.size", people=len(people), **facts)
    wordy = sum(len(row.player.name) for row in _at(evening, 1)[:3]) > _SHORT_NAME
    title: object = Text("story.event_title" if game.title else "story.title", title=game.title, headline=headline)
    body = h(
        "main",
        [h("p.embargo", Text("export.frozen"))] if is_frozen else [],
        [h("p.event", game.title)] if game.title else [],
        h(".wordy" if wordy else "", masthead(dated, headline, *lead)),
        _podium(evening),
        h(".caveats", map(note, caveats(evening))),
        h("nav", (h("a", heading, href=f"#{name}") for name, heading in headings.items())),
        (section(heading, parts[name], anchor=name) for name, heading in headings.items()),
        h("footer", note(size), note(Text("story.game"))),
    ).children
    if isinstance(game, TeamGame):
        title, body = in_team_words(title, language), tuple(in_team_words(each, language) for each in body)
    return document(
        title,
        language,
        body,
        stylesheets=[str(Path(__file__).with_name("special.css"))],
        generator=_GENERATOR,
        names=[each.name for each in (*game.players.values(), *people)],
    )


def _votes_cast(evening: Chronicle) -> int:
    return sum(sum(term.votes.values()) for term in evening.game.terms if term.votes)


def _at(evening: Chronicle, rank: int) -> list[Standing]:
    """Those with this rank, once there is anything to tell players apart by."""
    table = evening.table
    begun = any(term.winners for term in evening.game.terms) or (evening.game.finished and table.by_score)
    return [row for row in table.rows if begun and row.rank == rank]


def _names(evening: Chronicle, rows: list[Standing]) -> list[object]:
    return names(evening, [row.player.number for row in rows])


def _headline(evening: Chronicle) -> tuple[Text, list[Text]]:
    game, table, first = evening.game, evening.table, _at(evening, 1)
    progress = [] if game.finished else [Text("story.unfinished", played=evening.terms_played, terms=game.term_total)]
    if not first:
        return Text("story.no_result" if game.finished else "story.not_begun"), progress
    key = "wins" if game.finished and table.by_score else "leads" if table.by_score else "polls"
    if first[1:]:
        return Text(f"story.{key}_shared", names=_names(evening, first)), progress
    return Text(f"story.{key}", name=first[0].player.name), [*_gap(evening, first[0]), *progress]


def _gap(evening: Chronicle, first: Standing) -> Iterator[Text]:
    second = _at(evening, 2)
    if not second or first.score is None or second[0].score is None or not evening.table.by_score:
        return
    facts = {"score": score(first), "others": _names(evening, second)}
    if first.decided_by:
        yield Text("story.level", why=margin(first, second[0], first.decided_by), **facts)
    else:
        exact = first.certainty == second[0].certainty == "exact"
        yield Text("story.ahead" if exact else "story.ahead_roughly", gap=first.score - second[0].score, **facts)


def _podium(evening: Chronicle) -> Element | None:
    blocks = []
    for rank in (1, 2, 3):
        if rows := _at(evening, rank):
            # Those who share a rank share a score, which is an estimate if any of theirs is.
            row = min(rows, key=lambda each: each.certainty == "exact")
            figure = Text("story.points", score=score(row))
            record = Text("story.record", wins=row.wins, votes=row.votes)
            plinth = h(".plinth", h("b", rank), h("p", figure if evening.table.by_score else record))
            # Only the first few of a large tie are named.
            named = _names(evening, rows)
            teams = [members(evening.game, each.player.number) for each in rows] if len(named) == len(rows) else []
            winners = h(".winners", (h("p", *each) for each in zip_longest(named, teams)))
            blocks.append(h(f"li.rank-{rank}", winners, plinth))
    return h("ol.podium", blocks, aria_label=Text("story.podium")) if blocks else None


def _price_chart(evening: Chronicle) -> Element:
    labels = [Text("story.start"), *range(1, len(evening.prices))]
    series = [Series(colour, [prices[colour] for prices in evening.prices], colour) for colour in Colour]
    return line_chart(Text("story.price_caption"), labels, series)


def _laws(evening: Chronicle) -> Iterator[Element]:
    game = evening.game
    copies = Counter(law.card.id for law in game.laws)
    # Of several copies, the oldest speaks for all.
    oldest = {law.card.id: law for law in reversed(game.laws)}
    standing = []
    for card, count in copies.items():
        law = oldest[card]
        made = Text("story.made_by", name=game.player(law.proposer).name, term=law.term)
        more = Text("story.more_copies", made=made, copies=count - 1) if count > 1 else made
        standing.append(h("li", card_block(law.card), h("p.by", more)))
    yield note(Text("story.in_force_at_end" if game.finished else "story.in_force_now", laws=len(game.laws)))
    if standing:
        yield h("ul.statutes", standing)
    fallen = [
        h(
            "li",
            card_block(spell.law.card),
            note(Text("story.made_by", name=game.player(spell.law.proposer).name, term=spell.law.term)),
            note(Text("story.in_term", term=spell.ending.term, what=ending_text(game, spell.ending))),
        )
        for spell in evening.laws
        if spell.ending
    ]
    if fallen:
        yield h("details.fold", h("summary", Text("story.fallen", laws=len(fallen))), h("ul.entries", fallen))


def _rulings(evening: Chronicle) -> Iterator[Element]:
    game = evening.game
    told = [
        Text("story.in_term", term=term, what=describe(ruling, game)) if term else describe(ruling, game)
        for term, ruling in game.rulings
    ]
    if told:
        lines = h("ul.entries", (h("li", each) for each in told))
        yield h("details.fold", h("summary", Text("story.ruled", rulings=len(told))), lines)
