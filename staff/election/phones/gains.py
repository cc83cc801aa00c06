"""The one calculation behind a phone's figures for a term: the player's score after, less their score before."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, permutations, product, zip_longest
from typing import NamedTuple

from staff.core.colours import NO_CHIPS, Colour
from staff.election.cards.base import Effect
from staff.election.cards.estate import Estate
from staff.election.cards.groups import BY_BALLOT
from staff.election.cards.measures import Tally
from staff.election.cards.targets import Relative
from staff.election.phones.contests import Rivals, contest_in, may_change_hands
from staff.election.phones.endings import Ending
from staff.election.phones.fortunes import Fortune, fortunes
from staff.election.rules.entries import Lineup
from staff.election.rules.state import Game
from staff.election.rules.term import Term

_MOST_FUTURES = 216


class Gain(NamedTuple):
    """The change in a score, over all that is still open; and how much more each later term then brings."""

    worst: int
    best: int
    each_term_worst: int = 0
    each_term_best: int = 0


class DueGain(Gain):
    """With the least and the most that waiting laws would then bring, as things stand, in two more places."""

    def __new__(cls, gain: Gain, worst: int, best: int) -> "DueGain":
        return tuple.__new__(cls, (*gain, worst, best))


class Setting:
    """The room in which a term is enacted. The game has not counted its result, unless the term has winners."""

    def __init__(self, game: Game, term: Term) -> None:
        self.game, self.voters, self.number = game, game.voters(term), term.number
        self.open_votes: Mapping[int, int] = {} if term.winners else dict.fromkeys(term.candidates, len(self.voters))

    @cached_property
    def rivals(self) -> list[Rivals]:
        return [Rivals.of(self.game, self.open_votes, is_most) for is_most in (False, True)]


class Comparison:
    """One `before` against each possible `after`, whose payouts follow its own. It is made once for the whole room.

    Whatever is unknown, such as a law's draw, is the same on both sides. `elected` gain a win on both.
    """

    def __init__(self, setting: Setting, before: Ending, afters: Sequence[Ending], elected: Lineup = ()) -> None:
        by_start = defaultdict[Ending, list[Ending]](list)
        for after in afters:
            by_start[after.start or before].append(after)
        self._setting, self._cases = (
            setting,
            [_Case(setting, *each, elected, _MOST_FUTURES // len(by_start)) for each in by_start.items()],
        )
        self._rewards_backers = any(case.rewards_backers for case in self._cases)
        self.contests = {law: contest for case in self._cases for law, contest in case.contests.items()}

    def _may_be_rewarded(self, player: int) -> bool:
        return self._rewards_backers and player in self._setting.voters

    def gain(self, player: int, now: Fortune) -> Gain:
        return self._gain(player, now, (False, True) if self._may_be_rewarded(player) else (False,))

    def by_backing(self, player: int, now: Fortune) -> tuple[Gain, Gain] | None:
        """If they backed a winner, and if they did not. None if it makes no difference."""
        if not self._may_be_rewarded(player):
            return None
        backed, other = self._gain(player, now, (True,)), self._gain(player, now, (False,))
        return None if backed == other else (backed, other)

    def _gain(self, player: int, now: Fortune, backing: Sequence[bool]) -> Gain:
        gains = [case.gain(player, now, backing) for case in self._cases]
        return spanning(gains) if gains[1:] else gains[0]


class _Case:
    """A comparison for one draw of the standing laws' colours."""

    def __init__(
        self, setting: Setting, before: Ending, afters: Sequence[Ending], elected: Lineup, most_futures: int
    ) -> None:
        self._setting, self._before, self._afters, self._elected = setting, before, afters, elected
        game, both = setting.game, (before, *afters)
        payouts = [payout for each in both for payout in each.payouts]
        self.rewards_backers = any(group.crowd in BY_BALLOT for payout in payouts for group in payout.groups)
        laws = {*(law.card.effect for each in both for law in each.laws), *(c for each in both for c in each.contests)}
        self._counts_votes = any(getattr(contest_in(law) or law, "measure", None) is Tally.VOTES for law in laws)
        self._counts_votes |= any(each.reckoning and each.reckoning.per is Tally.VOTES for each in payouts)
        self.contests = {law: contest for law in laws if (contest := contest_in(law))}
        # Most choices move only prices, so the rest is worked out once for all of them.
        by_price = any(isinstance(contest.measure, Relative) for contest in self.contests.values())
        self._alike = defaultdict[object, list[Ending]](list)
        for after in afters:
            self._alike[after.payouts, tuple(after.contests), by_price and after.prices].append(after)
        changes_later_terms = game.upcoming and any(each.standing != before.standing for each in afters)
        waiting = {each: each.waiting(setting.number, game.term_total) for each in both}
        # Each colour that a law draws multiplies its futures by six. Past a point, one ending stands for its laws.
        draws = max(sum(law.card.effect.draws_colour for law in each.market.laws) for each in both)
        is_too_much = draws and len(afters) * len(Colour) ** min(draws, 2) > most_futures
        ahead = {(each.standing, waiting[each]): each for each in afters}.values() if is_too_much else afters
        self._later = {each: each.a_term_later(game) for each in (before, *ahead)} if changes_later_terms else {}
        # By ending, what the laws that it has added would do, and those that it has ended.
        self._due = {
            each: [
                each.when_due(game, [law for law in one if law not in other])
                for one, other in permutations((waiting[each], waiting[before]))
            ]
            for each in (ahead if len(set(waiting.values())) > 1 else ())
        }

    @cached_property
    def _rivals(self) -> dict[Ending, list[Rivals]]:
        voters = self._setting.voters
        start = [each.with_wins(self._elected).paid(self._before.payouts, voters) for each in self._setting.rivals]
        paid = {own: [each.paid(own, voters) for each in start] for own in {each.payouts for each in self._afters}}
        return {self._before: start, **{ending: paid[ending.payouts] for ending in self._afters}}

    def gain(self, player: int, now: Fortune, backing: Sequence[bool]) -> Gain:
        game, before = self._setting.game, self._before
        wins, received = game.wins[player] + (player in self._elected), game.votes_received[player]
        most_votes = self._setting.open_votes.get(player, 0) if self._counts_votes else 0
        gains, later, due = list[int](), list[int](), list[int]()
        for is_backer, votes in product(backing, range(received, received + most_votes + 1)):
            for start in fortunes(before.payouts, player, now, is_backer, wins, votes):
                old = Estate(start.chips, start.cash, wins, before.prices, NO_CHIPS, votes, player)
                old_score = old.score(before.laws)
                old_drift = _drift(self._later[before], old, old_score) if self._later else []
                for alike in self._alike.values():
                    for chips, cash in fortunes(alike[0].payouts, player, start, is_backer, wins, votes):
                        estates = [Estate(chips, cash, wins, each.prices, NO_CHIPS, votes, player) for each in alike]
                        scores = [new.score(after.laws) for after, new in zip(alike, estates, strict=True)]
                        least, most = self._swing(alike[0], old, estates[0], is_backer) if self.contests else (0, 0)
                        gains += (min(scores) + least - old_score, max(scores) + most - old_score)
                        for after, new, score in zip(alike, estates, scores, strict=True) if self._looks_ahead else ():
                            later += (
                                _less(_drift(self._later[after], new, score), old_drift) if after in self._later else ()
                            )
                            if after in self._due:
                                added, ended = (_drift(each, new, score) for each in self._due[after])
                                due += (one - other for one in chain(*added) for other in chain(*ended))
        gain = Gain(min(gains), max(gains), min(later, default=0), max(later, default=0))
        return DueGain(gain, min(due), max(due)) if any(due) else gain

    @property
    def _looks_ahead(self) -> bool:
        return bool(self._later or self._due)

    def _swing(self, after: Ending, old: Estate, new: Estate, is_backer: bool) -> tuple[int, int]:
        """The least and the most that the laws which compare players may add, by what the others turn out to have."""
        before, least, most = self._before, 0, 0
        for law, contest in self.contests.items():
            ways = list(product(self._points(law, before, old), self._points(law, after, new)))
            if len(ways) > 1:
                possible = may_change_hands(contest, after.payouts, old.player, is_backer, (old.prices, new.prices))
                ways = [(was, now) for was, now in ways if was == now or bool(now) in possible]
            copies = before.contests.count(law), after.contests.count(law)
            swings = [now * copies[1] - was * copies[0] for was, now in ways]
            least, most = least + min(swings), most + max(swings)
        return least, most

    def _points(self, law: Effect, ending: Ending, estate: Estate) -> set[int]:
        least, most = self._rivals[ending]
        return {least.points(law, estate), most.points(law, estate)}


