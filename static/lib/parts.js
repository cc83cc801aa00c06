// Pieces that several scenes use.

import { h, svg } from "./dom.js";
import { language, t } from "./words.js";

// A no-break space, so that "down 1" never leaves its figure alone on the next line.
export const wording = (card) => card.wording[language()].replace(/ (?=\d+(?:[,.]|$))/g, "\u00a0");

export const badge = (person) => h("span.badge", person.player);

export const name = (person) => h(".name.fit", h("span.prose", person.name));

export const heading = (title, ...extras) => h(".heading", h("h2", title), extras);

export const note = (text, tone) => h("p.note", { class: tone }, text);

/** A policy card as it looks on paper, with anything that it would do underneath. */
export const policyCard = (card, ...effects) =>
  h(
    "article.card",
    { class: card.lasting && "lasting" },
    h(".card-top", h("b", card.id), h("span", t(card.lasting ? "lasting" : "instant"))),
    h(".card-body.fit", card.title.en && h("p.card-title.prose", card.title[language()]), h("p.card-wording.prose", wording(card)), card.flavour && h("p.card-flavour.prose", card.flavour[language()]), effects),
  );

export const struck = (label, card) => h(".struck", h("b", t(label)), h("span.prose", wording(card)));

/** Red tags for a pledge that is law already, or that contradicts another. */
export const warnings = (step, others = []) =>
  [step.renews && t("already_law"), ...others, ...step.rivals.map((player) => t("contradicts", { player }))].map(
    (warning) => warning && h(".struck", h("b", warning)),
  );

/** How far a list of results can be trusted, as the key of its caption. */
export const certainty = (rows, byWins = rows.some(({ score }) => score === null)) =>
  byWins ? "by_wins" : rows.some((row) => row.certainty === "estimate") ? "estimated" : "exact";

export const caveat = (rows) => certainty(rows) !== "exact" && note(t(certainty(rows)), "caveat");

export const upNext = (people) =>
  h(
    ".up-next",
    h("h3", t(people.length ? "up_next" : "last_term")),
    people.map((person) => h(".person", badge(person), name(person))),
  );

export const pageNumber = (box) => (due, pages) =>
  box.replaceChildren(pages.length > 1 ? `${due + 1} / ${pages.length}` : "");

export const typedAddress = ({ address }) => address.replace(/^http:\/\/|\/$/g, "");

export const roomCodePlate = ({ code }) => h("p.room-code", h("small", t("door_title")), h("b", { translate: "no" }, code));

export function qrCode({ url, squares, address, code }, title) {
  const path = squares.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const box = `-2 -2 ${squares.length + 4} ${squares.length + 4}`;
  return h(
    ".join",
    h("div", h("h3", title), h("p", address ? typedAddress({ address }) : url), address && roomCodePlate({ code })),
    svg("svg.qr", { viewBox: box, role: "img", "aria-label": url }, svg("path", { d: path.join("") })),
  );
}
