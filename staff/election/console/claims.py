"""The list of chips reported from phones, which the scribe can open at any time."""

from staff.console.prompt import Line, Operation, Outcome, Prompt
from staff.core.parsing import fold
from staff.core.text import Refusal, Text
from staff.election.actions.claims import Claims
from staff.election.claims.decisions import decision_text
from staff.election.claims.listing import HEADING, claim_cells
from staff.election.claims.review import Reviews, missing, waiting
from staff.election.game_file import ElectionFile
from staff.election.rules.state import Game
from staff.election.views.lookup import find_players
from staff.locale.layout import Columns

_WIDTHS = (16, 14, 14, 0)
_TONES = {"match": "good", "doubtful": "warning", "stale": "dim"}
_NAMED_WHEN_FEWER = 12


def claim_lines(game: Game, reviews: Reviews) -> list[Line]:
    lines = []
    for review in waiting(reviews):
        *cells, verdict = claim_cells(game, review)
        # A doubt is too long for its column, and its numbers come last.
        lines.append(Line(Columns(_WIDTHS, "<<<<", [*cells, "" if review.doubt else verdict]), _TONES[review.verdict]))
        lines += [Line(Text("receipt.indented", what=verdict), "warning")] if review.doubt else []
    return lines and [Line(Columns(_WIDTHS, "<<<<", HEADING), "dim"), *lines]


def missing_lines(game: Game, reviews: Reviews) -> list[Line]:
    absent = missing(game, reviews)
    named = game.people(absent) if len(absent) < _NAMED_WHEN_FEWER else absent
    return [Line(Text("console.missing", players=named))] if absent else []


class ClaimsPrompt(Prompt):
    """Players' numbers accept their claims, and a minus before them rejects."""

    def __init__(self, game_file: ElectionFile, game: Game, reviews: Reviews) -> None:
        self.game_file, self.game, self.reviews = game_file, game, reviews
        self.identity = "claims"
        self.question = Text("phones.ask")

    def extras(self) -> list[Line]:
        listed = claim_lines(self.game, self.reviews) or [Line(Text("phones.none_waiting"), "dim")]
        return [*missing_lines(self.game, self.reviews), *listed]

    def _read(self, typed: str) -> Claims:
        line = fold(typed)
        names = line.replace("-", " ").strip() if line.startswith("-") else line
        return Claims(not line.startswith("-"), find_players(self.game, [names] if names else []))

    def preview(self, typed: str) -> list[Line]:
        action = self._read(typed)
        chosen = action.chosen(self.game, self.reviews) if action.players else []
        return [Line(decision_text(review, action.accept), _TONES[review.verdict]) for review in chosen]

    def submit(self, typed: str) -> Outcome:
        action = self._read(typed)
        if not action.players:
            raise Refusal("phones.which")
        return Operation(lambda seen, _: action.do(self.game_file, seen))
