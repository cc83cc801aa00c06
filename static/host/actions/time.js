import { t } from "../../lib/words.js";
import { session } from "../session.js";
import { numberView } from "../views/numbers.js";
import { previewView, propose } from "../views/preview.js";
import { inPlay } from "./moments.js";

export const fit = {
  when: inPlay,
  view: (title) =>
    numberView({ title, hint: t("host_fit_hint"), unit: t("host_minutes"), isOptional: true }, (minutes) => propose(title, { type: "fit", minutes })),
};

export const speeches = {
  when: inPlay,
  view: (title) =>
    numberView({ title, hint: t("host_speeches_hint", { seconds: session.game.speech_seconds }), unit: t("host_seconds") }, (seconds) =>
      propose(title, { type: "speeches", seconds }),
    ),
};

export const end = { when: inPlay, view: (title) => previewView(title, { type: "end" }) };

export const finish = {
  when: () => session.game.questions.some(({ kind }) => kind === "chips"),
  view: (title) => previewView(title, { type: "finish" }),
};
