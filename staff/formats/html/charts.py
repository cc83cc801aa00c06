"""Charts as inline SVG. Widths are percentages, so a chart fits any screen while its text keeps its size."""

import math
from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct

from staff.core.colours import Colour
from staff.formats.chips import SHAPES
from staff.formats.html.elements import Element, h

_HEIGHT, _TOP, _BOTTOM = 280, 12, 252
_LABEL_GAP = 20
# As many labels as fit side by side on a phone.
_MOST_LABELS = 7
_TONES = 6


class Series(Struct, frozen=True):
    name: object
    values: Sequence[float]
    colour: Colour | None = None


class Bar(Struct, frozen=True):
    label: object
    value: float
    # The low and high ends of an error bar.
    error: tuple[float, float] | None = None
    colour: Colour | None = None


class Reference(Struct, frozen=True):
    """A dashed line across the bars."""

    label: object
    value: float


def chip(colour: Colour) -> Element:
    return h(f"svg.chip.{colour.key}", h("path", d=SHAPES[colour]), viewBox="0 0 24 24", role="img", aria_label=colour)


def line_chart(
    caption: object, labels: Sequence[object], series: Sequence[Series], unit: str = "", apart: float = 2.2
) -> Element:
    """Each series has a value for each label, and ends in its last value. Equal values run `apart` pixels apart."""
    levels = _levels([value for each in series for value in each.values])
    y, span = _scale(levels), max(1, len(labels) - 1)
    best_first = sorted(enumerate(series), key=lambda pair: -pair[1].values[-1])
    heights = _spread([y(each.values[-1]) for _, each in best_first])
    lines, ends = [], []
    for (index, each), height in zip(best_first, heights, strict=True):
        # Equal values run side by side, so that no line hides another.
        aside = (index - (len(series) - 1) / 2) * apart
        values = each.values if len(each.values) > 1 else [*each.values] * 2
        points = " ".join(f"{step},{y(value) + aside:.1f}" for step, value in enumerate(values))
        told = h("title", each.name, ": ", " → ".join(_figure(value, unit) for value in each.values))
        tone = _tone(each, index)
        lines.append(h(f"g.series.{tone}", told, h("polyline.casing", points=points), h("polyline", points=points)))
        shape = "M0 9h24v6H0z" if each.colour is None else SHAPES[each.colour]
        mark = h("path.chip", d=shape, transform=f"translate(7 {height - 8:.1f}) scale(0.66)")
        ends.append(h(f"g.{tone}", mark, h("text.latest", _figure(values[-1], unit), x=28, y=f"{height + 5:.1f}")))
    stretched = h("svg", lines, viewBox=f"0 0 {span} {_HEIGHT}", preserveAspectRatio="none", height=_HEIGHT)
    digits = max((len(_figure(each.values[-1], unit)) for each in series), default=0)
    margin = h("svg", ends, width=30 + 9 * digits, height=_HEIGHT, aria_hidden="true")
    key = [
        h("span", h(f"i.{_tone(each, index)}") if each.colour is None else chip(each.colour), each.name)
        for index, each in enumerate(series)
    ]
    said = [h("li", each.name, ": ", ", ".join(_figure(value, unit) for value in each.values)) for each in series]
    return _chart(caption, levels, unit, [_along(labels, lambda step: step / span), stretched], key, said, margin)


