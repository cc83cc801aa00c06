"""The running order of the board: which picture is up, and when it changes by itself."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from staff.election.scoring import Standing, standings
from staff.election.state import Game

# Lobby pictures, one for each part of the MC's opening.
OPENING = ("welcome", "chips", "pledges", "vote", "score", "levy", "rulings")
ALL_SPEAKERS = 0

# Seconds for which the board dwells on a picture.
CALL_SECONDS = 12
COUNT_SECONDS = 6
CARD_SECONDS = 4
LAW_SECONDS = 2


class Shot(NamedTuple):
    """One picture. `part` is the speaker, the card, the place or the page, as the scene has them."""

    scene: str
    part: int = 0


@dataclass(frozen=True)
class Times:
    """When the latest term's entries were made, in seconds since 1970, and which rows they are."""

    # The entry that brought the game to its present step. A cue lasts until the next such entry.
    moment: int = 1
    # The entry that closed the latest term.
    closed: int = 0
    first_opened: float | None = None
    opened: float = 0
    pledged: tuple[int, float] | None = None
    decided: float = 0
    enacted: float | None = None


@dataclass(frozen=True)
class Stage:
    """What the MC has set. It is kept beside the journal, so it survives a restart and is never undone."""

    moment: int = 0
    cue: Shot | None = None
    cued_at: float = 0
    # A scene put up for a while, over the running order.
    aside: str | None = None
    timer_ends: float | None = None
    timer_left: float | None = None
    # The standings as they were when the MC froze them.
    frozen: dict[str, Any] | None = None
    # The `Times.closed` for which the freeze at the tally was lifted.
    unfrozen_for: int | None = None
    top: int = 5
    theme: str = "dark"

    def released(self) -> "Stage":
        return replace(self, cue=None, aside=None, timer_ends=None, timer_left=None)


@dataclass(frozen=True)
class Show:
    game: Game
    times: Times
    stored: Stage

    @property
    def stage(self) -> Stage:
        """The stored stage, less any cue that the game has moved past."""
        stage = self.stored if self.stored.moment == self.times.moment else self.stored.released()
        return stage if stage.cue is None or stage.cue in self.running_order() else stage.released()

    def finalists(self) -> tuple[list[Standing], list[Standing]]:
        """Those revealed one at a time and those swept through, each best first. A shared rank is not split."""
        ranked = standings(self.game).ranked
        top = [row for row in ranked if (row.rank or 0) <= self.stored.top]
        return top, ranked[len(top) :]

    def running_order(self) -> list[Shot]:
        """The pictures of the present step, for stepping forwards and back."""
        game = self.game
        if game.finished:
            top, lower = self.finalists()
            places = [Shot("place", place) for place in range(len(top), 0, -1)]
            return [Shot("curtain"), *([Shot("sweep")] if lower else []), *places, Shot("podium")]
        last = Shot("standings" if game.upcoming else "tally")
        if not game.terms:
            return [Shot("lobby", part) for part in range(len(OPENING))] if game.upcoming else [last]
        term = game.terms[-1]
        if game.phase == "campaign":
            speeches = [Shot("speeches", player) for player in (*term.candidates, ALL_SPEAKERS)]
            return [Shot("call"), *speeches, Shot("ballots"), Shot("ballots", 1)]
        cards = [Shot("enactment", step) for step in range(len(term.steps))]
        return [Shot("count"), *cards, last] if term.enacted else [Shot("count")]

    def timeline(self) -> list[tuple[float, Shot]]:
        """Each picture with its starting time. It follows from the file alone, so every browser agrees."""
        stage = self.stage
        if held := Shot(stage.aside) if stage.aside else stage.cue:
            return [(stage.cued_at, held)]
        return self.automatic()

    def automatic(self) -> list[tuple[float, Shot]]:
        game, times, order = self.game, self.times, self.running_order()
        if game.phase == "campaign":
            return self._campaign()
        if game.finished and self._unfrozen:
            return [(0, order[-1])]
        if game.finished or not game.terms or times.enacted is None:
            return [(times.decided, order[0])]
        timeline = [(times.decided, order[0])]
        at = max(times.enacted, times.decided + COUNT_SECONDS)
        for shot, step in zip(order[1:], game.terms[-1].steps, strict=False):
            timeline.append((at, shot))
            at += LAW_SECONDS if step.player is None else CARD_SECONDS
        return [*timeline, (at, order[-1])]

    def _campaign(self) -> list[tuple[float, Shot]]:
        """With nobody at the controls, the latest pledge marks the speaker, and the speeches' time the ballots."""
        term, times, speech = self.game.terms[-1], self.times, self.game.house.speech_seconds
        timeline = [(times.opened, Shot("call"))]
        everyone = times.opened + CALL_SECONDS
        if times.pledged and times.pledged[0] in term.candidates:
            speaker, typed = times.pledged
            timeline.append((typed, Shot("speeches", speaker)))
            everyone = typed + speech
        if term.pledges:
            timeline.append((everyone, Shot("speeches", ALL_SPEAKERS)))
        if len(term.pledges) == len(term.candidates):
            timeline.append((max(everyone, times.opened + CALL_SECONDS + speech * len(term.pledges)), Shot("ballots")))
        return timeline

    def shot_at(self, now: float) -> Shot:
        timeline = self.timeline()
        return next((shot for at, shot in reversed(timeline) if at <= now), timeline[0][1])

    def timer(self) -> dict[str, float | None]:
        """The time at which a running timer ends, or else the seconds left on it."""
        stage, speech = self.stage, self.game.house.speech_seconds
        ends = stage.timer_ends
        if stage.cue is None and self.times.pledged and self.game.phase == "campaign":
            ends = self.times.pledged[1] + speech
        return {"ends": ends, "left": speech if stage.timer_left is None else stage.timer_left, "seconds": speech}

    @property
    def _unfrozen(self) -> bool:
        return self.stored.unfrozen_for == self.times.closed

    @property
    def hides_standings(self) -> bool:
        if self.stage.cue == Shot("podium"):
            return False
        return self.stored.frozen is not None or (self.game.phase in ("tally", "finished") and not self._unfrozen)
