// Moving members by taps. A route is an option of the question, such as "0>hand>duin", and a tap sends one member along one.

import { chip } from "../lib/chips.js";
import { t } from "../lib/words.js";
import { control } from "../side/controls.js";
import { choose, play, propose } from "../side/play.js";

export const membersIn = (player, place) => (["hand", "pool", "woberg"].includes(place) ? player[place] : player.regions[place]);

export function parsed(value) {
  const [owner, source, target] = value.split(">");
  return { value, owner: Number(owner), source, target };
}

const answerFor = (sent) => [...new Set(sent)].flatMap((value) => [value, sent.filter((each) => each === value).length]);

/** Those along which one more member may go, after those that are `sent`. */
function openRoutes({ players }, question, sent) {
  const gone = sent.map(parsed);
  const left = (owner, source) => membersIn(players[owner], source) - gone.filter((each) => each.owner === owner && each.source === source).length;
  const isOpen = ({ owner, source, target }) =>
    left(owner, source) > 0 &&
    // The pool is emptied before anyone is called back from the map, and a scandal takes one of each rival.
    (target !== "hand" || source === "pool" || !left(owner, "pool")) &&
    (target !== "pool" || !gone.some((each) => each.owner === owner));
  return sent.length < question.size ? question.options.filter((value) => typeof value === "string").map(parsed).filter(isOpen) : [];
}

const send = (question, sent) => propose(question, answerFor(sent), { sent, from: null, owner: null });

/** Null when there is nothing to tap, so that the map is not dimmed. */
const tapsFor = (routes, end, onTap) => (routes.length ? Object.fromEntries(routes.map((route) => [route[end], () => onTap(route)])) : null);

const tally = (question, sent) => ({ count: sent.length, most: question.size });

/** From hand to the map. */
export function placing(state, question, wording) {
  const sent = play.draft.sent ?? [];
  const routes = openRoutes(state, question, sent);
  const prompt = t(routes.length ? wording : sent.length ? "ask_confirm" : "ask_nobody_left", tally(question, sent));
  return { prompt, areas: tapsFor(routes, "target", ({ value }) => send(question, [...sent, value])), picked: sent.map((value) => parsed(value).target) };
}

/** To hand. All that the pool can give is proposed at once. */
export function recruiting(state, question) {
  const fromPool = question.options.find((value) => String(value).includes(">pool>"));
  const all = Array(fromPool ? Math.min(question.size, state.players[question.player - 1].pool) : 0).fill(fromPool);
  const sent = play.draft.sent ?? all;
  const routes = openRoutes(state, question, sent);
  const [more, recalls] = [routes.find(({ source }) => source === "pool"), routes.filter(({ source }) => source !== "pool")];
  const usual = () => propose(question, answerFor(all));
  return {
    prompt: t(recalls.length ? "ask_recall" : "ask_replenish", tally(question, sent)),
    areas: tapsFor(recalls, "source", ({ value }) => send(question, [...sent, value])),
    buttons: [
      control(`fewer ${question.id}`, ".fewer", () => send(question, sent.slice(0, -1)), { disabled: !sent.length, "aria-label": t("one_fewer") }, "−"),
      control(`more ${question.id}`, ".more", () => send(question, [...sent, more.value]), { disabled: !more, "aria-label": t("one_more") }, "+"),
      // It is not proposed unasked over a message.
      play.problem && control(`usual ${question.id}`, ".primary", usual, t("replenish_all")),
    ],
    usual,
    canStartOver: false,
  };
}

/** From the map: where from, whose if that is in doubt, and where to if there is a choice. */
export function shifting(state, question, action) {
  const { sent = [], from = null, owner = null } = play.draft;
  const routes = openRoutes(state, question, sent);
  // What has been moved so far stays on the map meanwhile.
  const note = (draft) => (sent.length ? propose(question, answerFor(sent), draft) : choose(draft));
  const ownersIn = (source) => [...new Set(routes.filter((each) => each.source === source).map((each) => each.owner))];
  function pick(source, whose) {
    const ways = routes.filter((each) => each.source === source && each.owner === whose);
    return ways[0]?.target === "pool" ? send(question, [...sent, ways[0].value]) : note({ from: source, owner: whose });
  }
  if (from === null) {
    const isRepeatable = routes.some(({ value }) => value === sent.at(-1));
    return {
      prompt: t(routes.length ? `ask_${action}` : sent.length ? "ask_confirm" : "ask_nobody_left", tally(question, sent)),
      areas: tapsFor(routes, "source", ({ source }) => pick(source, ownersIn(source).length === 1 ? ownersIn(source)[0] : null)),
      buttons: [isRepeatable && control(`again ${question.id}`, ".again", () => send(question, [...sent, sent.at(-1)]), t("one_more"))],
    };
  }
  const back = { [from]: () => note({ from: null, owner: null }) };
  if (owner === null) {
    const whose = (seat) => control(`whose ${seat} ${from}`, ".whose.named", () => pick(from, seat), { "data-player": seat + 1 }, chip(state.players[seat].colour), state.players[seat].name);
    return { prompt: t("ask_whose"), areas: back, picked: [from], buttons: ownersIn(from).map(whose) };
  }
  const ways = routes.filter((each) => each.source === from && each.owner === owner);
  return { prompt: t("ask_where_to"), areas: { ...tapsFor(ways, "target", ({ value }) => send(question, [...sent, value])), ...back }, picked: [from] };
}
