"""The top of the election's console: the phase, the prices, the laws and who or what waits."""

from collections import Counter

from staff.console.prompt import Row
from staff.console.screen import rule, title_bar
from staff.core.colours import Colour
from staff.core.text import Language, Text
from staff.election.claims.listing import claim_counts
from staff.election.claims.review import Reviews
from staff.election.rules.manual_cards import owed_cards
from staff.election.rules.owed_chips import owed_chips
from staff.election.rules.state import Game
from staff.election.views.refits import lateness
from staff.election.views.tables import phase_line
from staff.election.views.teamwise import team_words
from staff.locale import say
from staff.locale.layout import clip, pad, width, wrap

_LAW_ROWS = 3
_LAW_GAP = "  "


def _waiting_rule(reviews: Reviews, at_the_door: int, language: Language, columns: int) -> Row:
    """The count sits in the rule, so that a claim's arrival moves nothing on the screen."""
    counts = claim_counts(reviews)
    if at_the_door:
        count = Text("door.in_heading", count=at_the_door)
    elif counts["waiting"]:
        count = Text("phones.header" if counts["matching"] else "phones.header_no_match", **counts)
    else:
        return rule(columns)
    text = clip(f" {say(count, language)} ", columns - 2)
    return [*rule(2), ("class:marked", text), *rule(columns - 2 - width(text))]


def heading(
    game: Game | None,
    reviews: Reviews,
    at_the_door: int,
    behind: int | None,
    board: object,
    language: Language,
    columns: int,
) -> list[Row]:
    teams = team_words(game)
    right: object = say(Text("console.present", count=len(game.present), board=board), language, teams) if game else ""
    if behind is not None:
        right = Text("time.in_heading", lateness=lateness(behind), rest=right)
    rows = [
        title_bar(
            say(phase_line(game), language, teams) if game else Text("console.new_game"), right, language, columns
        )
    ]
    if game:
        prices: Row = []
        for colour in Colour:
            prices += [(f"class:{colour.key}", f" {say(colour, language)} "), ("bold", f" {game.prices[colour]}  ")]
        rows += [prices, *([("", text)] for text in _laws(game, language, columns))]
        if owed := [each.card.brief for each in owed_cards(game)]:
            # The wording is cut, so that the command stays in sight.
            cards = clip(say(owed, language), max(10, columns - 35))
            rows.append([("class:warning", clip(say(Text("owed.heading", cards=cards), language), columns))])
        if owed_chips(game):
            rows.append([("class:warning", clip(say(Text("owed.heading_chips"), language), columns))])
    return [*rows, _waiting_rule(reviews, at_the_door, language, columns)]


def _laws(game: Game, language: Language, columns: int) -> list[str]:
    """Every law, in as many words as there is room for: at the least, its number."""
    copies = Counter(law.card.id for law in game.laws)
    if not copies:
        return [say(Text("table.no_laws"), language)]
    ids = {card: f"[{card}]" + (f"x{count}" if count > 1 else "") for card, count in copies.items()}
    laws = [f"{ids[card]} {say(game.card(card).wording, language)}" for card in copies]
    if width(_LAW_GAP.join(laws)) <= columns:
        return [_LAW_GAP.join(laws)]
    across = -(-len(laws) // _LAW_ROWS)
    room = (columns + len(_LAW_GAP)) // across - len(_LAW_GAP)
    if room < 12:
        return wrap(" ".join(ids.values()), columns)[: _LAW_ROWS + 1]
    titled = (say(game.card(card).brief, language).replace(f"[{card}]", ids[card], 1) for card in copies)
    cells = [
        pad(clip(law if width(law) <= room else brief, room), room) for law, brief in zip(laws, titled, strict=True)
    ]
    return [_LAW_GAP.join(cells[start : start + across]) for start in range(0, len(cells), across)]
