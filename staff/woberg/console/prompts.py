"""The guided mode's questions."""

import re
from pathlib import Path

from staff.console.commands import split_words
from staff.console.prompt import Line, Outcome, Prompt, RunCommand
from staff.desk.reports import results_path
from staff.text import Refusal, Text
from staff.woberg.rules import referee
from staff.woberg.rules.board import place_name
from staff.woberg.rules.entries import Play
from staff.woberg.rules.scoring import Scoring
from staff.woberg.rules.state import Game
from staff.woberg.rules.wants import Step, now, wanted
from staff.woberg.views import narration, tables
from staff.woberg.views.reading import READERS, overruling

_OVERRULE = re.compile(r"(?:^|\s)(?:--overrule\b=?|[!！])")


class PlayersPrompt(Prompt):
    identity = "players"
    question = Text("woberg.ask_players")

    def __init__(self, path: Path) -> None:
        self.path = path

    def body(self, typed: str) -> list[Line]:
        return [Line(Text("console.no_game", path=self.path))]

    def submit(self, typed: str) -> Outcome:
        if not typed.strip():
            raise Refusal("woberg.ask_players")
        names, dashes, flags = typed.partition(" --")
        # With commas between them, names can have spaces.
        seats = [names] if re.search("[,、]", names) else split_words(names)
        return RunCommand(["woberg", "new", *seats, *split_words(dashes + flags)])


class MovePrompt(Prompt):
    """Any step of the game, under the map. `! reason` at the end of the line overrules."""

    def __init__(self, game: Game, step: Step, can_switch: bool = False) -> None:
        self.game, self.step, self.can_switch = game, step, can_switch
        self.identity = (game.round, step, wanted(game).players[:1])
        self.question, self.secret = narration.question(game, step), step == "dial"

    def extras(self) -> list[Line]:
        return [Line(tables.map_table(self.game))]

    def _entry(self, typed: str) -> Play:
        move, *reason = _OVERRULE.split(typed, maxsplit=1)
        return overruling(self.game, READERS[self.step](self.game, [move], None), reason[0] if reason else None)

    def preview(self, typed: str) -> list[Line]:
        if not typed.strip():
            needs_enter = self.step in ("draw", "round") and self.game.setup.draws == "seed"
            tip = Text("woberg.tip_enter" if needs_enter else f"woberg.tip_{self.step}")
            return [Line(Text("woberg.tip_switch", tip=tip) if self.can_switch else tip, "dim")]
        entry = self._entry(typed)
        referee.check(self.game, entry)
        return [Line(narration.describe([entry], self.game), "good")]

    def submit(self, typed: str) -> Outcome:
        return [self._entry(typed)]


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
        totals = [Text("woberg.pair", first=seat, second=f"+{n}") for seat, n in zip(seats, so_far, strict=True)]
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


class ResultsPrompt(Prompt):
    identity = "results"

    def __init__(self, game: Game, path: Path) -> None:
        self.game, self.csv = game, results_path(path)
        self.question = Text("woberg.ask_export", file=self.csv.name)

    def body(self, typed: str) -> list[Line]:
        return [*map(Line, tables.standings_lines(self.game)), Line(now(self.game), "marked")]

    def submit(self, typed: str) -> Outcome:
        if typed.strip():
            raise Refusal("console.just_enter")
        return RunCommand(["export", str(self.csv)])
