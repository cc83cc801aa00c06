// The way from the public page to a player's own: the code on their slip, or the player whom this phone remembers.

import { h, setText } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { badge } from "../lib/parts.js";
import { post } from "../lib/post.js";
import { language, t } from "../lib/words.js";

export const rememberedPlayer = () => recall("player");

export const rememberPlayer = (player) => remember("player", player);

export const chosenLanguage = () => recall("language");

export function languageButton() {
  const other = language() === "ja" ? "en" : "ja";
  function choose() {
    remember("language", other);
    const url = new URL(location);
    url.searchParams.delete("lang");
    history.replaceState(null, "", url);
  }
  return h("button.language", { type: "button", lang: other, onclick: choose }, t("other_language"));
}

// The field is made once, so that what is typed outlives a redraw in another language.
const input = h("input", { id: "code", placeholder: "XXX XXX", maxlength: 24, required: true, autocomplete: "off" });
Object.assign(input, { autocapitalize: "characters", spellcheck: false, enterKeyHint: "go" });
input.setAttribute("autocorrect", "off");
const problem = h("p.problem", { role: "alert" });
let refusal = null;
let asking = false;
let wording = "";

const showRefusal = () => setText(problem, refusal ? t(...refusal) : "");

function hereWith(room) {
  const url = new URL(location);
  url.searchParams.set("room", room);
  return url;
}

async function submit(event) {
  event.preventDefault();
  if (asking) return;
  [asking, refusal] = [true, null];
  showRefusal();
  const { status, wait, data } = await post("/api/code", { code: input.value });
  asking = false;
  if (data) location.assign(data.room && ["/", "/join"].includes(location.pathname) ? hereWith(data.room) : data.path);
  else refusal = [{ 404: `${wording}code_wrong`, 429: "code_wait" }[status] ?? "not_sent", { seconds: wait }];
  showRefusal();
}

/** It takes the room code or a player's. `prefix` is that of its words. */
export function codeForm(prefix = "") {
  wording = prefix;
  showRefusal();
  return h(
    "form.code",
    { onsubmit: submit },
    h("label", { for: "code" }, t(`${prefix}code_label`)),
    h("div", input, h("button", { type: "submit" }, t("code_open"))),
    problem,
  );
}

export function entrance(player) {
  const top = h(".entrance-top", h("h2", t("my_page")), languageButton());
  if (!player) return [top, codeForm()];
  return [
    top,
    h("a.return", { href: player.path }, badge(player), h("span.who", player.name), h("b", t("code_open"))),
    h("button.plain", { type: "button", onclick: () => rememberPlayer(null) }, t("not_me")),
  ];
}