def bar_chart(
    caption: object, bars: Sequence[Bar], reference: Reference | None = None, unit: str = "", touching: bool = False
) -> Element:
    """With `touching`, a histogram. `unit` follows each figure, as in `%`."""
    values = [value for bar in bars for value in (bar.value, *(bar.error or ()))]
    levels = _levels([*values, *([reference.value] if reference else [])])
    y, width = _scale(levels), (0.94 if touching else 0.66) / max(1, len(bars))

    def middle(index: int) -> float:
        return (index + 0.5) / len(bars)

    marks, said = [], []
    for index, bar in enumerate(bars):
        top, bottom = sorted((y(bar.value), y(0)))
        box = {"x": f"{middle(index) - width / 2:.2%}", "width": f"{width:.2%}", "height": f"{bottom - top:.1f}"}
        doubt = " ({} – {})".format(*(_figure(end, unit) for end in bar.error)) if bar.error else None
        told = bar.label, ": ", _figure(bar.value, unit), doubt
        marks.append(h(f"rect.bar.{'' if bar.colour is None else bar.colour.key}", h("title", told), y=top, **box))
        said.append(h("li", told))
        if bar.error:
            x, cap = middle(index), min(width / 4, 0.012)
            marks.append(h("line.error", x1=f"{x:.2%}", x2=f"{x:.2%}", y1=y(bar.error[0]), y2=y(bar.error[1])))
            marks += [_across("error", y(end), x - cap, x + cap) for end in bar.error]
    key = []
    if reference:
        marks.append(_across("reference", y(reference.value)))
        key.append(h("span", h("i.reference"), reference.label))
    return _chart(caption, levels, unit, [_along([bar.label for bar in bars], middle), marks], key, said)


def _chart(
    caption: object,
    levels: Sequence[float],
    unit: str,
    marks: object,
    key: Sequence[Element],
    said: Sequence[Element],
    margin: Element | None = None,
) -> Element:
    """`said` has the figures as a list, for a screen reader."""
    y, figures = _scale(levels), [_figure(level, unit) for level in levels]
    width = 12 + 8 * max(map(len, figures))
    scale = (
        h("text.axis", figure, x=width - 8, y=f"{y(level) + 4:.1f}", text_anchor="end")
        for level, figure in zip(levels, figures, strict=True)
    )
    grid = (_across("grid" if level else "grid.zero", y(level)) for level in levels)
    plot = h("svg.plot", grid, marks, height=_HEIGHT, role="img", aria_label=caption)
    frame = h(".frame", h("svg", scale, width=width, height=_HEIGHT, aria_hidden="true"), plot, margin)
    legend = h("p.key", list(key)) if key else None
    return h("figure.chart", h("figcaption", caption), frame, legend, h("ul.unseen", list(said)))


def _tone(series: Series, index: int) -> str:
    return f"tone-{index % _TONES}" if series.colour is None else series.colour.key


def _across(kind: str, y: float, left: float = 0, right: float = 1) -> Element:
    return h(f"line.{kind}", x1=f"{left:.2%}", x2=f"{right:.2%}", y1=y, y2=y)


def _along(labels: Sequence[object], x: Callable[[int], float]) -> Iterator[Element]:
    """The labels under the chart. Those that a phone has no room for are marked `spare`."""
    stride = math.ceil(len(labels) / (2 * _MOST_LABELS)) or 1
    for index in range(0, len(labels), stride):
        spare = "spare" if len(labels) > _MOST_LABELS and index // stride % 2 else ""
        yield h(f"text.axis.{spare}", labels[index], x=f"{x(index):.2%}", y=_HEIGHT - 5, text_anchor="middle")


def _levels(values: Sequence[float]) -> list[float]:
    """About five round numbers that take in the values and zero. Whole values get whole steps."""
    low, high = min([0, *values]), max([0, *values])
    rough = max((high - low) / 5, 1 if all(value == int(value) for value in values) else 0)
    power = 10 ** math.floor(math.log10(rough))
    step = next(digit * power for digit in (1, 2, 5, 10) if digit * power >= rough)
    first = math.floor(low / step)
    return [index * step for index in range(first, max(first + 1, math.ceil(high / step)) + 1)]


def _scale(levels: Sequence[float]) -> Callable[[float], float]:
    return lambda value: round(_BOTTOM - (_BOTTOM - _TOP) * (value - levels[0]) / (levels[-1] - levels[0]), 1)


def _spread(wanted: Sequence[float]) -> list[float]:
    """Push labels apart, keeping within the chart."""
    placed: list[float] = []
    for y in wanted:
        placed.append(max(y, placed[-1] + _LABEL_GAP) if placed else y)
    return [min(y, _BOTTOM - _LABEL_GAP * (len(placed) - 1 - index)) for index, y in enumerate(placed)]


def _figure(value: float, unit: str) -> str:
    digits = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    return digits.replace("-", "−") + unit
