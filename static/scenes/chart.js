// Each colour's price over the terms, drawn to the size of its box.

import { COLOURS, SHAPES } from "../lib/chips.js";
import { svg } from "../lib/dom.js";
import { figure, t } from "../lib/words.js";

/** Round numbers, at most about `most` of them, that take in `low` and `high`. */
function ticks(low, high, most) {
  const rough = Math.max(high - low, most) / most;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((digit) => digit * power).find((size) => size >= rough);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(2, Math.ceil(high / step) - first + 1) }, (_, index) => (first + index) * step);
}

/** Push labels apart until they are `gap` from each other, keeping within the chart. */
function spread(wanted, gap, bottom) {
  const placed = [];
  for (const y of wanted) placed.push(Math.max(y, (placed.at(-1) ?? -gap / 2) + gap));
  for (let index = placed.length - 1; index >= 0; index--) {
    placed[index] = Math.min(placed[index], (placed[index + 1] ?? bottom + gap) - gap);
  }
  return placed;
}

/** Measured, because the digits of one font are a quarter wider than another's. */
function widest(box, selector, numbers) {
  const labels = numbers.map((number) => svg(selector, figure(number)));
  box.replaceChildren(svg("svg", labels));
  return Math.max(...labels.map((label) => label.getComputedTextLength()));
}

export function priceChart(box, history) {
  const { clientWidth: width, clientHeight: height } = box;
  const em = parseFloat(getComputedStyle(box).fontSize);
  const all = history.flatMap(Object.values);
  const levels = ticks(Math.min(0, ...all), Math.max(...all) + 1, 5);
  const [left, right] = [widest(box, "text.axis", levels) + 0.7 * em, width - widest(box, "text.latest", Object.values(history.at(-1))) - 2.4 * em];
  const [top, bottom] = [0.8 * em, height - 1.7 * em];
  const x = (term) => left + ((right - left) * term) / Math.max(1, history.length - 1);
  const y = (price) => bottom - ((bottom - top) * (price - levels[0])) / (levels.at(-1) - levels[0]);

  const grid = levels.map((level) => [
    svg("line.grid", { class: level === 0 && "zero", x1: left, x2: right, y1: y(level), y2: y(level) }),
    svg("text.axis", { x: left - 0.5 * em, y: y(level) + 0.35 * em, "text-anchor": "end" }, figure(level)),
  ]);
  const terms = ticks(0, history.length - 1, 8)
    .filter((term) => term < history.length)
    .map((term) => svg("text.axis", { x: x(term), y: height - 0.3 * em, "text-anchor": "middle" }, term || t("start")));

  const latest = history.at(-1);
  const dearestFirst = [...COLOURS].sort((a, b) => latest[b] - latest[a]);
  const labelYs = spread(dearestFirst.map((colour) => y(latest[colour])), 1.35 * em, bottom + 0.5 * em);
  const series = dearestFirst.map((colour, rank) => {
    // Equal prices run side by side, so that no colour hides another.
    const aside = (COLOURS.indexOf(colour) - 2.5) * 0.15 * em;
    const points = history.map((prices, term) => `${x(term)},${y(prices[colour]) + aside}`).join(" ");
    const marker = `translate(${right + 0.7 * em} ${labelYs[rank] - 0.55 * em}) scale(${(1.1 * em) / 24})`;
    return svg(
      `g.series.${colour}`,
      svg("polyline.casing", { points, pathLength: 1 }),
      svg("polyline", { points, pathLength: 1 }),
      svg("path.chip", { d: SHAPES[colour], transform: marker }),
      svg("text.latest", { x: right + 2.1 * em, y: labelYs[rank] + 0.4 * em }, figure(latest[colour])),
    );
  });
  box.replaceChildren(svg("svg", { width, height, role: "img", "aria-label": t("chart_title") }, grid, terms, series));
}