def _drift(futures: Sequence[Ending], estate: Estate, score: int) -> list[tuple[int, int]]:
    """The least and the most that each would add."""
    now, player, wins, votes, spans = Fortune(estate.chips, estate.cash), estate.player, estate.wins, estate.votes, []
    for later in futures:
        scores = [
            Estate(chips, cash, wins, later.prices, NO_CHIPS, votes, player).score(later.laws)
            for chips, cash in fortunes(later.payouts, player, now, False, wins, votes)
        ]
        spans.append((min(scores) - score, max(scores) - score))
    return spans


def _less(new: Sequence[tuple[int, int]], old: Sequence[tuple[int, int]]) -> Iterator[int]:
    """Older laws draw first, so each draw of the shorter list has a run in the longer. What is open is alike."""
    in_step = ((each, old[place * len(old) // len(new)]) for place, each in enumerate(new))
    fewer = ((new[place * len(new) // len(old)], each) for place, each in enumerate(old))
    for pair in in_step if len(new) >= len(old) else fewer:
        yield from (now - was for now, was in zip(*pair, strict=True))


def spanning(gains: Sequence[Gain]) -> Gain:
    worst, best, later_worst, later_best, *due = zip_longest(*gains, fillvalue=0)
    gain = Gain(min(worst), max(best), min(later_worst), max(later_best))
    return DueGain(gain, min(due[0]), max(due[1])) if due else gain
