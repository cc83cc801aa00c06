"""The story's races: who stood, how the votes fell, and what the pledges did."""

from collections.abc import Iterator, Sequence

from staff.core.colours import Colour, PerColour
from staff.core.text import Text
from staff.election.exports.chronicle import Candidacy, Chronicle, candidacies
from staff.election.exports.story_parts import card_block, figure, person
from staff.election.rules.state import Game
from staff.election.rules.term import Step, Term
from staff.election.views.enactment_steps import consequences, price_moves
from staff.formats.html.charts import chip
from staff.formats.html.elements import Element, h
from staff.formats.html.page import note

# More terms than this are folded away in groups, so that the results stay within a thumb's reach.
_TERMS_IN_A_GROUP = 20
# More standing laws than this are told by their joint effect on the prices.
_LAWS_TOLD = 8


def races(evening: Chronicle) -> list[Element]:
    cards = [_race(evening, term) for term in evening.game.terms]
    if len(cards) <= _TERMS_IN_A_GROUP:
        return [h(".races", cards)] if cards else []
    groups = []
    for start in range(0, len(cards), _TERMS_IN_A_GROUP):
        group = cards[start : start + _TERMS_IN_A_GROUP]
        heading = Text("story.term_group", first=start + 1, last=start + len(group))
        groups.append(h("details.fold.group", h("summary", heading), h(".races", group)))
    return groups


def _race(evening: Chronicle, term: Term) -> Element:
    game, field = evening.game, candidacies(term)
    most = max([1, *(each.votes or 0 for each in field)])
    moves = _moves(*evening.prices[term.number - 1 : term.number + 1]) if term.enacted else []
    told = [*_enactment(game, term), *_unenacted(game, term, field)]
    made = sum(step.made is not None for step in term.steps)
    return h(
        "article.race",
        h("h3", Text("story.term", term=term.number)),
        h("ol", (_candidate(game, each, most) for each in field)),
        map(note, _remarks(game, term)),
        h("p.moves", moves, h("span.new-law", Text("story.new_laws", laws=made)) if made else None),
        h("details", h("summary", Text("story.pledges")), h("ol.entries", told)) if told else None,
    )


def _candidate(game: Game, each: Candidacy, most: int) -> Element:
    bar = h("rect", width=f"{(each.votes or 0) / most:.0%}", height="100%", rx=3)
    return h(
        "li.candidate.elected" if each.elected else "li.candidate",
        person(game.player(each.player)),
        h("span.seal", Text("story.elected")) if each.elected else None,
        h("b.votes", "–" if each.votes is None else each.votes),
        h("svg", bar, aria_hidden="true"),
    )


def _remarks(game: Game, term: Term) -> Iterator[Text]:
    if term.named_winners:
        yield Text("story.named")
    elif term.janken:
        yield Text("story.janken", name=game.player(term.janken[0]).name)
    if not term.enacted:
        yield Text("story.under_way")


def _moves(before: PerColour, after: PerColour) -> list[Element]:
    return [
        h(
            "span.up" if after[colour] > before[colour] else "span.down",
            chip(colour),
            f" {figure(before[colour])} → ",
            h("b", figure(after[colour])),
        )
        for colour in Colour
        if before[colour] != after[colour]
    ]


def _enactment(game: Game, term: Term) -> Iterator[Element]:
    standing = [step for step in term.steps if step.player is None]
    crowded = len(standing) > _LAWS_TOLD
    if crowded:
        effect = price_moves(standing[0].before, standing[-1].after) or [Text("working.no_change")]
        yield h("li", h("p.by", Text("story.standing_laws", laws=len(standing))), _effect(effect))
    for step in term.steps:
        if step.player is not None or not crowded:
            source = Text("working.standing_law") if step.player is None else game.player(step.player).name
            yield h("li", h("p.by", source), card_block(step.card), _effect(_consequences(game, step)))


def _consequences(game: Game, step: Step) -> list[object]:
    """The scribe is told what to type for a manual card; a reader is told who settled it."""
    return consequences(game, step, if_manual=Text("story.manual"))


def _effect(told: Sequence[object]) -> Element:
    return h("p.effect", Text("story.effect", what=told))


def _unenacted(game: Game, term: Term, field: Sequence[Candidacy]) -> Iterator[Element]:
    for each in field:
        if each.pledges and not (each.elected and term.enacted):
            name = game.player(each.player).name
            lost = bool(term.winners) and not each.elected
            by = h("p.by", Text("story.lost_with", name=name) if lost else name)
            yield h("li.lost" if lost else "li", by, (card_block(game.card(card)) for card in each.pledges))
