"""The running order of the board: which picture is up, and when it changes by itself."""

from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import pairwise
from statistics import median_low
from typing import Literal, NamedTuple, TypedDict

from msgspec import Struct
from msgspec.structs import replace

from staff.election import secrecy
from staff.election.board.winners_questions import WinnersQuestion, winners_questions
from staff.election.paperless.state import Party
from staff.election.paperless.waiting import waiting_for
from staff.election.rules import scoring
from staff.election.rules.entries import Lineup
from staff.election.rules.scoring import Standing, Standings
from staff.election.rules.state import Game
from staff.election.schedule.pace import Pace
from staff.election.schedule.repair import SlipChange, slip_changes
from staff.election.views.data import RankedBy, StandingData

TermScene = Literal["call", "speeches", "ballots", "enactment"]
RevealScene = Literal["curtain", "sweep", "place", "podium"]
Scene = Literal["lobby", "count", "standings", "tally", "slips", "break", TermScene, RevealScene]
Advice = Literal["auto", "on", "off"]

# Lobby pictures, one for each part of the MC's opening.
OPENING = ("welcome", "chips", "pledges", "vote", "score", "levy", "rulings")
ALL_SPEAKERS = 0

# Seconds for which the board dwells on a picture.
CALL_SECONDS = 12
COUNT_SECONDS = 6
CARD_SECONDS = 5
LAW_SECONDS = 3
STANDINGS_SECONDS = 12
# After a break's countdown, while people find their seats.
SEATING_SECONDS = 120
# More players' new slips than this are too many for the news strip, and get a scene.
FEW_SLIPS = 6
# Pledges typed closer together than this, or than half a speech, are a pile of cards, not one speaker after another.
PLEDGE_GAP_SECONDS = 15
_STEPS_OF_A_TERM = ("campaign", "janken", "elected", "between", "tally", "finished")


class Shot(NamedTuple):
    """One picture. `part` is the speaker, the card, the rank or the page, as the scene has them."""

    scene: Scene
    part: int = 0


# The count's second picture, while the winners have something to decide.
QUESTIONS = Shot("count", 1)
BREAK = Shot("break")
SLIPS = Shot("slips")


class Point(NamedTuple):
    """A point in the game: the journal's latest row then, and the game's `progress`."""

    row: int
    term: int
    step: int


def progress(game: Game) -> tuple[int, int]:
    return game.term_number, _STEPS_OF_A_TERM.index(game.phase)


class Break(NamedTuple):
    """A break as the MC called it, after or in this term."""

    term: int
    starts: float
    ends: float


class Pause(NamedTuple):
    """A break on the board. The countdown `ends`, and a little later the picture `lifts`."""

    starts: float
    ends: float
    lifts: float


class FrozenPicture(TypedDict):
    term: int | None
    ranked_by: RankedBy
    standings: list[StandingData]


class TimerData(TypedDict):
    """The time at which a running timer ends, or else the seconds left on it."""

    ends: float | None
    left: float
    seconds: int


class Past(Struct, frozen=True):
    """Earlier states of the game. Each is None where there is no call for it."""

    # The game at the point where the MC froze it, with every correction since.
    frozen: Game | None = None
    # As the latest enactment left it, and whether an undo or an amendment has come since.
    announced: Game | None = None
    corrected: bool = False
    # Before the latest changes to the schedule.
    scheduled: Game | None = None
    # Before the entry that ended play, from which on the standings are hidden unasked.
    last_public: Game | None = None
    # What the room was told after each of those two, and has since been taken back. The latest is first.
    withdrawn_markets: Sequence[Game] = ()
    withdrawn_schedules: Sequence[Game] = ()

    @property
    def markets(self) -> list[Game]:
        """Every state whose prices and laws someone may still believe."""
        return [self.announced, *self.withdrawn_markets] if self.announced else []

    @property
    def schedules(self) -> list[Game]:
        return [self.scheduled, *self.withdrawn_schedules] if self.scheduled else []


