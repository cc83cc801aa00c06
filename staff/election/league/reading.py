"""From files and folders to the evenings that count, with a word on each that does not. Nothing is written."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from staff.core.advice import command_on
from staff.core.names import some_people
from staff.core.text import Refusal, Text
from staff.election.board.hidden_scores import is_frozen
from staff.election.game_file import ElectionFile
from staff.election.league.commands import renaming
from staff.election.league.evenings import Evening, name_key, namesakes, results_of, unranked
from staff.election.rules.entries import EndEarly, Finish, OpenTerm
from staff.election.rules.state import Game
from staff.election.setup.seats import is_unnamed
from staff.journal.backup_folder import backups_in, progress_of
from staff.journal.ledger import OtherGame
from staff.journal.store import Busy, Row, is_game_file

_NAMES_SHOWN = 5


class Reading(NamedTuple):
    # In the order in which they were played.
    evenings: list[Evening]
    # For the organiser: what was skipped, and who gets no points.
    notes: list[Text]


class _Finished(NamedTuple):
    file: ElectionFile
    game: Game
    # The row with which play began. The game may have been set up days before.
    opening: Row

    def is_copy_of(self, fuller: "_Finished") -> bool:
        """A row has the microsecond of its writing. Copies that were each played from the start are two evenings."""
        return self.opening == fuller.opening or self.file.ledger.rows[-1] in fuller.file.ledger.rows


def read_evenings(paths: Iterable[Path]) -> Reading:
    notes: list[Text] = []
    finished = [each for path, is_named in _files(paths, notes) if (each := _finished(path, is_named, notes))]
    in_order = sorted(_without_copies(finished, notes), key=lambda each: each.file.history.record(each.opening.id).at)
    evenings = [evening for each in in_order if (evening := _evening(each, notes))]
    _refuse_namesakes(evenings)
    return Reading(evenings, notes)


def _files(paths: Iterable[Path], notes: list[Text]) -> list[tuple[Path, bool]]:
    """Each once, with whether it was asked for by name."""
    found: dict[Path, tuple[Path, bool]] = {}
    for given in paths:
        if not given.exists():
            raise Refusal("league.missing", path=given)
        for path in _games_in(given, notes) if given.is_dir() else [given]:
            if path.resolve() in found:
                notes.append(Text("league.twice", path=path))
            found.setdefault(path.resolve(), (path, path == given))
    return list(found.values())


def _games_in(folder: Path, notes: list[Text]) -> Iterator[Path]:
    backups = {backup.path for backup in backups_in(folder)}
    for path in sorted(folder.iterdir()):
        # A Mac leaves a `._` file beside each one on a stick.
        if path.name.startswith(".") or path in backups:
            continue
        if path.is_file() and (path.suffix.lower() == ".staff" or is_game_file(path)):
            yield path
        elif path.is_dir() and len(list(path.glob("*.staff"))) > len(backups_in(path)):
            notes.append(Text("league.inner_folder", path=path))


def _finished(path: Path, is_named: bool, notes: list[Text]) -> _Finished | None:
    file = ElectionFile(path)
    try:
        game = file.read()
    except OtherGame:
        notes.append(Text("league.table_game", path=path))
        return None
    except Busy:
        raise
    except Refusal as refusal:
        why = Text("league.not_a_game", path=path)
        if is_game_file(path):
            why = Text("league.unreadable", why=refusal, command=command_on(path, "restore"))
        if is_named:
            raise Refusal.of(why) from None
        notes.append(Text("league.skipped", why=why))
        return None
    if not game.finished:
        notes.append(Text("league.unfinished", path=path))
        return None
    rows = file.history.in_force().items()
    first = next(row for row, entries in rows if any(isinstance(e, OpenTerm | EndEarly | Finish) for e in entries))
    return _Finished(file, game, file.ledger.rows[first - 1])


def _without_copies(finished: Sequence[_Finished], notes: list[Text]) -> list[_Finished]:
    def fullness(each: _Finished) -> tuple[object, ...]:
        """Of two that are the same, `may.staff` is the original and `may copy.staff` is not."""
        history, path = each.file.history, each.file.path
        return history.revision, history.records[-1].at, progress_of(path), -len(path.name)

    kept: list[_Finished] = []
    for each in sorted(finished, key=fullness, reverse=True):
        original = next(filter(each.is_copy_of, kept), None)
        if original is None:
            kept.append(each)
        elif each.file.ledger.rows[-1] in original.file.ledger.rows:
            notes.append(Text("league.copy", path=each.file.path, counted=original.file.path))
        else:
            notes.append(Text("league.parted_copy", path=each.file.path, counted=original.file.path))
    return kept


def _evening(finished: _Finished, notes: list[Text]) -> Evening | None:
    file, game, opening = finished
    path, results = file.path, results_of(game)
    named = [result for result in results if not is_unnamed(result.person)]
    unnamed = [result.person for result in results if is_unnamed(result.person)]
    if not results:
        notes.append(Text("league.no_result", path=path))
    if unnamed:
        facts = {"path": path, "name": unnamed[0].name, "command": renaming(path, game, unnamed[0], "NAME")}
        notes.append(Text("league.unnamed", count=len(unnamed), **facts) if named else Text("league.no_names", **facts))
    if not named:
        return None
    if uncounted := unranked(game):
        notes.append(Text("league.unranked", path=path, names=some_people([p.name for p in uncounted], _NAMES_SHOWN)))
    if frozen := is_frozen(file):
        notes.append(Text("league.frozen", path=path, command=command_on(path, "board", "unfreeze")))
    by_name = {name_key(result.person.name): result for result in named}
    return Evening(path, game, file.history.record(opening.id).at, by_name, len(unnamed), frozen)


def _refuse_namesakes(evenings: Sequence[Evening]) -> None:
    clashes = [(evening, people) for evening in evenings for people in namesakes(evening.game)]
    if clashes:
        (evening, people), others = (
            clashes[0],
            [Text("league.in_file", name=p[0].name, path=e.path) for e, p in clashes[1:]],
        )
        ways = [
            Text("league.way", person=person, command=renaming(evening.path, evening.game, person, "NAME"))
            for person in people[:_NAMES_SHOWN]
        ]
        more = Text("league.more_namesakes", names=some_people(others, _NAMES_SHOWN)) if others else ""
        raise Refusal(
            "league.namesakes", path=evening.path, count=len(people), name=people[0].name, ways=ways, more=more
        )
