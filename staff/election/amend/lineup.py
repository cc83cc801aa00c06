"""Correcting who stood in a term, with all that follows from their having been on the stage."""

from collections.abc import Mapping, Sequence
from functools import reduce

from msgspec.structs import replace

from staff.core.text import Refusal
from staff.election.amend.carried_choices import stand_ins
from staff.election.amend.rows import Rows, game_before, latest, newest_first, own_row, replacing
from staff.election.rules import referee
from staff.election.rules.entries import (
    CloseVote,
    Count,
    Deal,
    DropOut,
    Enact,
    Entry,
    HandIn,
    Janken,
    Join,
    KeepWinners,
    Lineup,
    NameWinners,
    OpenTerm,
    PickOption,
    PickOrder,
    Pledge,
    SetPresence,
    Share,
)
from staff.election.rules.hands import not_in_hand
from staff.election.rules.state import Game
from staff.election.rules.term import Term


def correct_candidates(
    history: Rows,
    term: Term,
    candidates: Lineup,
    accepted: bool = False,
    own: Mapping[int, tuple[str, ...]] | None = None,
) -> Rows:
    """Whoever replaces a candidate takes over their votes, answers and pledges, unless given pledges of their `own`.

    Anyone else who is added has no votes.
    """
    found = latest(history, OpenTerm, term.number)
    assert found, "every term has an opening"
    first_row, opening = found
    earlier = history[first_row][: history[first_row].index(opening)]
    then = reduce(referee.apply, earlier, game_before(history, first_row))
    absent = [player for player in candidates if player not in then.present and player not in opening.candidates]
    now = game_before(history, own_row(history))
    _check_in_the_game(now, term, absent)
    heirs = stand_ins(term.candidates, candidates)
    dropped = [player for player in opening.candidates if player not in term.candidates]

    def lineup(players: Sequence[int]) -> Lineup:
        return tuple(heir for player in players if (heir := heirs.get(player, player)) in candidates)

    def taken_over(pledge: Pledge, heir: int) -> list[Entry]:
        """The room voted on these cards, so an heir whose dealt hand lacks them is given them."""
        if own and heir in own:
            return [Pledge(term.number, heir, own[heir])]
        lacking = not_in_hand(now, heir, pledge.cards) if heir in then.dealt else []
        return [*([Deal((Share(heir, tuple(lacking)),))] if lacking else []), replace(pledge, player=heir)]

    def corrected(entry: Entry) -> list[Entry]:
        if getattr(entry, "term", None) != term.number:
            return [entry]
        match entry:
            case OpenTerm():
                return [replace(entry, candidates=(*candidates, *(p for p in dropped if p not in candidates)))]
            case DropOut(_, player) if player in candidates:
                return []
            case Pledge(_, player) if player in heirs:
                return taken_over(entry, heirs[player])
            case Pledge(_, player) | PickOrder(_, player) if player not in dropped:
                return [replace(entry, player=heir) for heir in lineup([player])]
            case PickOption(player=int(player)):
                return [replace(entry, player=heir) for heir in lineup([player])]
            case Count(_, counted, votes):
                by_player = {heirs.get(player, player): count for player, count in zip(counted, votes, strict=True)}
                votes = tuple(by_player.get(player, 0) for player in candidates)
                # The hands were checked against a room that turns out to have been another.
                return [Count(term.number, candidates, votes, entry.accepted or accepted or bool(absent))]
            case CloseVote(_, ballots):
                return [replace(entry, ballots=tuple((voter, heirs.get(each, each)) for voter, each in ballots))]
            case Janken(_, order):
                return [replace(entry, order=lineup(order))]
            case KeepWinners(winners=winners) | NameWinners(winners=winners):
                return [replace(entry, winners=lineup(winners))]
            case Enact(_, swaps):
                return [replace(entry, swaps=lineup(swaps))]
        return [entry]

    rows = dict(history)
    for row in history:
        if row >= first_row:
            rows[row] = tuple(new for entry in history[row] for new in corrected(entry))
    before, after = _on_stage(rows, then, absent)
    if term.enacted:
        after = [*_handed_over(rows, first_row, then, term, heirs), *after]
    opened = next(entry for entry in rows[first_row] if isinstance(entry, OpenTerm))
    rows.update(replacing(rows, first_row, opened, *before, opened, *after))
    return {row: entries for row, entries in rows.items() if entries != history[row] or row == first_row}


def _check_in_the_game(now: Game, term: Term, absent: Sequence[int]) -> None:
    for player in now.people(absent):
        if player.presence == "no_show" or (not term.enacted and player.presence != "here"):
            raise Refusal("term.candidate_absent", player=player, number=player.number)


def _on_stage(rows: dict[int, tuple[Entry, ...]], then: Game, absent: Sequence[int]) -> tuple[list[Entry], list[Entry]]:
    """Entries for either side of the opening. They put these players on its stage, and in no other term's count."""
    before: list[Entry] = []
    after: list[Entry] = []
    for player in absent:
        arrival = SetPresence((player,), "here")
        if player in then.players:
            before.append(arrival)
        else:
            row, join = next(each for each in newest_first(rows, Join) if each[1].entrant.number == player)
            rows.update(replacing(rows, row, join, arrival))
            before.append(join)
        has_left = player in then.players and then.players[player].presence == "left"
        after.append(SetPresence((player,), "left" if has_left else "away"))
    return before, after


def _handed_over(
    rows: dict[int, tuple[Entry, ...]], first_row: int, then: Game, term: Term, heirs: Mapping[int, int]
) -> list[Entry]:
    """Cards that were handed in, and faced this vote, were the heir's. The heir's own wait for their own term."""
    after: list[Entry] = []
    for player, heir in heirs.items():
        if player in then.handed_in:
            _take_hand_ins(rows, first_row, player)
            after.append(Pledge(term.number, heir, then.handed_in[player]))
        if heir in then.handed_in and (player in term.pledges or heir not in (*then.upcoming, ())[0]):
            after += _take_hand_ins(rows, first_row, heir)[:1]
    return after


def _take_hand_ins(rows: dict[int, tuple[Entry, ...]], first_row: int, player: int) -> list[Entry]:
    """Take out what the player handed in since they last stood, newest first."""
    taken: list[Entry] = []
    for row, entry in newest_first({row: rows[row] for row in rows if row < first_row}, Entry):
        if isinstance(entry, OpenTerm) and player in entry.candidates:
            break
        if isinstance(entry, HandIn) and entry.player == player:
            rows.update(replacing(rows, row, entry))
            taken.append(entry)
    return taken
