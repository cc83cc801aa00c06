"""The board's side of the game file: what the MC has set, the desk's secret, and the entries' times."""

import time
from collections.abc import Callable, Mapping
from typing import Any
from weakref import WeakKeyDictionary

from msgspec.structs import asdict, replace

from staff.core.text import Text
from staff.election.board.desk import shot_name
from staff.election.board.past import PastReader, Replay
from staff.election.board.show import ALL_SPEAKERS, BoardSettings, Break, Point, Scene, Shot, Show, Times
from staff.election.game_file import ElectionFile
from staff.election.rules import entries as e
from staff.election.rules.scoring import standings
from staff.election.rules.state import Game
from staff.election.teams.entries import FormTeams
from staff.journal import store
from staff.journal.history import History
from staff.journal.store import Store
from staff.web.theme import BOARD_SETTING

# A server shows one desk's game after every entry, and must not replay it each time.
_PAST_READERS = WeakKeyDictionary[ElectionFile, PastReader]()


def load_show(game_file: ElectionFile, file: Store) -> Show:
    return show_with(game_file, game_file.ledger.catch_up(file), file.setting(BOARD_SETTING, {}))


def show_with(game_file: ElectionFile, game: Game, stored: Mapping[str, Any]) -> Show:
    """`game` and the `stored` board settings are of the file's latest reading."""
    settings = BoardSettings(**{name: stored[name] for name in BoardSettings.__struct_fields__ if name in stored})
    settings = replace(
        settings,
        # Formats 1 and 2 stored `true` with any other setting, so only their `false` was somebody's choice.
        advice={True: "auto", False: "off"}.get(stored.get("advice", True), settings.advice),
        cue=settings.cue and Shot(*settings.cue),
        frozen_at=settings.frozen_at and Point(*settings.frozen_at),
        called_break=settings.called_break and Break(*settings.called_break),
    )
    past = _PAST_READERS.setdefault(game_file, PastReader()).read(game_file.history, game, settings)
    party, times = game_file.ledger.party, times_of(game_file.history, game)
    return Show(party.public if party else game, times, settings, past, pace=game_file.pace(), party=party)


def read_show(game_file: ElectionFile) -> Show:
    with store.opened(game_file.path) as file:
        return load_show(game_file, file)


def control(game_file: ElectionFile, change: Callable[[Show], BoardSettings]) -> Show:
    """Store the settings that `change` makes of the latest ones."""
    with store.opened(game_file.path, write=True) as file:
        show = load_show(game_file, file)
        settings = change(show)
        file.set_setting(BOARD_SETTING, asdict(settings))
        show = replace(show, stored=settings)
        if (party := show.party) and (shot := show.settings.cue) and shot.scene == "speeches":
            speakers = party.campaigning if shot.part == ALL_SPEAKERS else [shot.part]
            game_file.ledger.post(file, party.giving_the_floor(speakers))
            show = replace(show, game=party.public)
    return show


def cue(game_file: ElectionFile, change: Callable[[Show, float], BoardSettings]) -> Text:
    """Change the picture, and say which is up. `change` is also given the time."""
    now = time.time()
    show = control(game_file, lambda show: change(show, now))
    return Text("stage.showing", shot=shot_name(show, show.shot_at(now)))


def times_of(history: History[e.Entry], game: Game) -> Times:
    """An amended or redone entry keeps its first time, so that a correction replays no animation."""
    times, pledged = Times(), set[int]()
    for row, entries in history.in_force().items():
        at = history.record(row).at.timestamp()
        for entry in entries:
            match entry:
                case e.OpenTerm(term, candidates) if term <= game.term_number:
                    times = Times(row, times.closed, times.first_opened or at, opened=at, called=candidates)
                    pledged.clear()
                # A pledge that is typed again is a correction, and says nothing of who is speaking.
                case e.Pledge(player=player) if player not in pledged:
                    pledged.add(player)
                    before = times.pledged[1] if times.pledged else 0
                    times = replace(times, pledged=(player, at), pledged_before=before, typed=(*times.typed, at))
                case e.Count(term=term) | e.Janken(term=term) | e.NameWinners(term=term) if term <= game.term_number:
                    times = replace(times, moment=row, decided=at)
                case e.OpenVote(term=term) if term <= game.term_number:
                    times = replace(times, moment=row, vote_opened=at)
                case e.DropOut(player=player) if times.vote_opened:
                    times = replace(times, struck=(*times.struck, player))
                case e.Enact():
                    times = replace(times, moment=row, closed=row, enacted=at)
                case e.EndEarly():
                    times = replace(times, moment=row, closed=row, ended_early=True)
                # Whatever the MC had put up, the room must now see who goes where.
                case FormTeams(teams=teams) if teams:
                    times = replace(times, moment=row)
                case e.Finish():
                    times = replace(times, moment=row, decided=at)
    return replace(times, revision=history.revision, retaken=_retaken(history, game))


def _retaken(history: History[e.Entry], game: Game) -> tuple[Scene, ...]:
    """The scenes of the latest term for which an entry was made and then undone."""
    standing = {record.id for record in history.done}
    undone = (record for record in history.records if record.kind == "entry" and record.id not in standing)
    scenes = list[Scene]()
    for entry in (entry for record in undone for entry in record.entries):
        match entry:
            case e.OpenTerm(term=game.term_number):
                scenes.append("call")
            case (
                e.Count(term=game.term_number) | e.Janken(term=game.term_number) | e.NameWinners(term=game.term_number)
            ):
                scenes.append("count")
            case e.Enact(term=game.term_number):
                scenes.append("enactment")
            case e.Finish():
                scenes.append("curtain")
    return tuple(scenes)


class EarlierRanks:
    """The ranks before the latest term was opened. The replay is kept, and carried on from term to term."""

    def __init__(self) -> None:
        self._replay = Replay()
        self._game: Game | None = None
        self._by_score, self._ranks = False, dict[int, int]()

    def of(self, history: History[e.Entry], show: Show) -> dict[int, int]:
        if show.game.term_number < 2:
            return {}
        entries = history.entries()
        opened = [place for place, entry in enumerate(entries) if isinstance(entry, e.OpenTerm)]
        earlier = self._replay.of(entries[: opened[show.game.term_number - 1]])
        if earlier is not self._game:
            table = standings(earlier)
            self._game, self._by_score = earlier, table.by_score
            self._ranks = {row.player.number: row.rank or 0 for row in table.ranked}
        # A rank by wins and a rank by score are not to be compared.
        return self._ranks if self._by_score == show.standings.by_score else {}
