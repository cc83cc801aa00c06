// The tablet hands out the players' own links, one at a time so that nobody scans a neighbour's.
// The board says where anyone may watch.

import { chip } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { qrCode, roomCodePlate, typedAddress } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { seatLinks } from "./play.js";

export async function showPhones(players) {
  const links = await seatLinks();
  if (!links || document.querySelector("dialog.links")) return;
  const dialog = document.body.appendChild(h("dialog.links", { "aria-label": t("table_phones"), onclose: () => dialog.remove() }));
  function show(chosen) {
    const button = (link) => {
      const { name, colour } = players[link.player - 1];
      return h("button", { "aria-pressed": String(link === chosen), onclick: () => show(link) }, chip(colour), name);
    };
    const watching = links.room && h("button", { "aria-pressed": String(chosen === links.room), onclick: () => show(links.room) }, t("door_watch"));
    dialog.replaceChildren(
      h("h2", t(links.shared ? "table_whose_phone" : "table_needs_lan")),
      h(".buttons", links.seats.map(button), watching),
      h(".code", chosen && [links.shared && qrCode(chosen, players[chosen.player - 1]?.name ?? t("door_watch")), h("a", { href: chosen.url, target: "_blank" }, t("table_open_here"))]),
      h("button.primary", { onclick: () => dialog.close() }, t("table_close")),
    );
  }
  show(null);
  dialog.showModal();
}

/** In the masthead, so it is put back whenever that has been filled afresh. */
export function drawWayIn({ join }) {
  const shown = document.querySelector("#watching");
  if (!join || shown?.dataset.url === join.url) return;
  shown?.remove();
  document.querySelector("#masthead .trouble").after(h("div", { id: "watching", "data-url": join.url }, h("p", typedAddress(join)), roomCodePlate(join)));
}
