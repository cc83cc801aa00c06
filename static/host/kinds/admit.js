// Latecomers to a paperless game, and players who ask for their seat back. Both wait for the host's word.

import { h, refill } from "../../lib/dom.js";
import { post } from "../../lib/post.js";
import { t } from "../../lib/words.js";
import { whichTeam } from "../actions/members.js";
import { button, hint, warningLines } from "../parts.js";
import { answer, failure, key, questionsOf, save, session, setProblem } from "../session.js";
import { open } from "../sheet.js";
import { hasTeams, teamwise } from "../teams.js";

const isForASeat = ({ id }) => session.game.seats.requests.includes(id);
const label = (questions) => t(questions.every(isForASeat) ? "door_seats_wanted" : "host_latecomers", { count: questions.length });

/** With nobody left at the door, the page goes on to whatever the game is waiting for. */
const afterAnswering = (count) => (questionsOf("admit").length > count ? () => questionsOf("admit").length > 0 && overview() : undefined);

/** The list is its preview, so one tap does it. */
async function giveAllBack({ posts, plain_requests: count }) {
  const [action, then] = [{ type: "give_back", posts }, afterAnswering(count)];
  const preview = await post("/api/preview", { action }, key);
  if (preview.data) await save("/api/act", { action, id: preview.data.id }, () => ({ then }));
  else setProblem(failure(preview));
}

const isInUse = (question) => isForASeat(question) && (hasTeams() ? session.game.seats.members_online.includes(question.member) : session.game.seats.online.includes(question.player));

function otherTeam(question) {
  const view = whichTeam(t("host_which_team_for", { name: question.name }), (team) => answer(question, [team], { then: afterAnswering(1) }));
  return { ...view, isOver: () => !questionsOf("admit").some(({ id }) => id === question.id) };
}

function row(question) {
  const elsewhere = hasTeams() && !isForASeat(question) && button(t("host_other_team"), () => open(otherTeam(question)), { class: "quiet", "data-value": `team for ${question.id}` });
  const choice = ({ value, label }) =>
    button(label, () => answer(question, [value], { then: afterAnswering(1) }), { class: value && "welcome", "data-value": String(value), "data-meaning": `${question.id} ${value}` });
  return h(".report", h("p", question.text), warningLines([...question.warnings, ...(isInUse(question) ? [t("door_in_use")] : [])]), h(".menu", question.items.map(choice).reverse()), elsewhere);
}

function overview() {
  const list = h(".stack");
  function parts() {
    const { seats } = session.game;
    const [requests, latecomers] = [questionsOf("admit").filter(isForASeat), questionsOf("admit").filter((each) => !isForASeat(each))];
    const all = button(t("door_give_all", { count: seats.plain_requests }), () => giveAllBack(seats), { class: "welcome", "data-meaning": "give all back" });
    return [
      requests.length > 0 && [hint(t("door_requests_hint")), seats.plain_requests > 1 && all, requests.map(row)],
      latecomers.length > 0 && [hint(teamwise("host_latecomers_hint")), latecomers.map(row)],
    ];
  }
  const draw = () => refill(list, [questionsOf("admit"), questionsOf("admit").map(isInUse), session.game.seats.plain_requests], parts);
  return { title: t("door_waiting_title"), body: list, draw, isOver: () => questionsOf("admit").length === 0, endsQuietly: true };
}

/** For a sheet that stays up for minutes, and on a phone hides the dock. */
export function doorBell() {
  const box = h(".stack");
  function draw() {
    const text = questionsOf("admit").length > 0 && label(questionsOf("admit"));
    refill(box, text, () => text && button(text, () => open(overview()), { class: "welcome", "data-meaning": "door bell" }));
  }
  return { box, draw };
}

export default { label, canWait: () => true, tone: "calling", overview };
