"""A way to fit the evening, with what it costs in slips and in fairness; and how far behind the evening is."""

import math
from collections import Counter
from itertools import pairwise

from staff.core.text import Text
from staff.election.rules.state import Game
from staff.election.schedule.fit import Refit, Refitter
from staff.election.schedule.pace import Pace
from staff.election.schedule.repair import slip_changes, times_scheduled
from staff.election.views.narration import some_of


def whole_minutes(seconds: float) -> int:
    return math.ceil(seconds / 60)


def refit_heading(plan: Refit) -> Text:
    return Text("time.plan", way=Text(f"time.way_{plan.way}"), minutes=whole_minutes(plan.seconds))


def refit_lines(game: Game, plan: Refit) -> list[Text]:
    """What the rest of the evening would be, what it costs in slips, and what in fairness."""
    after = plan.after
    shape = Text("time.no_more_terms")
    if after.upcoming:
        shape = Text("time.shape", terms=len(after.upcoming), sizes=_sizes(after), speech=after.house.speech_seconds)
    lines = [shape, *cost_in_paper(game, after), _turns(after)]
    if after.upcoming and _usual_size(after) > _usual_size(game):
        lines.append(Text("time.odds", seats=after.procedure.seats, now=_usual_size(after), before=_usual_size(game)))
    if more := len(_twice_running(after) - _twice_running(game)):
        lines.append(Text("time.twice_running", players=more))
    return lines


def cost_in_paper(game: Game, after: Game) -> list[Text]:
    """Of going from the one schedule to the other."""
    if game.paperless:
        return []
    if not (changes := slip_changes(game, after)):
        return [Text("sheet.no_changed_terms" if game.setup.sheets else "time.no_slips")]
    if game.setup.sheets:
        return [Text("sheet.to_correct", count=len(changes))]
    back, out = (sum(len(getattr(each, way)) for each in changes) for way in ("take_back", "hand_out"))
    return [Text("time.slips", players=len(changes), back=back, out=out)]


def _sizes(game: Game) -> object:
    least, most = min(map(len, game.upcoming)), max(map(len, game.upcoming))
    return least if least == most else Text("time.range", least=least, most=most)


def _usual_size(game: Game) -> int:
    return round(sum(map(len, game.upcoming)) / len(game.upcoming))


def _twice_running(game: Game) -> set[int]:
    terms = game.schedule[max(0, game.term_number - 1) :]
    return {player for first, second in pairwise(terms) for player in first if player in second}


def _turns(game: Game) -> Text:
    scheduled = times_scheduled(game)
    groups = sorted(Counter(scheduled[player.number] for player in game.remaining).items(), reverse=True)
    if len(groups) == 1:
        return Text("time.even_turns", times=groups[0][0])
    return Text("time.uneven_turns", groups=[Text("time.turns", players=n, times=times) for times, n in groups])


def who_would_be_short(game: Game, ended: Game) -> list[Text]:
    """If the terms stopped here. `ended` is the game after that."""
    before, after = times_scheduled(game), times_scheduled(ended)
    short = [player.number for player in game.remaining if after[player.number] < before[player.number]]
    groups = {
        times: [each for each in short if after[each] == times] for times in sorted({after[each] for each in short})
    }
    lines = [
        Text(
            "time.would_be_short",
            count=len(players),
            times=times,
            due=game.house.candidacies,
            players=some_of(game, players),
        )
        for times, players in groups.items()
    ]
    return [*lines, Text("time.fit_instead")] if lines else []


def small_terms(game: Game) -> list[Text]:
    """The offer to close up the schedule, if that would save a term."""
    plan = Refitter(game, Pace(), 0).full_terms() if game.upcoming else None
    if plan is None:
        return []
    small = sum(len(lineup) < game.house.term_size for lineup in game.upcoming)
    return [
        Text("time.small_terms", small=small, size=game.house.term_size, saved=game.term_total - plan.after.term_total)
    ]


def lateness(minutes: int) -> Text:
    return (
        Text("time.on_time")
        if not minutes
        else Text("time.behind" if minutes > 0 else "time.ahead", minutes=abs(minutes))
    )
