// A team on stage. One member goes up, so the same moment says one thing to them and another to their team-mates.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { isSelf } from "../phone/team.js";
import { speaker as candidateSpeaking } from "./moment.js";
import { billboard, button, naming } from "./parts.js";
import { icon } from "./icons.js";
import { openTab, seat } from "./seat.js";
import { comingSpeaker } from "./team.js";

const isHeading = (part) => part?.classList?.contains("billboard");

/** The view with something else in the place of its headline. */
const headed = (view, make) => ({ ...view, body: [view.body].flat(Infinity).map((part) => (isHeading(part) ? make(part) : part)) });

const another = () => seat.state.team.members.length > 1 && button(".another", "another speaker", () => openTab("team"), t("team_send_another"));

/** Who goes up next, for a screen that is about something else. */
export function speakerLine() {
  const speaker = comingSpeaker();
  if (!speaker || speaker.term > seat.state.term + 1) return null;
  const line = t(isSelf(speaker) ? "team_you_speak_in" : "team_speaks_in", speaker);
  return h(".tile.speaker", { class: isSelf(speaker) && "own" }, icon("microphone"), h("p", line), another());
}

export const withSpeakerLine = (view) => headed(view, (heading) => [heading, speakerLine()]);

/** @param {"stage" | "floor"} moment */
export function onStageAsATeam(view, moment) {
  const speaker = comingSpeaker();
  if (!speaker) return view;
  const word = `team_${moment}_${isSelf(speaker) ? "own" : "mate"}`;
  const heading = billboard(isSelf(speaker) ? "slim urgent own-turn" : "slim", "microphone", t(word, speaker), t(`${word}_text`));
  return { ...headed(view, () => heading), dock: [view.dock, another()] };
}

export function jankenAsATeam(view, rivals) {
  const speaker = comingSpeaker();
  if (!speaker) return view;
  const word = `team_janken_${isSelf(speaker) ? "own" : "mate"}`;
  return { body: billboard(isSelf(speaker) ? "urgent" : "calm", "janken", t(word, speaker), t(`${word}_text`), ...rivals), dock: another() };
}

/** Another team has the floor. */
export function listening(view) {
  const candidate = candidateSpeaking();
  if (!candidate?.speaker) return view;
  return headed(view, () => billboard("slim", "microphone", t("eyes_stage"), t("team_is_speaking", { ...naming(candidate), speaker: candidate.speaker.name })));
}
