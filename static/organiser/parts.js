// What several screens are built from.

import { h, refill, svg } from "../lib/dom.js";
import { language, t } from "../lib/words.js";
import { addressOf } from "./requests.js";

const ICONS = {
  plus: "M12 5v14M5 12h14",
  phones: "M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM11 18h2",
  sheets: "M6 2h8l5 5v15H6zM14 2v5h5M9 12h7M9 16h7",
  kit: "M3 8l9-5 9 5v9l-9 5-9-5zM3 8l9 5 9-5M12 13v9",
  like: "M4 12a8 8 0 1 0 3-6.2L4 9M4 4v5h5",
  practice: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  woberg: "M3 21h18M5 21V10M19 21V10M10 21V10M14 21V10M3 10l9-7 9 7z",
  bus: "M5 4h14v14H5zM5 12h14M8 18v3M16 18v3M8 15h1M15 15h1",
  trouble: "M12 3l10 18H2zM12 10v5M12 18v.1",
  tick: "M4 13l5 5L20 6",
  save: "M12 3v12M7 10l5 5 5-5M4 20h16",
  board: "M3 4h18v12H3zM12 16v4M8 20h8",
};

export const icon = (name) => svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

export const heading = (text) => h("h1", { tabindex: -1 }, text);

/** What people have typed: never translated, and its direction is its own. */
export const theirs = (text) => h("bdi", { translate: "no" }, text);

export const warnings = (lines) => lines.map((line) => h("p.warning", line));

export const counted = (key, count) => t(count === 1 ? `${key}_one` : key, { count });

export const gameLink = (name, tab) => `#/game/${encodeURIComponent(name)}/${tab}`;

export const day = (at) => new Date(at).toLocaleDateString(language(), { dateStyle: "medium" });

export const moment = (at) => new Date(at).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

/** As `refill`, and whatever had the focus has it again if it has an id. */
export function redraw(element, facts, make) {
  const id = element.contains(document.activeElement) && document.activeElement.id;
  if (refill(element, facts, make) && id) document.getElementById(id)?.focus({ preventScroll: true });
}

/** It does its work once, however often it is pressed meanwhile. It is not disabled, which would take the focus from it. */
export function workButton(selector, work, ...content) {
  const button = h(`button${selector}`, { type: "button" }, content);
  button.onclick = async () => {
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    await work().finally(() => button.removeAttribute("aria-busy"));
  };
  return button;
}

/** One of several, shown as whatever `selector` styles. */
export function option(selector, { group, value, checked, choose }, ...content) {
  const input = h("input", { type: "radio", name: group, id: `${group}-${value}`, checked: checked && "", onchange: () => choose(value) });
  return h(`label.option${selector}`, input, content);
}

/** `options` are pairs of a value and its words. */
export const pills = (group, options, chosen, choose) =>
  options.map(([value, words]) => option(".pill", { group, value, checked: value === chosen, choose }, words));

export function select(id, label, options, chosen, choose) {
  const list = options.map(([value, words]) => h("option", { value, selected: value === chosen && "" }, words));
  return h("label.field", h("span", label), h("select", { id, onchange: (event) => choose(event.target.value) }, list));
}

export function field(id, label, value, change, settings = {}) {
  const input = h("input", { id, type: "text", value, autocomplete: "off", oninput: (event) => change(event.target.value), ...settings });
  return h("label.field", h("span", label), input);
}

export const numberField = (id, label, value, change, placeholder = "") =>
  field(id, label, value, change, { inputmode: "numeric", class: "number", maxlength: 6, placeholder });

export function fileButton(id, label, take) {
  const onchange = ({ target }) => target.files[0] && take(target.files[0]).then(() => (target.value = ""));
  return h("label.button.file", h("input", { id, type: "file", accept: ".csv,.tsv,.txt,.xlsx", onchange }), label);
}

export const languages = () => [["en", "English"], ["ja", "日本語"]];

export function qrCode({ url, squares }, label) {
  const path = squares.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const box = `-1 -1 ${squares.length + 2} ${squares.length + 2}`;
  return h("figure.code", svg("svg", { viewBox: box, role: "img", "aria-label": label }, svg("path", { d: path.join("") })), h("figcaption", theirs(url)));
}

export const addressOptions = (addresses) => addresses.map(({ ip, adapter }) => [ip, adapter ? `${ip} (${adapter})` : ip]);

export function table({ align, heading: names, rows }, label) {
  const cell = (tag) => (text, at) => h(tag, { class: align[at] === ">" && "figure" }, text);
  const body = h("tbody", { translate: "no" }, rows.map((row) => h("tr", row.map(cell("td")))));
  return h(".table", { tabindex: 0, role: "region", "aria-label": label }, h("table", h("thead", h("tr", names.map(cell("th")))), body));
}

/** `what` is `results` or `league`. */
export function downloads(what, formats, query) {
  const link = (suffix) => {
    const kind = suffix.slice(1);
    const words = [h("b", t(`${what}_${kind}`)), h("small", t(`${what}_${kind}_about`))];
    return h("a.tile", { href: addressOf(`/${what}${suffix}`, query), download: "" }, icon("save"), h("span", words));
  };
  return h(".tiles", formats.map(link));
}
