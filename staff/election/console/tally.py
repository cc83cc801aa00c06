"""The console's questions at the end: the tally, the finish and the results."""

from staff.console.prompt import ConfirmPrompt, Line, Operation, Outcome, Prompt, incomplete, saving_results
from staff.core.colours import Colour
from staff.core.parsing import as_integer, integer, words
from staff.core.text import Refusal, Text
from staff.election.actions.finishing import Finish
from staff.election.board.hidden_scores import is_frozen
from staff.election.claims.review import Reviews, reported
from staff.election.console.claims import claim_lines, missing_lines
from staff.election.exports.results_csv import results_csv
from staff.election.game_file import ElectionFile
from staff.election.rules import referee
from staff.election.rules.entries import CountChips
from staff.election.rules.scoring import score_with, standings
from staff.election.rules.state import Game
from staff.election.rules.wants import Want, WantChips
from staff.election.views.lookup import find_player, read_chips
from staff.election.views.loose_ends import owed_lines
from staff.election.views.previews import tally_doubts
from staff.election.views.receipts import holding_doubts
from staff.election.views.tables import score_cell
from staff.journal.saving import results_path
from staff.locale.layout import Columns

_PLACES_SHOWN = 10


class TallyPrompt(Prompt):
    """One line a player: the number, six counts, and optionally the total from their score sheet."""

    def __init__(self, game_file: ElectionFile, game: Game, want: Want, reviews: Reviews) -> None:
        self.game_file, self.game, self.reviews = game_file, game, reviews
        self.missing = want.missing if isinstance(want, WantChips) else ()
        self.identity = "tally"
        self.question = Text("console.ask_tally" if self.missing else "console.ask_finish")
        self.doubts = [*tally_doubts(game, is_final=True), *owed_lines(game)]

    def body(self, typed: str) -> list[Line]:
        total = len(self.game.remaining)
        progress = Text("console.counted", counted=total - len(self.missing), total=total)
        if heard := reported(self.reviews).intersection(self.missing):
            progress = Text("phones.progress", counted=progress, reported=len(heard))
        doubts = (Line(doubt, "warning") for doubt in self.doubts)
        return [Line(progress, "marked"), *missing_lines(self.game, self.reviews), *doubts]

    def extras(self) -> list[Line]:
        return claim_lines(self.game, self.reviews)

    def _read(self, typed: str) -> tuple[int, list[str], CountChips | None]:
        """The player, the words after them, and the entry if those are complete."""
        first, *rest = words([typed])
        player = find_player(self.game, first)
        if all(as_integer(word) is not None for word in rest):
            if len(rest) > len(Colour) + 1:
                raise Refusal("console.tally_too_long")
            if len(rest) < len(Colour):
                return player, rest, None
            chips, total = rest[: len(Colour)], rest[len(Colour) :]
        else:
            chips, total = (rest[:-1], rest[-1:]) if as_integer(rest[-1]) is not None else (rest, [])
        return player, rest, CountChips(player, read_chips(chips), integer(total[0]) if total else None)

    def preview(self, typed: str) -> list[Line]:
        if not words([typed]):
            return []
        number, rest, entry = self._read(typed)
        counts = entry.chips if entry else [*rest, *"_" * len(Colour)]
        chips = [Text("entry.colour_count", colour=colour, count=counts[colour]) for colour in Colour]
        player = self.game.player(number)
        lines = [Line(Text("console.holding", player=player, chips=chips))]
        if entry:
            after = referee.enter(self.game, entry)
            doubts = [Line(doubt, "warning") for doubt in holding_doubts(after, after.player(number))]
            lines += doubts or [Line(Text("receipt.score", score=score_with(self.game, player, entry.chips)), "good")]
        return lines

    def submit(self, typed: str) -> Outcome:
        if not words([typed]):
            if self.missing:
                raise Refusal.of(Text("console.still_missing", count=len(self.missing)))
            doubts = Finish().doubts(self.game_file, self.game)
            finish = Operation(lambda seen, _: Finish(accept=bool(doubts)).do(self.game_file, seen))
            return ConfirmPrompt(*doubts, finish) if doubts else finish
        _, rest, entry = self._read(typed)
        if entry:
            return [entry]
        if more := incomplete(typed):
            return more
        raise Refusal("typed.six_numbers", given=len(rest), colours=list(Colour))


class ResultsPrompt(Prompt):
    """Enter saves the results. While a rank is shared, `janken` takes whatever is typed."""

    def __init__(self, game_file: ElectionFile, game: Game, janken: Prompt | None = None) -> None:
        self.game_file = game_file
        self.rows = standings(game).ranked[:_PLACES_SHOWN]
        self.csv, self.janken, self.content = results_path(game_file.path), janken, results_csv(game)
        self.identity = ("results", janken and janken.identity)
        self.question = Text("console.ask_export", file=self.csv.name)
        if janken:
            self.question = Text("console.ask_shared", janken=janken.question)

    def body(self, typed: str) -> list[Line]:
        return [Line(Columns((4, 40, 8), "><>", [row.rank, row.player, score_cell(row)])) for row in self.rows]

    def preview(self, typed: str) -> list[Line]:
        if self.janken and typed.strip():
            return self.janken.preview(typed)
        offer = Line(Text("evenings.offer"), "dim")
        try:
            is_current = self.csv.read_bytes() == self.content
        except OSError:
            return [offer]
        key, tone = ("console.saved", "good") if is_current else ("console.saved_earlier", "warning")
        return [Line(Text(key, file=self.csv.name), tone), offer]

    def submit(self, typed: str) -> Outcome:
        if not typed.strip():
            return saving_results(self.game_file, is_frozen(self.game_file))
        if self.janken:
            return self.janken.submit(typed)
        raise Refusal("console.just_enter")