class Times(Struct, frozen=True):
    """When the latest term's entries were made, in seconds since 1970, and which rows they are."""

    # The entry that brought the game to its present step. A cue lasts until the next such entry.
    moment: int = 1
    # The entry that closed the latest term.
    closed: int = 0
    first_opened: float | None = None
    opened: float = 0
    pledged: tuple[int, float] | None = None
    pledged_before: float = 0
    decided: float = 0
    enacted: float | None = None
    ended_early: bool = False
    # When each of the term's candidates first had their pledges typed.
    typed: tuple[float, ...] = ()
    revision: int = 0
    # The scenes whose entry replaces one that was undone, so that the room has had them once.
    retaken: tuple[Scene, ...] = ()
    vote_opened: float = 0
    # The candidates as the term opened, with any who have gone since.
    called: Lineup = ()
    # Those of them who went after the vote had opened.
    struck: Lineup = ()


class BoardSettings(Struct, frozen=True):
    """What the MC has set. It is kept beside the journal, so it survives a restart and is never undone."""

    moment: int = 0
    cue: Shot | None = None
    cued_at: float = 0
    # The players whom the cued picture of the reveal showed, when it was cued.
    revealed: Sequence[int] = ()
    # A scene put up for a while, over the running order.
    aside: Scene | None = None
    timer_ends: float | None = None
    timer_left: float | None = None
    # The standings as they were when the MC froze them. They are shown only if their point cannot be found.
    frozen: FrozenPicture | None = None
    # The `Times.closed` for which the freeze at the tally was lifted.
    unfrozen_for: int | None = None
    top: int = 5
    theme: str = "dark"
    # Whether players' phones say what each candidate's pledges would do to their score.
    advice: Advice = "auto"
    frozen_at: Point | None = None
    # `top` as it was when the picture was cued.
    cued_top: int | None = None
    # Whether the cue only stopped the board on a picture that it had put up by itself.
    held: bool = False
    # How many times the MC has changed the picture, and by which step, if any, the last time.
    position: int = 0
    stepped_by: int = 0
    sound: bool = False
    # The latest term's pictures that have had their sound.
    sounded: Sequence[str] = ()
    called_break: Break | None = None
    message: str = ""

    def released(self) -> "BoardSettings":
        return replace(self, cue=None, aside=None, timer_ends=None, timer_left=None)


