// "Write first, then raise your hand", over the pledges that are being voted on.

import { h } from "../lib/dom.js";
import { note } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { settleSlate, slate } from "./slate.js";

export const facts = ({ board }, { part }) => ({ term: board.term, handsUp: part === 1 });

export function draw({ term, handsUp }) {
  const [now, then] = handsUp ? ["hands_up", "for_what_you_wrote"] : ["write_first", "then_hands"];
  return h(
    "section.ballots",
    h(
      ".instruction",
      { class: handsUp && "hands" },
      h("h2.fit", h("b", t(now)), " ", h("span", t(then))),
      h("span.pages"),
      note(t("voters", { count: term.voters })),
    ),
    slate(term.candidates),
  );
}

export const settle = (root, _, { since }) => settleSlate(root, since);
