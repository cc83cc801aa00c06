"""The board's controls, which the MC's desk and the scribe's commands share. Each gives the next stage."""

from msgspec.structs import replace

from staff.election.attendance import MOST_PLAYERS
from staff.text import Refusal
from staff.typed import shortened
from staff.views.data import standing_data
from staff.views.show import ALL_SPEAKERS, Shot, Show, Stage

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
    if show.game.finished:
        return replace(stage, revealed=[row.player.number for row in show.revealed_by(shot)], unfrozen_for=None)
    return stage


def hold(show: Show, now: float) -> Stage:
    """Stop the board from moving on by itself."""
    if show.stage.cue or show.stage.aside:
        return show.stage
    return replace(cued(show, show.shot_at(now), now), timer_ends=show.timer()["ends"])


def following(show: Show, shot: Shot, by: int) -> Shot | None:
    """The picture after or before this one, if the present step has one."""
    order = show.running_order()
    if shot not in order:
        return None
    place = order.index(shot) + by
    # The board puts up everyone's pledges by itself whenever it knows of no speaker, so the speeches may be to come.
    if by > 0 and shot == Shot("speeches", ALL_SPEAKERS) and show.stage.cue is None:
        last_heard = Shot("speeches", show.likely_speaker) if show.likely_speaker else Shot("call")
        if order[order.index(last_heard) + 1] != shot:
            place = order.index(last_heard) + 1
    return order[place] if 0 <= place < len(order) else None


def step(show: Show, by: int, now: float, seen: Shot | None = None) -> Stage:
    """`seen` is the picture that the MC had when pressing, so that a press sent twice moves once."""
    if show.stage.aside:
        return replace(show.stage, aside=None, cued_at=now)
    shot = following(show, seen or show.shot_at(now), by)
    if shot is None:
        raise Refusal("stage.no_next" if by > 0 else "stage.no_previous")
    return cued(show, shot, now)


def scenes_on_offer(show: Show) -> list[str]:
    in_order = {shot.scene for shot in show.running_order()}
    if show.game.finished:
        return [scene for scene in SCENES if scene in in_order]
    return ["auto", "hold", *(scene for scene in SCENES if scene in in_order or scene in _ASIDES)]


def go_to(show: Show, scene: str, now: float, speaker: int | None = None) -> Stage:
    if scene not in scenes_on_offer(show):
        raise Refusal("stage.no_such_scene", scene=shortened(scene), scenes=scenes_on_offer(show))
    if scene in ("auto", "hold"):
        return show.stage.released() if scene == "auto" else hold(show, now)
    shots = [shot for shot in show.running_order() if shot.scene == scene and speaker in (None, shot.part)]
    if shots:
        return cued(show, shots[0], now)
    if speaker is not None:
        raise Refusal("stage.not_speaking", player=show.game.player(speaker))
    return replace(show.stage, moment=show.times.moment, aside=scene, cued_at=now)


def set_timer(show: Show, action: str, now: float, seconds: int | None = None) -> Stage:
    if show.shot_at(now).scene not in ("call", "speeches"):
        raise Refusal("stage.no_speeches")
    if seconds is not None and not 1 <= seconds <= LONGEST_TIMER:
        raise Refusal("stage.timer_range", most=LONGEST_TIMER)
    shot, timer, speech = show.shot_at(now), show.timer(), show.game.speech_seconds
    if shot.scene == "call":
        shot = Shot("speeches", show.game.terms[-1].candidates[0])
    stage = replace(cued(show, shot, now), timer_ends=None)
    left = max(0.0, timer["ends"] - now) if timer["ends"] else timer["left"]
    if action == "start":
        return replace(stage, timer_ends=now + (seconds or left or speech))
    return replace(stage, timer_left=left if action == "pause" else seconds)


def freeze(show: Show) -> Stage:
    """The room keeps the standings that it can see now, without the holdings from which to work out later ones."""
    game, stage = show.game, replace(show.stage, unfrozen_for=None)
    if show.hides_standings:
        return stage
    if game.phase in ("tally", "finished"):
        return replace(stage.released(), frozen=None)
    table = show.standings
    picture = {
        "term": game.term_number,
        "ranked_by": "score" if table.by_score else "wins",
        "standings": [{**standing_data(row), "holding": None} for row in table.rows],
    }
    return replace(stage, frozen=picture)


def unfreeze(show: Show, now: float) -> Stage:
    """Before the tally this leaves the tally's own freeze to come. After the finish it skips to the podium."""
    stage = replace(cued(show, Shot("podium"), now) if show.game.finished else show.stage, frozen=None)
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
