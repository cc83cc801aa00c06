// The page's wording, from the same catalogue as everything else.

// The server puts them at the top of the page's script, which saves a request.
const words = globalThis.pageWords;

export const language = () => document.documentElement.lang;

/** `?lang=ja` outranks the game's language, for a second screen. */
export function setLanguage(ofGame) {
  const asked = new URLSearchParams(location.search).get("lang");
  const wanted = ["en", "ja"].includes(asked) ? asked : ofGame;
  if (language() !== wanted) document.documentElement.lang = wanted;
}

let preferred = [""];

/** For a page that words some of another's things its own way, under keys with these prefixes. The first wins. */
export const preferWords = (...prefixes) => (preferred = [...prefixes, ""]);

export const t = (key, facts = {}) => words[preferred.find((prefix) => words[prefix + key]) + key][language()].replace(/\{(\w+)\}/g, (_, name) => facts[name]);

/** With a real minus sign, which reads from the back of a hall. */
export const figure = (number) => String(number).replace("-", "−");

export const signed = (number) => (number > 0 ? `+${number}` : figure(number));

export const scoreText = (row) => (row.score === null ? "" : (row.certainty === "estimate" ? "≈" : "") + figure(row.score));
