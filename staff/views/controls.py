"""The board's controls, which the MC's desk and the scribe's commands share. Each gives the next stage."""

from typing import Any

from msgspec.structs import replace

from staff.election.attendance import MOST_PLAYERS
from staff.election.scoring import standings
from staff.election.state import Game
from staff.text import Refusal
from staff.typed import shortened
from staff.views.data import standing_data
from staff.views.show import ALL_SPEAKERS, Point, Shot, Show, Stage, progress

SCENES = ("lobby", "call", "speeches", "ballots", "count", "enactment", "standings", "tally", "curtain", "podium")
THEMES = ("dark", "light")
TIMER_ACTIONS = ("start", "pause", "reset")
LONGEST_TIMER = 3_600
_ASIDES = ("lobby", "standings")


def cued(show: Show, shot: Shot, now: float) -> Stage:
    """Hold this picture. Calling a speaker starts their time."""
    is_speech = shot.scene == "speeches" and shot.part != ALL_SPEAKERS
    ends = now + show.game.speech_seconds if is_speech else None
    stage = replace(show.stage.released(), moment=show.times.moment, cue=shot, cued_at=now, timer_ends=ends)
    stage = _moved(replace(stage, held=False))
    if show.game.finished:
        revealed = [row.player.number for row in show.revealed_by(shot)]
        return replace(stage, revealed=revealed, unfrozen_for=None, cued_top=stage.top)
    return stage


def _moved(stage: Stage) -> Stage:
    return replace(stage, position=stage.position + 1, stepped_by=0)


def _held(show: Show, now: float) -> Stage:
    """The picture that is up, as a cue. Nothing that the MC sees has changed, so neither has the position."""
    if show.stage.cue:
        return show.stage
    stage = replace(cued(show, show.shot_at(now), now), timer_ends=show.timer()["ends"], held=True)
    return replace(stage, position=show.stage.position, stepped_by=show.stage.stepped_by)


def hold(show: Show, now: float) -> Stage:
    """Stop the board from moving on by itself."""
    return show.stage if show.stage.aside else _held(show, now)


def following(show: Show, shot: Shot, by: int) -> Shot | None:
    """The picture after or before this one, if the present step has one."""
    order = show.running_order()
    if shot not in order:
        return None
    place = order.index(shot) + by
    # The board puts up everyone's pledges by itself whenever it knows of no speaker, so the speeches may be to come.
    if by > 0 and shot == Shot("speeches", ALL_SPEAKERS) and (show.stage.cue is None or show.stage.held):
        last_heard = Shot("speeches", show.likely_speaker) if show.likely_speaker else Shot("call")
        if order[order.index(last_heard) + 1] != shot:
            place = order.index(last_heard) + 1
    return order[place] if 0 <= place < len(order) else None


def step(show: Show, by: int, now: float, seen: Shot | None = None, position: int | None = None) -> Stage:
    """`seen` and `position` are what the MC had when pressing, so that a press sent twice or late moves once."""
    stage = show.stage
    if position not in (None, stage.position):
        if (position, by) == (stage.position - 1, stage.stepped_by):
            return show.stored
        raise Refusal("stage.moved_on")
    if stage.aside:
        return replace(_moved(stage), aside=None, cued_at=now, stepped_by=by)
    shot = following(show, seen or show.shot_at(now), by)
    if shot is None:
        raise Refusal("stage.no_next" if by > 0 else "stage.no_previous")
    return show.stored if shot == stage.cue else replace(cued(show, shot, now), stepped_by=by)


def scenes_on_offer(show: Show) -> list[str]:
    in_order = {shot.scene for shot in show.running_order()}
    if show.game.finished:
        return [scene for scene in SCENES if scene in in_order]
    return ["auto", "hold", *(scene for scene in SCENES if scene in in_order or scene in _ASIDES)]


