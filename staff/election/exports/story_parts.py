"""What several sections of the story show in the same way."""

from msgspec.structs import replace

from staff.core.text import Language
from staff.election.cards.base import Card
from staff.election.rules.player import Player
from staff.election.rules.scoring import Standing
from staff.election.rules.state import Game
from staff.election.views.members import shown_members
from staff.election.views.tables import score_cell
from staff.formats.html.elements import Element, h
from staff.locale import say


def figure(value: object) -> str:
    return str(value).replace("-", "−")


def score(row: Standing) -> str:
    return figure(score_cell(row))


def person(player: Player) -> Element:
    return h("span.person", h("span.badge", player.number), h("bdi.name", player.name))


def members(game: Game, team: int) -> Element | None:
    shown = shown_members(game, team)
    return h("span.members", (h("bdi", each) for each in shown)) if shown else None


def in_team_words(thing: object, language: Language) -> object:
    if isinstance(thing, Element):
        return replace(thing, children=tuple(in_team_words(child, language) for child in thing.children))
    return say(thing, language, "team_story")


def card_block(card: Card) -> Element:
    flavour = h("i", " ", card.flavour) if card.flavour.en else None
    return h("p.card", h("b", card.title) if card.title.en else None, card.wording, flavour)
