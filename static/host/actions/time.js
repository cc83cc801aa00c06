import { t } from "../../lib/words.js";
import { button } from "../parts.js";
import { session } from "../session.js";
import { open } from "../sheet.js";
import { numberView } from "../views/numbers.js";
import { plansView } from "../views/plans.js";
import { previewView, propose } from "../views/preview.js";
import { inLobby, inPlay, isPaperless } from "./moments.js";

export const fit = {
  when: () => inLobby() || inPlay(),
  view: (title) =>
    inLobby() ? plansView() : numberView({ title, hint: t(isPaperless() ? "host_fit_hint_paperless" : "host_fit_hint"), unit: t("host_minutes"), isOptional: true }, (minutes) => propose(title, { type: "fit", minutes })),
};

export const speeches = {
  when: inPlay,
  view: (title) =>
    numberView({ title, hint: t("host_speeches_hint", { seconds: session.game.speech_seconds }), unit: t("host_seconds") }, (seconds) =>
      propose(title, { type: "speeches", seconds }),
    ),
};

/** For a receipt after which fewer people are left, if that has left the terms too small. */
export const closingUp = () => session.game.can_close_up && button(t("host_fit"), () => propose(t("host_fit"), { type: "fit" }));

export const end = {
  when: inPlay,
  view(title) {
    const view = previewView(title, { type: "end" });
    return { ...view, body: [view.body, button(t("host_fit_instead"), () => open(fit.view(t("host_fit"))), { class: "quiet" })] };
  },
};

export const finish = {
  when: () => session.game.questions.some(({ kind }) => kind === "chips"),
  view: (title) => previewView(title, { type: "finish" }),
};