def go_to(show: Show, scene: str, now: float, speaker: int | None = None) -> Stage:
    if scene not in scenes_on_offer(show):
        raise Refusal("stage.no_such_scene", scene=shortened(scene), scenes=scenes_on_offer(show))
    if scene in ("auto", "hold"):
        return _moved(show.stage.released()) if scene == "auto" else hold(show, now)
    shots = [shot for shot in show.running_order() if shot.scene == scene and speaker in (None, shot.part)]
    if shots:
        return cued(show, shots[0], now)
    if speaker is not None:
        raise Refusal("stage.not_speaking", player=show.game.player(speaker))
    return replace(_moved(show.stage), moment=show.times.moment, aside=scene, cued_at=now)


def _seconds_left(show: Show, now: float) -> float:
    if show.shot_at(now).scene not in ("call", "speeches"):
        raise Refusal("stage.no_speeches")
    timer = show.timer()
    return max(0.0, timer["ends"] - now) if timer["ends"] else timer["left"] or 0


def _timed(show: Show, now: float) -> Stage:
    """A timer that the board started by itself can be changed only by taking the board over."""
    return _held(show, now) if show.timer()["ends"] else replace(show.stage, moment=show.times.moment)


def set_timer(show: Show, action: str, now: float, seconds: int | None = None) -> Stage:
    """Only starting it gives anyone the floor."""
    left = _seconds_left(show, now)
    if seconds is not None and not 1 <= seconds <= LONGEST_TIMER:
        raise Refusal("stage.timer_range", most=LONGEST_TIMER)
    if action != "start":
        return replace(_timed(show, now), timer_ends=None, timer_left=left if action == "pause" else seconds)
    shot = show.shot_at(now)
    if shot.scene == "call":
        stage = cued(show, Shot("speeches", show.game.terms[-1].candidates[0]), now)
    else:
        # Timing speeches under everyone's pledges makes that picture the speeches, so the ballots come next.
        stage = replace(_held(show, now), held=False)
    return replace(stage, timer_ends=now + (seconds or left or show.game.speech_seconds), timer_left=None)


def add_time(show: Show, seconds: int, now: float) -> Stage:
    """Lengthen the present speech, or shorten it by a negative amount. A running timer runs on."""
    if abs(seconds) > LONGEST_TIMER:
        raise Refusal("stage.timer_range", most=LONGEST_TIMER)
    left = min(max(0.0, _seconds_left(show, now) + seconds), LONGEST_TIMER)
    stage = _timed(show, now)
    return replace(stage, timer_ends=now + left) if show.timer()["ends"] else replace(stage, timer_left=left)


def freeze(show: Show) -> Stage:
    """The room keeps the standings that it can see now, without the holdings from which to work out later ones."""
    game, stage = show.game, replace(show.stage, unfrozen_for=None)
    if show.hides_standings:
        return stage
    if game.phase in ("tally", "finished"):
        return replace(stage.released(), frozen=None, frozen_at=None)
    point = Point(show.times.revision, *progress(game)) if show.times.revision else None
    return replace(stage, frozen=frozen_picture(game), frozen_at=point)


def frozen_picture(game: Game) -> dict[str, Any]:
    table = standings(game)
    return {
        "term": game.term_number,
        "ranked_by": "score" if table.by_score else "wins",
        "standings": [{**standing_data(row), "holding": None} for row in table.rows],
    }


def unfreeze(show: Show, now: float) -> Stage:
    """Before the tally this leaves the tally's own freeze to come. After the finish it skips to the podium."""
    stage = replace(cued(show, Shot("podium"), now) if show.game.finished else show.stage, frozen=None)
    stage = replace(stage, frozen_at=None)
    return replace(stage, unfrozen_for=show.times.closed) if show.game.phase == "tally" else stage


def set_top(show: Show, places: int) -> Stage:
    if not 1 <= places <= MOST_PLAYERS:
        raise Refusal("stage.top_range", most=MOST_PLAYERS)
    return replace(show.stage, top=places)


def set_theme(show: Show, theme: str) -> Stage:
    if theme not in THEMES:
        raise Refusal("typed.not_one_of", flag="theme", typed=shortened(theme), values=THEMES)
    return replace(show.stage, theme=theme)


def set_advice(show: Show, on: bool) -> Stage:
    return replace(show.stage, advice=on)
