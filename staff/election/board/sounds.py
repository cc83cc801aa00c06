"""What the board sounds, and when. A picture has its sound once: going back, or putting it right, is silent."""

from collections.abc import Iterator
from typing import assert_never

from staff.election.board.room_data import Sound, SoundData
from staff.election.board.show import QUESTIONS, Shot, Show
from staff.election.rules.term import Step

# The board's timer turns red at the same moment.
_WARNING_SECONDS = 10


def sounds(show: Show) -> list[SoundData]:
    """A page plays each as its time comes, and never one that it first hears of on connecting."""
    pause = show.pause
    due = [*_of_pictures(show), *_of_the_timer(show)]
    if pause is None:
        return due
    audible = [each for each in due if not pause.starts <= each["at"] < pause.lifts]
    return [*audible, _alarm("break_over", pause.ends)]


def occasion(show: Show, shot: Shot) -> str:
    """Names a picture across the whole game."""
    return f"{show.game.term_number} {shot.scene} {shot.part}"


def _of_pictures(show: Show) -> Iterator[SoundData]:
    settings = show.settings
    # A correction in mid-reveal can step the cue back.
    if settings.aside or (settings.cue and settings.cue != show.stored.cue):
        return
    for at, shot in show.pictures():
        name, sound = occasion(show, shot), _sound_of(show, shot)
        if sound == "elected":
            # The janken's verdict comes on the picture that the count has already put up.
            name += " janken"
        if sound and name not in settings.sounded and shot.scene not in show.times.retaken:
            yield {"at": at, "sound": sound, "occasion": name, "is_alarm": False}


def _sound_of(show: Show, shot: Shot) -> Sound | None:
    match scene := shot.scene:
        case "count":
            return None if shot == QUESTIONS or show.settings.cue else _of_the_count(show)
        case "enactment":
            return _of_a_card(show.game.terms[-1].steps[shot.part])
        case "place":
            return "winner" if shot.part == 1 else "place"
        case "call" | "curtain" | "sweep" | "podium":
            return scene
        case "lobby" | "speeches" | "ballots" | "standings" | "tally" | "slips" | "break":
            return None
        case _:
            assert_never(scene)


def _of_the_count(show: Show) -> Sound | None:
    term = show.game.terms[-1]
    if term.janken or term.named_winners:
        return "elected" if term.winners else None
    return "count" if term.winners else "tie"


def _of_a_card(step: Step) -> Sound:
    moves = [after - before for before, after in zip(step.before, step.after, strict=True)]
    rises, falls = max(moves) > 0, min(moves) < 0
    if rises or falls:
        return "swing" if rises and falls else "rise" if rises else "fall"
    return "law" if step.made or step.abolished else "card"


def _of_the_timer(show: Show) -> Iterator[SoundData]:
    timer = show.timer()
    if timer["ends"] and show.game.phase == "campaign":
        yield _alarm("warning", timer["ends"] - min(_WARNING_SECONDS, timer["seconds"] / 4))
        yield _alarm("bell", timer["ends"])


def _alarm(sound: Sound, at: float) -> SoundData:
    return {"at": at, "sound": sound, "occasion": f"{sound} {at}", "is_alarm": True}


def sounded_before(show: Show, shot: Shot, now: float) -> list[str]:
    """The pictures that are to stay silent once this one is cued: those that have been up, and any stepped back to."""
    order = show.running_order()
    past = [each for at, each in show.pictures() if at <= now and each in order]
    if past and shot in order[: order.index(past[-1])]:
        past.append(shot)
    this_term = (name for name in show.settings.sounded if name.startswith(f"{show.game.term_number} "))
    return sorted({*this_term, *(occasion(show, each) for each in past)})
