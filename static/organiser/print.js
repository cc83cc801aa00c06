// A game's PDFs. They are made one by one, in the order in which they are printed.

import { h, setText } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { gameLink, icon, pills, redraw, theirs, warnings } from "./parts.js";
import { addressOf, ask } from "./requests.js";

const choices = { paper: /^(en-(US|CA)|es-MX)/.test(navigator.language) ? "letter" : "a4", one_sided: false };

export function printTab({ name, game, signal }) {
  const [list, notes, status, bar] = [h("ol.papers"), h(".stack"), h("p", { role: "status" }), h(".bar")];
  const [problem, place] = [h("p.problem", { role: "alert" }), h("p.hint")];
  let latestRun = 0;

  function ready({ file, pages, title }) {
    const href = addressOf(`/papers/${encodeURIComponent(file)}`, { game: name });
    return h("li", h("a.paper", { id: file, href, target: "_blank", rel: "noopener" }, icon("sheets"), h("b", title), h("small", pages), h("span", t("open_pdf"))));
  }

  const awaited = ({ title }) => h("li", h(".paper.awaited", icon("sheets"), h("b", title)));

  function draw(parts, done) {
    const all = (what) => [...new Set(done.flatMap((each) => each[what]))];
    const papers = done.flatMap((each) => each.papers);
    redraw(list, [papers, done.length], () => [papers.map(ready), parts.slice(done.length).map(awaited)]);
    redraw(notes, [all("notes"), all("warnings")], () => [warnings(all("warnings")), all("notes").map((note) => h("p", note))]);
    bar.style.setProperty("--share", done.length / parts.length);
    bar.classList.toggle("done", done.length === parts.length);
    setText(status, done.length < parts.length ? t("making", { number: done.length + 1, all: parts.length }) : t(game.way === "table" ? "made" : "made_start_with"));
  }

  async function make() {
    const [run, done] = [++latestRun, []];
    const { data: order, error } = await ask("/api/papers", { game: name });
    setText(problem, error ?? "");
    if (!order) return;
    place.replaceChildren(t("papers_kept"), " ", theirs(order.folder));
    for (const { part } of order.parts) {
      if (run !== latestRun || signal.aborted) return;
      draw(order.parts, done);
      const reply = await ask("/api/papers", { game: name }, { part, ...choices });
      if (!reply.data) return setText(problem, reply.error);
      done.push(reply.data);
    }
    if (run === latestRun) draw(order.parts, done);
  }

  const choice = (what, options) =>
    h(".row", { role: "radiogroup", "aria-label": t(`print_${what}`) }, pills(what, options, choices[what], (value) => ((choices[what] = value), make())));
  const sides = game.way === "sheets" && choice("one_sided", [[false, t("both_sides")], [true, t("one_side")]]);
  const next = h("a.button", { href: gameLink(name, "play") }, t("after_printing"));
  const aside = h(".panel", h("h2", t("how_to_print")), choice("paper", [["a4", "A4"], ["letter", t("letter")]]), sides, notes, place, next);
  make();
  return { element: h(".stack", problem, h(".panels.printing", h(".stack", h(".progress", status, bar), list), aside)) };
}
