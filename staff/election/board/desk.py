"""What the MC's desk is sent: the script, the true standings, and the pace."""

from typing import Literal, TypedDict

from staff.core.snapshots import About
from staff.core.text import Language, Text
from staff.election.board.announcements import announcements
from staff.election.board.controls import following, scenes_on_offer
from staff.election.board.party_data import PartyData, party_data
from staff.election.board.room import timeline_data
from staff.election.board.room_data import ShotData
from staff.election.board.script import script
from staff.election.board.show import ALL_SPEAKERS, BREAK, OPENING, QUESTIONS, Shot, Show, TimerData
from staff.election.rules.state import Phase
from staff.election.schedule import timing
from staff.election.schedule.pace import projection
from staff.election.teams.state import TeamGame
from staff.election.views.data import PersonData, StandingsData, person_data, standings_data
from staff.election.views.members import named_speaker
from staff.election.views.tables import phase_line
from staff.locale import say


class ScriptedShot(ShotData):
    name: str
    lines: list[str]
    next: str | None
    can_go_back: bool


class Named(PersonData):
    reading: str


class Called(Named):
    # For a team, the member who goes on stage.
    speaker: Named | None


class Speaker(Called):
    pledges: list[str]


class PaceData(TypedDict):
    due: float
    after: float
    term_seconds: float | None
    deadline: float | None
    budget: float | None


class DeskState(StandingsData):
    language: Language
    heading: str
    phase: Phase
    moment: int
    position: int
    timeline: list[ScriptedShot]
    timer: TimerData
    notices: list[str]
    candidates: list[Speaker]
    next: list[Called]
    pace: PaceData | None
    scenes: list[str]
    automatic: bool
    frozen: bool
    top: int
    theme: str
    advice: str
    title: str
    message: str
    break_ends: float | None
    sound: Literal["off", "blocked", "on"]
    party: PartyData | None
    in_teams: bool


class DeskSnapshot(About, DeskState):
    pass


def desk_state(show: Show) -> DeskState:
    game, settings, term = show.game, show.settings, show.game.open_term
    language, teams_words = game.setup.language, ["team_script", "teamwise"] if isinstance(game, TeamGame) else []
    instead = [*teams_words, "paperless_script"] if game.paperless else teams_words

    def person(number: int, in_term: int) -> Called:
        player = game.player(number)
        called: Called = {**person_data(player), "reading": player.reading, "speaker": None}
        if speaker := named_speaker(game, number, in_term):
            called["speaker"] = {"player": number, "name": speaker.name, "reading": speaker.reading}
        return called

    def with_script(item: ShotData) -> ScriptedShot:
        shot = Shot(item["scene"], item["part"])
        after, before = (shot_name(show, following(show, shot, by)) for by in (1, -1))
        if settings.aside or shot == BREAK:
            after = before = Text("stage.resume")
        return {
            **item,
            "name": say(shot_name(show, shot), language),
            "lines": [say(line, language, instead) for line in script(show, shot)],
            "next": say(after, language) if after else None,
            "can_go_back": before is not None,
        }

    return {
        "language": language,
        "heading": say(phase_line(game), language, teams_words),
        "phase": game.phase,
        "moment": show.times.moment,
        "position": settings.position,
        "timeline": [with_script(item) for item in timeline_data(show)],
        "timer": show.timer(),
        "notices": [say(notice, language, teams_words) for notice in announcements(show)],
        "candidates": [
            {
                **person(player, term.number),
                "pledges": [say(game.card(card), language) for card in term.pledges.get(player, ())],
            }
            for player in term.candidates
        ]
        if term
        else [],
        "next": [person(player, game.term_number + 1) for player in game.upcoming[0]] if game.upcoming else [],
        "pace": pace(show),
        "scenes": scenes_on_offer(show),
        "automatic": settings.cue is None and settings.aside is None,
        "frozen": show.hides_standings,
        "top": settings.top,
        "theme": settings.theme,
        "advice": settings.advice,
        "title": game.title,
        "message": settings.message,
        "break_ends": show.pause.ends if show.pause else None,
        "sound": "off" if not settings.sound else "on" if show.is_audible else "blocked",
        "party": party_data(show.party) if show.party else None,
        "in_teams": isinstance(game, TeamGame),
        **standings_data(game, show.standings),
    }


def shot_name(show: Show, shot: Shot | None) -> Text | None:
    if shot is None:
        return None
    if shot.scene == "speeches" and shot.part != ALL_SPEAKERS:
        return Text("stage.speech", player=show.game.player(shot.part))
    if shot == Shot("ballots", 1):
        return Text("stage.hands")
    if shot.scene == "ballots" and show.game.paperless:
        return Text("stage.voting")
    if shot == QUESTIONS:
        return Text("stage.questions")
    if shot.scene == "lobby" and show.settings.aside:
        return Text("stage.rules_again")
    if shot.scene == "lobby":
        return Text(f"stage.lobby_{OPENING[shot.part]}")
    if shot.scene == "enactment":
        return Text("stage.enactment", card=show.game.terms[-1].steps[shot.part].card.wording)
    return Text(f"stage.{shot.scene}", rank=shot.part)


def pace(show: Show) -> PaceData | None:
    """The `Projection`, for the page to set against its clock. Before term 1 the deadline is a `budget` of seconds."""
    game, pace = show.game, show.pace
    if game.finished or game.in_lobby:
        return None
    usual = timing.term_seconds(game.house.term_size, game.house) + pace.overrun
    due, after = projection(game, pace)
    return {
        "due": max(due, show.pause.ends) if show.pause else due,
        "after": after,
        "term_seconds": max(0, usual) if any(term.enacted for term in game.terms) else None,
        "deadline": pace.deadline,
        "budget": pace.budget,
    }
