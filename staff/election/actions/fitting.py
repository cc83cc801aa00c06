"""The plans that would bring the evening in on time."""

import time
from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from staff.core.text import Refusal, Text
from staff.election.actions.base import Action, Number, entering
from staff.election.game_file import ElectionFile
from staff.election.rules import referee
from staff.election.rules.entries import Entry, SetDeadline, SetMinutes
from staff.election.rules.evening import check_terms_remain
from staff.election.rules.state import Game
from staff.election.schedule.fit import Refitter
from staff.election.setup.lobby_plans import Shape, plan_in, plans_for, shapes_of, taking, taking_shape
from staff.election.views.plans import plan_costs, plan_heading
from staff.election.views.refits import refit_heading, refit_lines, whole_minutes
from staff.journal.previews import Choice, Preview


class Way(NamedTuple):
    heading: Text
    lines: Sequence[Text]
    entries: Sequence[Entry]
    # In a lobby.
    shape: Shape | None = None


class Offer(Struct, frozen=True):
    """Enter a way's `entries` with `seen`, so that it is refused if the game has moved on."""

    game: Game
    seen: int
    heading: Text
    ways: list[Way]


def _timed(game: Game, minutes: int | None) -> tuple[list[Entry], Game]:
    """In a lobby, `minutes` are for the whole evening, as they are for `new`."""
    timed: list[Entry] = [] if minutes is None else [SetMinutes(minutes)]
    return timed, referee.enter(game, *timed)


def _in_the_lobby(game: Game, seen: int, minutes: int | None) -> Offer:
    timed, after = _timed(game, minutes)
    allowed, plans = after.setup.minutes, plans_for(after)
    ways = [
        Way(plan_heading(plan), list(plan_costs(plan, allowed)), [*timed, *taking(after, number)], shape)
        for (number, plan), shape in zip(plans.items(), shapes_of(plans).values(), strict=True)
    ]
    return Offer(game, seen, Text("plans.offer_in", minutes=allowed) if allowed else Text("plans.offer"), ways)


def offer_to_fit(game_file: ElectionFile, minutes: int | None, now: float) -> Offer:
    """Without `minutes`, for the time that is left by the deadline, and else to close up terms that are too small."""
    game, history = game_file.read(), game_file.history
    if game.in_lobby:
        return _in_the_lobby(game, history.revision, minutes)
    check_terms_remain(game)
    deadline = () if minutes is None else (SetDeadline(minutes),)
    referee.enter(game, *deadline)
    pace = game_file.pace()
    planner, seconds = Refitter(game, pace, now), pace.seconds_left(now) if minutes is None else minutes * 60
    plans = [] if seconds is None else planner.plans(seconds)
    if seconds is not None and not plans:
        left, least = max(0, int(seconds // 60)), whole_minutes(planner.least_seconds())
        raise Refusal("time.nothing_fits", minutes=left, least=least)
    # Closing up small terms costs little, so it is on offer even when there is time.
    if (not plans or plans[0].way == "as_it_is") and (closed_up := planner.full_terms()):
        plans.append(closed_up)
    plans = [replace(plan, entries=(*plan.entries, *deadline)) for plan in plans if plan.entries or deadline]
    if not plans:
        raise Refusal("time.how_long") if seconds is None else Refusal("time.fits_already", minutes=int(seconds // 60))
    heading = Text("time.offer_closing_up")
    if seconds is not None:
        heading = Text("time.offer" if game.terms else "time.offer_before_play", minutes=int(seconds // 60))
    ways = [Way(refit_heading(plan), refit_lines(game, plan), plan.entries) for plan in plans]
    return Offer(game, history.revision, heading, ways)


class Fit(Action, frozen=True):
    """After the start it is recorded only as previewed, since the plans follow the clock."""

    minutes: Number | None = None
    # Its place among those on offer. None until staff have chosen.
    plan: Annotated[int, Meta(ge=0)] | None = None
    # In a lobby, where the next arrival may put another plan in that place.
    shape: Shape | None = None

    def choices(self, offer: Offer) -> list[Choice]:
        return [
            Choice(way.heading, replace(self, plan=None if way.shape else place, shape=way.shape), way.lines)
            for place, way in enumerate(offer.ways)
        ]

    def entries(self, game: Game) -> Sequence[Entry]:
        if self.shape is None:
            raise Refusal("time.needs_yes")
        timed, after = _timed(game, self.minutes)
        return [*timed, *taking_shape(after, self.shape)]

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        if self.shape:
            after = _timed(game, self.minutes)[1]
            plan = plan_in(after, self.shape)
            lines = [plan_heading(plan), *plan_costs(plan, after.setup.minutes)]
            lines += [Text("plans.forms_teams")] if plan.teams and not plan.room.teams else []
            return replace(entering(game_file, game, self.entries(game)), lines=lines)
        offer = offer_to_fit(game_file, self.minutes, time.time())
        choices = self.choices(offer)
        if self.plan is None or self.plan >= len(choices):
            return Preview([offer.heading], choices=choices)
        chosen, entries = choices[self.plan], offer.ways[self.plan].entries
        shown = entering(game_file, offer.game, entries)
        return replace(shown, lines=[chosen.label, *chosen.lines, *shown.lines], basis=entries)
