"""The console's question in a lobby: which plan, and whether to start."""

from collections.abc import Iterator, Mapping

from staff.console.prompt import Line, Operation, Outcome, Prompt
from staff.core.parsing import as_integer
from staff.core.text import Refusal, Text
from staff.election.actions.fitting import Fit
from staff.election.game_file import ElectionFile
from staff.election.questions import entries_for
from staff.election.rules.state import Game
from staff.election.rules.wants import WantStart
from staff.election.schedule.planner import Plan
from staff.election.setup.lobby_plans import OVERRUN, Shape, plan_at_the_start, plan_in, plans_for, shapes_of
from staff.election.teams.state import TeamGame, members_of
from staff.election.views.narration import some_of
from staff.election.views.plans import length_now, plan_costs, plan_heading, sentences, teams_would_save

_NAMES_SHOWN = 40


class LobbyPrompt(Prompt):
    """Enter starts, once the room fits its time. A number takes that plan."""

    identity = "lobby"

    def __init__(self, game_file: ElectionFile, game: Game, want: WantStart, earlier: Prompt | None) -> None:
        """`earlier` was on the screen when the line was begun. An arrival must not change what its numbers mean."""
        self.game_file, self.game, self.want = game_file, game, want
        self.plans, self.needs_a_plan = plans_for(game), plan_at_the_start(game) is None
        self.shapes: Mapping[int, Shape] = earlier.shapes if isinstance(earlier, LobbyPrompt) else shapes_of(self.plans)
        start = Text("party.console_fill" if want.bots else "party.console_start", count=want.arrived, bots=want.bots)
        self.question = Text("lobby.ask_plan") if self.needs_a_plan else start

    def body(self, typed: str) -> list[Line]:
        if self.needs_a_plan:
            return [Line(length_now(self.game), "warning"), *self._offers(with_shapes=True)]
        lines = [Line(length_now(self.game), "good")]
        lines += (Line(text, "warning") for text in teams_would_save(self.game, "lobby.type_for_teams"))
        if len(self.plans) > 1:
            lines += [Line(Text("lobby.other_plans"), "dim"), *self._offers(with_shapes=False)]
        return lines

    def extras(self) -> list[Line]:
        game = self.game
        arrived = [player for player in game.remaining if player.checked_in]
        if self.needs_a_plan or not arrived:
            return []
        if not isinstance(game, TeamGame):
            return [
                Line(Text("party.lobby_in", players=some_of(game, [each.number for each in arrived], _NAMES_SHOWN)))
            ]
        people = sum(member.checked_in for team in arrived for member in members_of(game, team.number))
        empty = [team.number for team in game.remaining if not team.checked_in]
        lines = [Line(Text("lobby.in_teams", people=people, teams=len(arrived)))]
        return [*lines, Line(Text("lobby.empty", players=some_of(game, empty)), "dim")] if empty else lines

    def _costs(self, plan: Plan) -> list[Text]:
        return list(plan_costs(plan, self.game.setup.minutes))

    def _offers(self, with_shapes: bool) -> Iterator[Line]:
        for number, shape in self.shapes.items():
            try:
                plan = plan_in(self.game, shape)
            except Refusal:
                continue
            offer = Text("lobby.overrun" if shape.overruns else "lobby.offer", number=number, plan=plan_heading(plan))
            yield Line(offer, "warning" if number == OVERRUN else "marked")
            if with_shapes:
                yield Line(Text("time.detail", what=self._costs(plan)[0]), "dim")

    def _typed_shape(self, typed: str) -> Shape:
        number = as_integer(typed.strip())
        if number is None or number not in self.shapes:
            raise Refusal.of(self.question)
        return self.shapes[number]

    def preview(self, typed: str) -> list[Line]:
        if not typed.strip():
            return []
        plan = plan_in(self.game, self._typed_shape(typed))
        # Four plans with all their costs would not fit the screen, so each shows the rest as its number is typed.
        costs = self._costs(plan)[self.needs_a_plan :]
        taken = Text("lobby.enter_takes", plan=plan_heading(plan))
        return [Line(sentences([taken, *costs]), "good")]

    def submit(self, typed: str) -> Outcome:
        if not (typed.strip() or self.needs_a_plan):
            return entries_for(self.game, self.want, [True])
        action = Fit(shape=self._typed_shape(typed))
        return Operation(lambda *_: action.do(self.game_file))
