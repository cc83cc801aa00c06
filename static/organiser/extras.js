// What is folded away under a new evening's questions: its title, language, deck and house rules.

import { h } from "../lib/dom.js";
import { language, t } from "../lib/words.js";
import { field, fileButton, languages, numberField, select, theirs } from "./parts.js";
import { uploadOf } from "./requests.js";

const RULES = ["term_size", "candidacies", "speech_seconds", "opening_price", "starting_chips"];

// A deck that has no words of its own here goes by its name.
const deckName = (name) => (`deck_${name}` in globalThis.pageWords ? t(`deck_${name}`) : name);

function deckFields(draft, decks, change) {
  const isLike = draft.how === "like";
  const options = [...(isLike ? [["", t("deck_as_before")]] : []), ...decks.map((name) => [name, deckName(name)])];
  const take = async (file) => change({ deckFile: await uploadOf(file) }, "whole");
  const uses = [["added", t("deck_added")], ["alone", t("deck_alone")]];
  const remove = h("button.button", { type: "button", id: "deck-file", onclick: () => change({ deckFile: null }, "whole") }, t("deck_remove"));
  return [
    select("deck", t("deck"), options, draft.deck, (deck) => change({ deck })),
    h(".field", h("span", t("deck_own")), draft.deckFile ? h(".row", theirs(draft.deckFile.name), remove) : fileButton("deck-file", t("choose_file"), take)),
    draft.deckFile && select("deck-use", t("deck_use"), uses, draft.isDeckAlone ? "alone" : "added", (use) => change({ isDeckAlone: use === "alone" })),
  ];
}

export function extras(draft, folder, deckNotes, change) {
  const usual = draft.how === "like" ? draft.like.habits.house : folder.house;
  const rule = (name) => {
    const placeholder = name === "speech_seconds" ? t("automatic") : usual[name];
    return numberField(name, t(`rule_${name}`), draft.house[name] ?? "", (typed) => change({ house: { ...draft.house, [name]: typed } }, "typing"), placeholder);
  };
  const repeals = ["law", "any"].map((each) => [each, t(`repeal_${each}`)]);
  return h(
    "details.extras",
    { open: draft.isUnfolded && "", ontoggle: ({ target }) => (draft.isUnfolded = target.open) },
    h("summary", t("extras")),
    h(
      ".fields",
      field("title", t("title"), draft.title, (title) => change({ title }, "typing"), { placeholder: t("title_example") }),
      select("language", t("game_language"), languages(), draft.language ?? language(), (chosen) => change({ language: chosen })),
      deckFields(draft, folder.decks, change),
    ),
    deckNotes,
    h(".fields.rules", RULES.map(rule), select("repeal", t("rule_repeal"), repeals, draft.repeal ?? usual.repeal, (repeal) => change({ repeal }))),
  );
}
