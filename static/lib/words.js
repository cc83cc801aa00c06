// The page's wording, from the same catalogue as everything else.

let words = {};

export async function loadWords() {
  for (;;) {
    try {
      words = await (await fetch("/api/words")).json();
      return;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

export const language = () => document.documentElement.lang;

/** `?lang=ja` outranks the game's language, for a second screen. */
export function setLanguage(ofGame) {
  const asked = new URLSearchParams(location.search).get("lang");
  const wanted = ["en", "ja"].includes(asked) ? asked : ofGame;
  if (language() !== wanted) document.documentElement.lang = wanted;
}

export const t = (key, facts = {}) => words[key][language()].replace(/\{(\w+)\}/g, (_, name) => facts[name]);

/** With a real minus sign, which reads from the back of a hall. */
export const figure = (number) => String(number).replace("-", "−");

export const signed = (number) => (number > 0 ? `+${number}` : figure(number));

export const scoreText = (row) => (row.score === null ? "" : (row.certainty === "estimate" ? "≈" : "") + figure(row.score));
