// Words from the keyboard: a name, or a ruling's reason.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { mainButton } from "../parts.js";
import { redraw } from "../session.js";

const LONGEST = 200;

/** Each field is a label and its starting text. Only the first must be filled, and `then` gets them all. */
export function textView({ title, fields }, then) {
  // Enter also ends the conversion of Japanese text.
  const onkeydown = (event) => void (event.key === "Enter" && !event.isComposing && event.keyCode !== 229 && action.click());
  const inputs = fields.map(([, value]) =>
    h("input", { value: value ?? "", maxlength: LONGEST, autocomplete: "off", enterkeyhint: "go", oninput: redraw, onkeydown, onfocus: ({ target }) => target.select() }),
  );
  const action = mainButton(t("next"), () => then(...inputs.map(({ value }) => value.trim())));
  const body = fields.map(([label], index) => h("label", label, inputs[index]));
  const typed = () => inputs.map(({ value }) => value);
  const retype = (kept) => inputs.forEach((input, index) => (input.value = kept[index]));
  return { title, body, action, typed, retype, draw: () => (action.disabled = !inputs[0].value.trim()), focus: inputs[0].value ? null : inputs[0] };
}
