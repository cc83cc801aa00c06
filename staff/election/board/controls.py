"""The board's controls, which the MC's desk and the scribe's commands share. Each gives the next stage."""

from msgspec.structs import replace

from staff.core.parsing import shortened, tidy
from staff.core.text import Refusal
from staff.election.board.public import frozen_picture
from staff.election.board.show import (
    ALL_SPEAKERS,
    BREAK,
    Advice,
    BoardSettings,
    Break,
    Point,
    Scene,
    Shot,
    Show,
    progress,
)
from staff.election.board.sounds import occasion, sounded_before
from staff.election.rules.attendance import MOST_PLAYERS

SCENES: tuple[Scene, ...] = (
    "lobby",
    "call",
    "speeches",
    "ballots",
    "count",
    "enactment",
    "standings",
    "slips",
    "tally",
    "curtain",
    "podium",
)
THEMES = ("dark", "light")
TIMER_ACTIONS = ("start", "pause", "reset")
LONGEST_TIMER = 3_600
LONGEST_BREAK = 90
LONGEST_MESSAGE = 100
_ASIDES: dict[str, Scene] = {"lobby": "lobby", "standings": "standings", "slips": "slips"}


def cued(show: Show, shot: Shot, now: float) -> BoardSettings:
    """Hold this picture. Calling a speaker starts their time, unless it is a bot, which has nothing to say."""
    is_speech = shot.scene == "speeches" and shot.part != ALL_SPEAKERS and not show.game.player(shot.part).bot
    ends = now + show.game.speech_seconds if is_speech else None
    settings = replace(show.settings.released(), moment=show.times.moment, cue=shot, cued_at=now, timer_ends=ends)
    settings = _moved(replace(settings, held=False, sounded=sounded_before(show, shot, now)))
    if show.game.finished:
        revealed = [row.player.number for row in show.revealed_by(shot)]
        return replace(settings, revealed=revealed, unfrozen_for=None, cued_top=settings.top)
    return settings


def _moved(settings: BoardSettings) -> BoardSettings:
    """Putting up any picture ends a break."""
    return replace(settings, position=settings.position + 1, stepped_by=0, called_break=None)


def _held(show: Show, now: float) -> BoardSettings:
    """The picture that is up, as a cue. Nothing that the MC sees has changed, so neither has the position."""
    if show.settings.cue:
        return show.settings
    settings = replace(cued(show, show.shot_at(now), now), timer_ends=show.timer()["ends"], held=True)
    return replace(settings, position=show.settings.position, stepped_by=show.settings.stepped_by)


def hold(show: Show, now: float) -> BoardSettings:
    """Stop the board from moving on by itself."""
    return show.settings if show.settings.aside or show.shot_at(now) == BREAK else _held(show, now)


def following(show: Show, shot: Shot, by: int) -> Shot | None:
    """The picture after or before this one, if the present step has one."""
    order = show.running_order()
    if shot not in order:
        return None
    if by > 0 and show.lacks_the_floor(shot):
        return shot
    place = order.index(shot) + by
    # The board puts up everyone's pledges by itself whenever it knows of no speaker, so the speeches may be to come.
    if by > 0 and shot == Shot("speeches", ALL_SPEAKERS) and (show.settings.cue is None or show.settings.held):
        due = show.speech_after(show.last_heard) if show.last_heard else order[1]
        if due and due != shot:
            return due
    return order[place] if 0 <= place < len(order) else None


def step(show: Show, by: int, now: float, seen: Shot | None = None, position: int | None = None) -> BoardSettings:
    """`seen` and `position` are what the MC had when pressing, so that a press sent twice or late moves once."""
    settings = show.settings
    if position not in (None, settings.position):
        if (position, by) == (settings.position - 1, settings.stepped_by):
            return show.stored
        raise Refusal("stage.moved_on")
    if BREAK in (seen, show.shot_at(now)):
        return replace(_moved(settings), stepped_by=by)
    if settings.aside:
        return replace(_moved(settings), aside=None, cued_at=now, stepped_by=by, sounded=_with_the_cue(show))
    shot = following(show, seen or show.shot_at(now), by)
    if shot is None:
        raise Refusal("stage.no_next" if by > 0 else "stage.no_previous")
    is_up = shot == settings.cue and not show.lacks_the_floor(shot)
    return show.stored if is_up else replace(cued(show, shot, now), stepped_by=by)


def _with_the_cue(show: Show) -> list[str]:
    """A cue that comes back from under an aside has had its sound."""
    return [*show.settings.sounded, *([occasion(show, show.settings.cue)] if show.settings.cue else [])]


def scenes_on_offer(show: Show) -> list[str]:
    in_order = {shot.scene for shot in show.running_order()}
    if show.game.finished:
        return [scene for scene in SCENES if scene in in_order]
    if show.game.in_lobby:
        return ["auto", "lobby"]
    asides = [scene for scene in _ASIDES if scene != "slips" or show.new_slips]
    return ["auto", "hold", *(scene for scene in SCENES if scene in in_order or scene in asides)]


