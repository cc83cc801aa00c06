"""A rehearsal's headline figures, for the report, the terminal and `--json`."""

import statistics
from collections.abc import Iterator
from typing import Any, NamedTuple

from staff.core.colours import Colour
from staff.core.estimates import Estimate
from staff.core.text import Text
from staff.election.cards.notation import parse_effect
from staff.election.rehearsal.findings import EASY_PRICES, LEAST_EASY, LEAST_SKILL, MOST_FOREGONE, Findings, percentile
from staff.locale.layout import Table

_IDS_SHOWN = 12


class Verdict(NamedTuple):
    name: Text
    figure: str
    meaning: Text
    # None for a figure that has no target.
    met: bool | None = None
    # Whether the target lies within the figure's margin of error.
    is_close: bool = False


def percent(share: Estimate) -> str:
    return f"{share.mean:.0%} ± {share.margin * 100:.0f}" if share.mean < 0.95 else f"{share.mean:.1%}"


def verdicts(findings: Findings) -> list[Verdict]:
    met, late, minutes = findings.targets_met, findings.late_advantage, findings.minutes
    low, high = EASY_PRICES[0], EASY_PRICES[-1]
    bank = Text("rehearsal.bank_means", planned=findings.setup.bank, median=percentile(findings.chips_each, 0.5))
    length = Text("rehearsal.length_means", longest=_clock(percentile(minutes, 0.95)))
    return [
        Verdict(
            Text("rehearsal.skill"),
            percent(findings.skill),
            Text("rehearsal.skill_means", least=LEAST_SKILL),
            met["skill"],
            findings.skill.spans(LEAST_SKILL),
        ),
        Verdict(
            Text("rehearsal.open"),
            percent(findings.foregone),
            Text("rehearsal.open_means", most=MOST_FOREGONE),
            met["open"],
            findings.foregone.spans(MOST_FOREGONE),
        ),
        Verdict(
            Text("rehearsal.easy"),
            percent(findings.easy),
            Text("rehearsal.easy_means", low=low, high=high, least=LEAST_EASY),
            met["easy"],
            findings.easy.spans(LEAST_EASY),
        ),
        Verdict(Text("rehearsal.late"), f"{late.mean:+.1%} ± {late.margin * 100:.1f}", Text("rehearsal.late_means")),
        Verdict(Text("rehearsal.bank"), str(percentile(findings.chips_each, 0.95)), bank),
        Verdict(Text("rehearsal.length"), _clock(percentile(minutes, 0.5)), length),
    ]


def _clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"


def mark(verdict: Verdict) -> object:
    if verdict.is_close:
        return Text("rehearsal.close")
    return "" if verdict.met is None else Text("rehearsal.met" if verdict.met else "rehearsal.missed")


def about(findings: Findings) -> Text:
    setup = findings.setup
    facts = {"games": len(findings.trials), "players": len(setup.players), "terms": len(setup.schedule)}
    return Text("rehearsal.about", cards=sum(card.copies for card in setup.deck), seed=setup.seed, **facts)


def verdict_lines(findings: Findings) -> Iterator[object]:
    yield about(findings)
    yield Table("<><", (), [[each.name, each.figure, mark(each)] for each in verdicts(findings)])
    yield from caveats(findings)


def manual_cards(findings: Findings) -> list[str]:
    return [card.id for card in findings.setup.deck if card.copies and parse_effect(card.effect).manual]


def caveats(findings: Findings) -> list[Text]:
    manual = manual_cards(findings)
    copies = sum(card.copies for card in findings.setup.deck if card.id in manual)
    left_out = Text(
        "rehearsal.without_manual", cards=[*manual[:_IDS_SHOWN], *["…"] * bool(manual[_IDS_SHOWN:])], copies=copies
    )
    return [*([left_out] if manual else []), Text("rehearsal.only_bots")]


def findings_data(findings: Findings) -> dict[str, Any]:
    trials, terms = findings.trials, range(1, len(findings.setup.schedule) + 1)
    return {
        "players": len(findings.setup.players),
        "games": len(trials),
        "seed": findings.setup.seed,
        "skill": findings.skill._asdict(),
        "halfway_leader_wins": findings.foregone._asdict(),
        "easy_prices": findings.easy._asdict(),
        "targets_met": findings.targets_met,
        "manual_cards_left_out": manual_cards(findings),
        "late_advantage": findings.late_advantage._asdict(),
        "place_by_colour": {colour.key: findings.place_by_colour(colour)._asdict() for colour in Colour},
        "place_by_term": [findings.place_by_term(term)._asdict() for term in terms],
        "lead_changes": statistics.fmean(trial.lead_changes for trial in trials),
        "contradictions": statistics.fmean(trial.contradictions for trial in trials),
        "chips_each": percentile(findings.chips_each, 0.95),
        "minutes": percentile(findings.minutes, 0.5),
        "cards": {card: record._asdict() for card, record in findings.cards.items()},
    }
