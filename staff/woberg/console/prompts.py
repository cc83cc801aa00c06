"""The guided mode's questions."""

from staff.console.prompt import Line, Outcome, Prompt, RunCommand
from staff.core.parsing import fold, is_yes
from staff.core.questions import Question
from staff.core.text import Refusal, Text
from staff.tabletop.console import PlayersPrompt, PlayPrompt
from staff.woberg.rules import referee
from staff.woberg.rules.board import place_name
from staff.woberg.rules.entries import Play
from staff.woberg.rules.scoring import Scoring
from staff.woberg.rules.state import Game
from staff.woberg.rules.wants import OpenWant
from staff.woberg.views import narration, tables
from staff.woberg.views.reading import READERS, overruling

_NO = ("", "n", "no", "いいえ")


class OpeningPrompt(PlayersPrompt):
    def submit(self, typed: str) -> Outcome:
        command = self.command(typed)
        flags = [word for word in map(fold, command) if word.startswith("--")]
        if not flags:
            # Names that will not do are refused while they are still on the line.
            self.seating.new_seats(command[2:], "en")
        return RunCommand(command) if any(flag.startswith("--draws") for flag in flags) else PrintedCardsPrompt(command)


class PrintedCardsPrompt(Prompt):
    identity, question = "printed cards", Text("woberg.ask_printed")

    def __init__(self, command: list[str]) -> None:
        self.command = command

    def preview(self, typed: str) -> list[Line]:
        return [Line(Text("woberg.tip_printed"), "dim")]

    def submit(self, typed: str) -> Outcome:
        if not is_yes(typed) and fold(typed) not in _NO:
            raise Refusal.of(self.question)
        return RunCommand([*self.command, "--draws", "typed" if is_yes(typed) else "seed"])


class MovePrompt(PlayPrompt[Play]):
    """Any step of the game, under the map."""

    def __init__(self, game: Game, question: Question[OpenWant], can_switch: bool = False) -> None:
        self.game, self.step, self.can_switch = game, question.want.step, can_switch
        self.identity = (game.round, self.step, question.want.players)
        self.question, self.secret = Text("console.plain", text=question.text), self.step == "dial"

    def extras(self) -> list[Line]:
        return [Line(tables.map_table(self.game))]

    def entry(self, move: str, reason: str | None) -> Play:
        return overruling(self.game, READERS[self.step](self.game, [move], None), reason)

    def preview(self, typed: str) -> list[Line]:
        if not typed.strip():
            needs_enter = self.step in ("draw", "round") and self.game.setup.draws == "seed"
            tip = Text("woberg.tip_enter" if needs_enter else f"woberg.tip_{self.step}")
            return [Line(Text("woberg.tip_switch", tip=tip) if self.can_switch else tip, "dim")]
        entry = self.read(typed)
        referee.check(self.game, entry)
        return [Line(Text("side.would_record", what=narration.describe([entry], self.game)), "good")]


class ScoringPrompt(Prompt):
    """A general scoring, an area at a time, and then as a whole. It is recorded already."""

    def __init__(self, game: Game, scoring: Scoring, shown: int = 0) -> None:
        self.game, self.scoring, self.shown = game, scoring, shown
        self.areas = [area for area in scoring.areas if any(share.members for share in area.shares)]
        self.identity = ("scoring", shown)
        self.question = Text("woberg.ask_next_area" if shown < len(self.areas) else "woberg.ask_go_on")

    def body(self, typed: str) -> list[Line]:
        seats = self.game.setup.seats
        if self.shown == len(self.areas):
            return [Line(Text("woberg.legend"), "dim"), Line(tables.scoring_table(self.scoring, seats))]
        area, so_far = self.areas[self.shown], Scoring("general", 0, tuple(self.areas[: self.shown + 1])).points
        facts = {"area": place_name(area.area), "pays": tables.pays(area.values, len(seats))}
        totals = [Text("side.pair", first=seat, second=f"+{n}") for seat, n in zip(seats, so_far, strict=True)]
        return [
            Line(Text("woberg.area_of", number=self.shown + 1, areas=len(self.areas), **facts), "marked"),
            Line(tables.working_table(area.shares, seats)),
            Line(Text("woberg.so_far", totals=totals), "good"),
            *map(Line, tables.arrival_lines(self.scoring, seats) if self.shown == 0 else ()),
        ]

    def submit(self, typed: str) -> Outcome:
        if typed.strip():
            raise Refusal("console.just_enter")
        return ScoringPrompt(self.game, self.scoring, self.shown + 1) if self.shown < len(self.areas) else []