def go_to(show: Show, scene: str, now: float, speaker: int | None = None) -> BoardSettings:
    if scene not in scenes_on_offer(show):
        raise Refusal("stage.no_such_scene", scene=shortened(scene), scenes=scenes_on_offer(show))
    if scene in ("auto", "hold"):
        return _moved(show.settings.released()) if scene == "auto" else hold(show, now)
    shots = [shot for shot in show.running_order() if shot.scene == scene and speaker in (None, shot.part)]
    if shots:
        return cued(show, shots[0], now)
    if speaker is not None:
        raise Refusal("stage.not_speaking", player=show.game.player(speaker))
    return replace(_moved(show.settings), moment=show.times.moment, aside=_ASIDES[scene], cued_at=now)


def _seconds_left(show: Show, now: float) -> float:
    if show.shot_at(now).scene not in ("call", "speeches"):
        raise Refusal("stage.no_speeches")
    timer = show.timer()
    return max(0.0, timer["ends"] - now) if timer["ends"] else timer["left"]


def _timed(show: Show, now: float) -> BoardSettings:
    """A timer that the board started by itself can be changed only by taking the board over."""
    return _held(show, now) if show.timer()["ends"] else replace(show.settings, moment=show.times.moment)


def set_timer(show: Show, action: str, now: float, seconds: int | None = None) -> BoardSettings:
    """Only starting it gives anyone the floor."""
    left = _seconds_left(show, now)
    if seconds is not None and not 1 <= seconds <= LONGEST_TIMER:
        raise Refusal("stage.timer_range", most=LONGEST_TIMER)
    if action != "start":
        return replace(_timed(show, now), timer_ends=None, timer_left=left if action == "pause" else seconds)
    shot = show.shot_at(now)
    if shot.scene == "call":
        settings = cued(show, Shot("speeches", show.game.terms[-1].candidates[0]), now)
    else:
        # Timing speeches under everyone's pledges makes that picture the speeches, so the ballots come next.
        settings = replace(_held(show, now), held=False)
    return replace(settings, timer_ends=now + (seconds or left or show.game.speech_seconds), timer_left=None)


def add_time(show: Show, seconds: int, now: float) -> BoardSettings:
    """Lengthen the present speech, or shorten it by a negative amount. A running timer runs on."""
    if abs(seconds) > LONGEST_TIMER:
        raise Refusal("stage.timer_range", most=LONGEST_TIMER)
    left = min(max(0.0, _seconds_left(show, now) + seconds), LONGEST_TIMER)
    settings = _timed(show, now)
    return replace(settings, timer_ends=now + left) if show.timer()["ends"] else replace(settings, timer_left=left)


def freeze(show: Show) -> BoardSettings:
    """The room keeps the standings that it can see now."""
    game, settings = show.game, replace(show.settings, unfrozen_for=None)
    if show.hides_standings:
        return settings
    if game.phase in ("tally", "finished"):
        return replace(settings.released(), frozen=None, frozen_at=None)
    point = Point(show.times.revision, *progress(game)) if show.times.revision else None
    return replace(settings, frozen=frozen_picture(game), frozen_at=point)


def unfreeze(show: Show, now: float) -> BoardSettings:
    """Before the tally this leaves the tally's own freeze to come. After the finish it skips to the podium."""
    settings = replace(cued(show, Shot("podium"), now) if show.game.finished else show.settings, frozen=None)
    settings = replace(settings, frozen_at=None)
    return replace(settings, unfrozen_for=show.times.closed) if show.game.phase == "tally" else settings


def call_break(show: Show, minutes: int, now: float) -> BoardSettings:
    """A second call starts the countdown afresh, and 0 ends it. A speaker keeps the time that they had left."""
    if not 0 <= minutes <= LONGEST_BREAK:
        raise Refusal("stage.break_range", most=LONGEST_BREAK)
    shot = show.shot_at(now)
    if not minutes:
        return _moved(show.settings) if shot == BREAK else show.settings
    is_speaking = shot.scene == "speeches" and (show.timer()["ends"] or 0) > now
    settings = set_timer(show, "pause", now) if is_speaking else show.settings
    return replace(_moved(settings), called_break=Break(show.game.term_number, now, now + minutes * 60))


def set_message(show: Show, text: str) -> BoardSettings:
    if len(message := tidy(text)) > LONGEST_MESSAGE:
        raise Refusal("stage.long_message", length=len(message), most=LONGEST_MESSAGE)
    return replace(show.settings, message=message)


def set_sound(show: Show, on: bool) -> BoardSettings:
    return replace(show.settings, sound=on)


def set_top(show: Show, places: int) -> BoardSettings:
    if not 1 <= places <= MOST_PLAYERS:
        raise Refusal("stage.top_range", most=MOST_PLAYERS)
    return replace(show.settings, top=places)


def set_theme(show: Show, theme: str) -> BoardSettings:
    if theme not in THEMES:
        raise Refusal("typed.not_one_of", flag="theme", typed=shortened(theme), values=THEMES)
    return replace(show.settings, theme=theme)


def set_advice(show: Show, advice: Advice) -> BoardSettings:
    return replace(show.settings, advice=advice)
