// A browser may translate the page for a guest, and must leave the names alone: Hope is not 希望.
// They are found in the finished text, so a sentence that the server has worded needs no markup.

// One of this many letters fits in any column, so a page may keep it on one line.
const SHORT_NAME = 8;

const names = new Set();
let pattern = null;

/** Learn the name of everyone in this, which the server has sent. A person is whatever has a `player` and a `name`. */
export function noteNames(data) {
  if (data === null || typeof data !== "object") return;
  if ("player" in data) [data.name, data.reading].forEach(noteName);
  for (const value of Object.values(data)) noteNames(value);
}

/** @param {unknown} name */
export function noteName(name) {
  if (typeof name !== "string" || !name.trim() || names.has(name)) return;
  names.add(name);
  pattern = null;
}

const escaped = (name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

// Al is not in "Already", nor P1 in "P10". Japanese has no spaces, so there a name may touch anything.
const runsOn = (pair) => /^([a-z]{2}|\d{2})$/i.test(pair);

/** The text in pieces, of which every second is a name. */
function pieces(text) {
  if (!names.size) return [text];
  pattern ??= new RegExp([...names].sort((one, other) => other.length - one.length).map(escaped).join("|"), "g");
  const parts = [];
  let done = 0;
  for (const { 0: name, index } of text.matchAll(pattern)) {
    const end = index + name.length;
    if ([index, end].some((edge) => runsOn(text.charAt(edge - 1) + text.charAt(edge)))) continue;
    parts.push(text.slice(done, index), name);
    done = end;
  }
  return [...parts, text.slice(done)];
}

export const isName = (text) => names.has(text);

export const hasName = (text) => pieces(text).length > 1;

export function untranslated(text) {
  const marked = Object.assign(document.createElement("bdi"), { translate: false, textContent: text });
  if (text.length <= SHORT_NAME) marked.className = "short-name";
  return marked;
}

/** For the content of an element that is marked only for an attribute's sake. @param {string | Element} child */
export function stillTranslated(child) {
  const element = typeof child === "string" ? Object.assign(document.createElement("text-run"), { textContent: child }) : child;
  if (!element.hasAttribute("translate")) element.setAttribute("translate", "yes");
  return element;
}

/** A title holds only text, so one with a name in it is marked whole. */
export function setTitle(text) {
  if (document.title !== text) document.title = text;
  const [title, translate] = [document.querySelector("title"), !hasName(text)];
  if (title.translate !== translate) title.translate = translate;
}

/**
 * The text itself, or one element with its names marked. It is one so that a row or a grid places it as it would the
 * text, and of its own kind so that no style is meant for it.
 * @returns {string | Element}
 */
export function withNamesMarked(text) {
  const parts = pieces(text);
  if (parts.length === 1) return text;
  const run = document.createElement("text-run");
  run.append(...parts.map((part, index) => (index % 2 ? untranslated(part) : part)).filter(Boolean));
  return run;
}