class Show(Struct, frozen=True, dict=True):
    game: Game
    times: Times
    stored: BoardSettings
    past: Past = Past()
    # What only a server knows: whether phones can reach it, whose report waits, and whether a board can be heard.
    has_phones: bool = False
    reported: Collection[int] = ()
    pace: Pace = Pace()
    is_audible: bool = False
    # For a paperless game, whose `game` above has only the pledges that the room may know.
    party: Party | None = None

    @cached_property
    def settings(self) -> BoardSettings:
        """The stored stage, less any cue that the game has moved past."""
        settings = self.stored if self.stored.moment == self.times.moment else self.stored.released()
        if settings.aside == "slips" and not self.new_slips:
            settings = replace(settings, aside=None)
        if settings.cue and self.game.finished:
            return replace(settings, cue=self._without_spoilers(settings.cue, set(settings.revealed)))
        if settings.cue is None or settings.cue in self.running_order():
            return settings
        if settings.cue.scene == "speeches" and (speech := self.speech_after(settings.cue.part)):
            return replace(settings, cue=speech, timer_ends=None, timer_left=None)
        return settings.released()

    def speech_after(self, speaker: int) -> Shot | None:
        """The next picture of the speeches, even if this speaker has left the stage."""
        called, order = self.times.called, self.running_order()
        later = (*called[called.index(speaker) + 1 :], ALL_SPEAKERS) if speaker in called else ()
        return next((shot for player in later if (shot := Shot("speeches", player)) in order), None)

    def lacks_the_floor(self, shot: Shot) -> bool:
        """Whether this speech came up because a speaker left, with cards that only the MC may turn over."""
        party = self.party
        if party is None or shot != self.settings.cue or shot == self.stored.cue or shot.scene != "speeches":
            return False
        return not all(map(party.has_had_the_floor, party.campaigning if shot.part == ALL_SPEAKERS else [shot.part]))

    def _without_spoilers(self, cue: Shot, revealed: set[int]) -> Shot:
        """A correction in mid-reveal must not put up someone whom the MC has not reached, so the reveal steps back."""
        *steps, podium = self.running_order()
        safe = [shot for shot in steps if all(row.player.number in revealed for row in self.revealed_by(shot))]
        return cue if cue in (*safe, podium) else safe[-1]

    @cached_property
    def standings(self) -> Standings:
        return scoring.standings(self.game)

    @cached_property
    def questions(self) -> list[WinnersQuestion]:
        """Without paper, only those of the winners whom the game is waiting for."""
        questions = winners_questions(self.game)
        if not (self.party and questions):
            return questions
        awaited = {player.number for player in waiting_for(self.party).players}
        return [question for question in questions if question.player in awaited]

    @cached_property
    def new_slips(self) -> list[SlipChange]:
        """For players who are still in the game. A term that has opened is past changing slips for."""
        game = self.game
        if not game.upcoming or game.paperless:
            return []
        playing, changes = {player.number for player in game.remaining}, dict[int, SlipChange]()
        for change in (change for earlier in self.past.schedules for change in slip_changes(earlier, game)):
            old, new = (
                tuple(n for n in terms if n > game.term_number) for terms in (change.take_back, change.hand_out)
            )
            if change.player in playing and (old or new):
                changes.setdefault(change.player, SlipChange(change.player, old, new))
        return [changes[player] for player in sorted(changes)]

    @property
    def has_many_new_slips(self) -> bool:
        return len(self.new_slips) > FEW_SLIPS

    @property
    def pause(self) -> Pause | None:
        """A break outlasts corrections and a scribe who is catching up, but not the opening of the next term."""
        called, times = self.stored.called_break, self.times
        if called is None or self.game.term_number > called.term:
            return None
        resumed = [at for at in (times.decided, times.enacted or 0) if at > called.ends]
        return Pause(called.starts, called.ends, min([called.ends + SEATING_SECONDS, *resumed]))

    def revealed_by(self, shot: Shot) -> list[Standing]:
        """The results that the room has seen once this picture is up, best first. A shared rank comes whole."""
        best = {"sweep": self.stored.top + 1, "place": shot.part, "podium": 1}.get(shot.scene)
        return [row for row in self.standings.ranked if (row.rank or 0) >= best] if best else []

    def running_order(self) -> list[Shot]:
        """The pictures of the present step, for stepping forwards and back."""
        game = self.game
        if game.finished:
            ranks = sorted({row.rank or 0 for row in self.standings.ranked}, reverse=True)
            places = [Shot("place", rank) for rank in ranks if rank <= self.stored.top]
            return [Shot("curtain"), *([Shot("sweep")] if len(places) < len(ranks) else []), *places, Shot("podium")]
        last = Shot("standings" if game.upcoming or game.paperless else "tally")
        slips = [SLIPS] if self.has_many_new_slips else []
        if not game.terms:
            parts = (part for part, about in enumerate(OPENING) if not (game.paperless and about == "levy"))
            return [*(Shot("lobby", part) for part in parts), *slips] if game.phase == "between" else [last]
        term = game.terms[-1]
        if game.is_voting:
            return [Shot("ballots")]
        if game.phase == "campaign":
            speeches = [Shot("speeches", player) for player in (*term.candidates, ALL_SPEAKERS)]
            return [Shot("call"), *speeches, *([] if game.paperless else [Shot("ballots"), Shot("ballots", 1)])]
        asking = [QUESTIONS] if self.questions else []
        cards = [Shot("enactment", step) for step in range(len(term.steps))]
        return [Shot("count"), *cards, last, *slips] if term.enacted else [Shot("count"), *asking]

    def timeline(self) -> list[tuple[float, Shot]]:
        """Each picture with its starting time. It follows from the file alone, so every browser agrees."""
        pictures, pause = self.pictures(), self.pause
        if pause is None:
            return pictures
        behind = next((shot for at, shot in reversed(pictures) if at <= pause.lifts), pictures[0][1])
        return [(pause.starts, BREAK), (pause.lifts, behind), *(each for each in pictures if each[0] > pause.lifts)]

    def pictures(self) -> list[tuple[float, Shot]]:
        """The timeline as it would be without a break."""
        settings = self.settings
        if held := Shot(settings.aside) if settings.aside else settings.cue:
            return [(settings.cued_at, held)]
        return self.automatic()

    def automatic(self) -> list[tuple[float, Shot]]:
        game, times, order = self.game, self.times, self.running_order()
        if game.phase == "campaign" and game.paperless:
            # Only the MC gives anyone the floor, since that reveals their pledges.
            return [(times.vote_opened if game.is_voting else times.opened, order[0])]
        if game.phase == "campaign":
            return self._campaign()
        if times.ended_early and game.phase == "tally":
            return [(0, order[-1])]
        if QUESTIONS in order:
            return [(times.decided, order[0]), (times.decided + COUNT_SECONDS, QUESTIONS)]
        if game.finished or not game.terms or times.enacted is None:
            return [(times.decided, order[0])]
        timeline = [(times.decided, order[0])]
        at = max(times.enacted, times.decided + COUNT_SECONDS)
        for shot, step in zip(order[1:], game.terms[-1].steps, strict=False):
            timeline.append((at, shot))
            at += LAW_SECONDS if step.player is None else CARD_SECONDS
        closing = order[len(timeline) :]
        return [*timeline, *((at + STANDINGS_SECONDS * place, shot) for place, shot in enumerate(closing))]

    def _campaign(self) -> list[tuple[float, Shot]]:
        """With nobody at the controls, the latest pledge marks the speaker, and the speeches' time the ballots."""
        term, times, speech = self.game.terms[-1], self.times, self.game.speech_seconds
        timeline = [(times.opened, Shot("call"))]
        everyone = times.opened + CALL_SECONDS
        if times.pledged:
            everyone = times.pledged[1]
        if self.likely_speaker:
            timeline.append((everyone, Shot("speeches", self.likely_speaker)))
            everyone += speech
        if term.pledges:
            timeline.append((everyone, Shot("speeches", ALL_SPEAKERS)))
        if len(term.pledges) == len(term.candidates):
            # After a pile of cards, every speech may be still to come.
            first_speech = max(times.opened + CALL_SECONDS, 0 if self.likely_speaker else everyone)
            timeline.append((max(everyone, first_speech + speech * len(term.pledges)), Shot("ballots")))
        return timeline

    @property
    def likely_speaker(self) -> int | None:
        return self.last_heard if self.last_heard and self.last_heard in self.game.terms[-1].candidates else None

    @property
    def last_heard(self) -> int | None:
        """Whoever's pledge was typed last, if it was typed on its own."""
        if self.game.phase != "campaign" or self.times.pledged is None or self.game.paperless:
            return None
        player, typed = self.times.pledged
        gaps = [typed - self.times.pledged_before]
        # One pause in a pile of cards does not make speeches of those before it.
        if len(all_typed := self.times.typed) > 1:
            gaps.append(median_low(later - earlier for earlier, later in pairwise(all_typed)))
        on_its_own = min(gaps) >= max(PLEDGE_GAP_SECONDS, self.game.speech_seconds / 2)
        return player if on_its_own else None

    def shot_at(self, now: float) -> Shot:
        timeline = self.timeline()
        return next((shot for at, shot in reversed(timeline) if at <= now), timeline[0][1])

    def timer(self) -> TimerData:
        settings, speech = self.settings, self.game.speech_seconds
        ends = settings.timer_ends
        if settings.cue is None and self.times.pledged and self.likely_speaker:
            ends = self.times.pledged[1] + speech
        return {"ends": ends, "left": speech if settings.timer_left is None else settings.timer_left, "seconds": speech}

    @property
    def hides_standings(self) -> bool:
        return secrecy.hides_standings(
            self.game,
            frozen_by_the_mc=self.stored.frozen is not None,
            lifted_at_the_tally=self.stored.unfrozen_for == self.times.closed,
            at_the_podium=self.settings.cue == Shot("podium"),
        )

    @property
    def revealed(self) -> list[Standing]:
        return self.revealed_by(self.timeline()[-1][1]) if self.game.finished else []

    def as_known(self, player: int | None = None) -> Game:
        if not self.hides_standings:
            return secrecy.as_known(self.game, None, player)
        then = self.past.frozen if self.stored.frozen else self.past.last_public
        return secrecy.as_known(self.game, secrecy.Freeze(then, {row.player.number for row in self.revealed}), player)
