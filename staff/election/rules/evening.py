"""What staff can change about the evening as a whole: its title, its house rules, and when it must be over."""

from msgspec.structs import asdict, replace

from staff.core.parsing import shortened
from staff.core.rule import Rule
from staff.core.text import Refusal
from staff.election.rules import guards
from staff.election.rules.entries import ChangeHouse, SetDeadline, SetMinutes, SetTitle
from staff.election.rules.state import Game

LONGEST_TITLE = 60
SPEECH_RANGE = (5, 600)
MOST_MINUTES = 24 * 60


def check_title(title: str) -> None:
    if len(title) > LONGEST_TITLE:
        raise Refusal("time.long_title", title=shortened(title), limit=LONGEST_TITLE)


def check_set_title(game: Game, entry: SetTitle) -> None:
    check_title(entry.title)


def apply_set_title(game: Game, entry: SetTitle) -> Game:
    return replace(game, title=entry.title)


def check_terms_remain(game: Game) -> None:
    guards.unfinished(game)
    if game.phase == "tally":
        raise Refusal("turn.all_terms_played")


def check_change_house(game: Game, entry: ChangeHouse) -> None:
    check_terms_remain(game)
    least, most = SPEECH_RANGE
    if not least <= entry.speech_seconds <= most:
        raise Refusal("time.speech_range", least=least, most=most)


def apply_change_house(game: Game, entry: ChangeHouse) -> Game:
    return replace(game, changed_house=replace(game.house, **asdict(entry)))


def check_set_deadline(game: Game, entry: SetDeadline | SetMinutes) -> None:
    guards.unfinished(game)
    if not 1 <= entry.minutes <= MOST_MINUTES:
        raise Refusal("time.minutes_range", most=MOST_MINUTES)


def apply_set_deadline(game: Game, entry: SetDeadline) -> Game:
    """The game knows no clock. The pace is worked out from the entries' times."""
    return game


def check_set_minutes(game: Game, entry: SetMinutes) -> None:
    if not game.in_lobby:
        raise Refusal("party.already_started")
    check_set_deadline(game, entry)


def apply_set_minutes(game: Game, entry: SetMinutes) -> Game:
    return replace(game, setup=replace(game.setup, minutes=entry.minutes))


RULES = (
    Rule(SetMinutes, check_set_minutes, apply_set_minutes),
    Rule(SetTitle, check_set_title, apply_set_title),
    Rule(ChangeHouse, check_change_house, apply_change_house),
    Rule(SetDeadline, check_set_deadline, apply_set_deadline),
)
