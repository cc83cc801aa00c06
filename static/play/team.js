// A member's team: where to go, who is in it, and who speaks for it.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { hasOwnLink, isSelf, memberList } from "../phone/team.js";
import { changeTeamButton } from "./change_team.js";
import { howToPlay, dealt } from "./opening.js";
import { button, pressed, receipt } from "./parts.js";
import { renameButton } from "./rename.js";
import { changed, keep, kept, notify, openTab, seat, send } from "./seat.js";

/** It is read across a hall, and held up for team-mates to find. Without a label it is a strip. */
function placard(label) {
  const { me } = seat.state;
  return h(".billboard.placard", { class: !label && "slim" }, h(".words", label && h("p.label", t(label)), h("h2", { tabindex: -1 }, h("b", me.player), " ", h("span.who", me.name))));
}

function mates() {
  const { team } = seat.state;
  const hasMates = team.unnamed > 0 || team.members.some((each) => !isSelf(each));
  return [h("p.find", t(hasMates ? "team_find" : "team_first")), memberList(team)];
}

export function teamLobby() {
  const own = seat.state.team.members.find(isSelf);
  return {
    body: [placard("team_yours"), mates(), h(".corrections", own && [changeTeamButton(), renameButton(own)], renameButton()), howToPlay()],
    dock: receipt("neutral", "screen", t("lobby_wait"), t("team_lobby_text")),
  };
}

/** Until term 1 is called. For someone who comes or is moved later, until they have found their team. */
export function meeting() {
  const { isMoved } = kept("meeting");
  const found = () => (keep("meeting", { isOver: true }), changed());
  const heading = [placard(isMoved ? "team_moved" : "team_yours"), mates()];
  if (seat.state.term) return { body: heading, dock: button(".primary", "found", found, t("team_found")) };
  const { body, dock } = dealt();
  return { body: [heading, h("h3.label", t("deal")), body], dock };
}

/** Null once it is too late to send another. */
export function comingSpeaker() {
  const { team, me, phase } = seat.state;
  const status = me.terms.find(({ term }) => term === team?.speaker?.term)?.status;
  return ["now", "next", "later"].includes(status) && phase !== "finished" ? team.speaker : null;
}

async function sendUp({ member }, { term }) {
  const { data, error } = await send("/api/speaker", { member, term });
  if (!data) notify("bad", error ?? t("not_sent"));
  changed();
}

function speakers(speaker) {
  const option = (each) => {
    const isSpeaker = each.member === speaker.member;
    const name = h("span.face", h("span.who", each.name), hasOwnLink() && isSelf(each) && h("small", t("thats_you")));
    const act = isSpeaker ? h("span.tag", t("team_speaks")) : h("b.go", t("team_send"));
    return button(".option", `send ${each.member} ${speaker.term}`, () => sendUp(each, speaker), pressed(isSpeaker), name, " ", act);
  };
  return [h("h3.title", t("team_who_speaks", speaker)), h("small", t("team_who_speaks_text")), h(".options.speakers", seat.state.team.members.map(option))];
}

export function teamView() {
  const speaker = comingSpeaker();
  const isOnStage = speaker?.term === seat.state.term;
  return {
    body: [placard(), speaker ? speakers(speaker) : memberList(seat.state.team)],
    dock: isOnStage && button("", "back to now", () => openTab("now"), t("back")),
  };
}
