"""A rehearsal as one HTML page with plots."""

import math
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence

from staff.core.colours import Colour
from staff.core.estimates import Estimate
from staff.core.text import Language, Text
from staff.election.cards.notation import make_card
from staff.election.decks.balance import favours_no_colour
from staff.election.rehearsal.findings import Findings, percentile
from staff.election.rehearsal.verdicts import about, caveats, mark, verdicts
from staff.formats.html.charts import Bar, Reference, bar_chart
from staff.formats.html.elements import Element, h
from staff.formats.html.page import document, masthead, note, section, table, tile, tiles

_GENERATOR = "staff rehearse"
_MOST_BINS = 30
_CARDS_LISTED = 8


def rehearsal_report(findings: Findings, language: Language) -> str:
    targets = (
        tile(
            each.name,
            each.figure,
            [h("b", mark(each)), " ", each.meaning],
            {True: "up", False: "down", None: ""}[each.met],
        )
        for each in verdicts(findings)
    )
    return document(
        Text("rehearsal.title"),
        language,
        masthead(Text("rehearsal.kicker"), Text("rehearsal.title"), about(findings), *caveats(findings)),
        section(Text("rehearsal.verdict"), tiles(targets)),
        section(Text("rehearsal.spread"), _spread(findings)),
        section(Text("rehearsal.suspense"), _suspense(findings)),
        section(Text("rehearsal.fairness"), _fairness(findings)),
        section(Text("rehearsal.cards"), _cards(findings)),
        section(Text("rehearsal.planning"), _planning(findings)),
        section(
            Text("rehearsal.method"), (h("p", Text(f"rehearsal.method_{part}")) for part in ("bots", "skill", "limits"))
        ),
        generator=_GENERATOR,
    )


def _histogram(caption: Text, values: Sequence[int]) -> Element:
    """The rarest half per cent at each end is put in the outer bars, so that one freak cannot flatten the rest."""
    low, high = percentile(values, 0.005), percentile(values, 0.995)
    rough = max(1, (high - low) / _MOST_BINS)
    power = 10 ** math.floor(math.log10(rough))
    width = next(digit * power for digit in (1, 2, 5, 10) if digit * power >= rough)
    bins = Counter(min(max(value, low), high) // width for value in values)
    bars = [Bar(each * width, 100 * bins[each] / len(values)) for each in range(min(bins), max(bins) + 1)]
    return bar_chart(caption, bars, unit="%", touching=True)


def _spread(findings: Findings) -> Iterator[Element]:
    trials = findings.trials
    first, middle, last = (
        percentile([trial.scores[place] for trial in trials], 0.5) for place in (0, len(trials[0].scores) // 2, -1)
    )
    prices = [price for trial in trials for price in trial.prices]
    yield _histogram(Text("rehearsal.scores"), [score for trial in trials for score in trial.scores])
    yield note(Text("rehearsal.scores_note", first=first, middle=middle, last=last))
    yield _histogram(Text("rehearsal.prices"), prices)
    yield note(Text("rehearsal.prices_note", low=min(prices), high=max(prices)))


def _suspense(findings: Findings) -> Iterator[Element]:
    trials = findings.trials
    yield _histogram(Text("rehearsal.lead_changes"), [trial.lead_changes for trial in trials])
    yield note(
        Text(
            "rehearsal.suspense_note",
            changes=statistics.fmean(trial.lead_changes for trial in trials),
            contradictions=statistics.fmean(trial.contradictions for trial in trials),
            questions=statistics.fmean(trial.questions for trial in trials),
        )
    )


def _advantage(label: object, place: Estimate, colour: Colour | None = None, fair: float = 0.5) -> Bar:
    edge, margin = 100 * (place.mean - fair), 100 * place.margin
    return Bar(label, edge, (edge - margin, edge + margin), colour)


def _fairness(findings: Findings) -> Iterator[Element]:
    terms = range(1, len(findings.setup.schedule) + 1)
    places = {colour: findings.place_by_colour(colour) for colour in Colour}
    # An even envelope counts for several colours, so the six need not average a half.
    fair = statistics.fmean(place.mean for place in places.values())
    by_colour = [_advantage(colour, place, colour, fair) for colour, place in places.items()]
    yield note(Text("rehearsal.fairness_note"))
    yield bar_chart(Text("rehearsal.by_colour"), by_colour, unit="%")
    yield note(Text("rehearsal.balanced" if favours_no_colour(findings.setup.deck) else "deck.unbalanced"))
    yield bar_chart(
        Text("rehearsal.by_term"), [_advantage(term, findings.place_by_term(term)) for term in terms], unit="%"
    )


def _cards(findings: Findings) -> Iterator[Element]:
    records, games = findings.cards, len(findings.trials)
    cards = {spec.id: make_card(spec) for spec in findings.setup.deck if spec.copies}
    headings = [
        Text("column.card"),
        Text("column.wording"),
        *(Text(f"rehearsal.{each}") for each in ("pledged", "enacted", "decisive")),
    ]

    def listed(ids: Sequence[str]) -> Element:
        rows = (
            [
                card,
                cards[card].titled,
                f"{each.pledged / each.dealt:.0%}",
                f"{each.enacted / games:.2f}",
                f"{each.decisive / games:.1%}",
            ]
            for card in ids
            for each in [records[card]]
        )
        return table("><>>>", headings, rows)

    yield note(Text("rehearsal.cards_note"))
    for figure in ("pledged", "decisive"):
        never = [card for card in cards if not getattr(records[card], figure)]
        yield h("p", Text(f"rehearsal.never_{figure}", cards=never or Text("entry.nothing")))
    yield h("h3", Text("rehearsal.most_decisive"))
    yield listed(sorted(cards, key=lambda card: -records[card].decisive)[:_CARDS_LISTED])
    yield h("h3", Text("rehearsal.least_chosen"))
    yield listed(sorted(cards, key=lambda card: records[card].pledged / records[card].dealt)[:_CARDS_LISTED])
    yield h("details", h("summary", Text("rehearsal.all_cards")), listed(list(cards)))


def _planning(findings: Findings) -> Iterator[Element]:
    planned, chips = findings.setup.bank, findings.chips_each
    shares = (0.5, 0.75, 0.9, 0.95, 0.99, 1)
    bars = [Bar(f"{share:.0%}", percentile(chips, share)) for share in shares]
    yield bar_chart(Text("rehearsal.chips"), bars, Reference(Text("rehearsal.planned", planned=planned), planned))
    yield note(Text("rehearsal.chips_note", share=statistics.fmean(each > planned for each in chips)))
    yield _histogram(Text("rehearsal.minutes"), findings.minutes)
    yield note(Text("rehearsal.minutes_note", speech=findings.setup.house.speech_seconds))
