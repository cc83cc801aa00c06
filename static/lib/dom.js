// Building pages. Strings only ever become text nodes, so a name full of markup stays a name.

import { hasName, isName, stillTranslated, withNamesMarked } from "./names.js";

// An attribute cannot be marked in part, only with the whole of its element.
const TRANSLATED_ATTRIBUTES = ["aria-label", "title", "placeholder", "label", "alt"];

const isText = (child) => typeof child === "string" || typeof child === "number";

function joinTexts(children) {
  const joined = [];
  for (const child of children) {
    if (!isText(child)) joined.push(child);
    else joined.push((isText(joined.at(-1)) ? joined.pop() : "") + child);
  }
  return joined;
}

const marked = (children) => joinTexts(children).map((child) => (isText(child) ? withNamesMarked(child) : child));

function build(element, classes, children) {
  if (classes.length) element.setAttribute("class", classes.join(" "));
  const content = [];
  for (const child of children.flat(Infinity)) {
    if (child instanceof Node || isText(child)) content.push(child);
    else if (child) configure(element, child);
  }
  const holdsOnlyText = element instanceof SVGElement || element instanceof HTMLOptionElement;
  const isMarkedWhole = holdsOnlyText ? content.filter(isText).map(String).some(hasName) : content.length === 1 && isName(content[0]);
  const isNamedInAttribute = TRANSLATED_ATTRIBUTES.some((name) => hasName(element.getAttribute(name) ?? ""));
  if (isMarkedWhole || isNamedInAttribute) element.setAttribute("translate", "no");
  const inside = isMarkedWhole || holdsOnlyText ? content : marked(content);
  element.append(...(isNamedInAttribute && !isMarkedWhole && !holdsOnlyText ? inside.map(stillTranslated) : inside));
  return element;
}

function configure(element, settings) {
  for (const [name, value] of Object.entries(settings)) {
    if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name.startsWith("on")) element[name] = value;
    else if (name === "class") element.classList.add(...[value].flat().filter(Boolean));
    else if (value !== null && value !== false) element.setAttribute(name, value);
  }
}

/** `h("p.big", { title: "…" }, "text", child)`. Objects set attributes; false and null are skipped. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElement(tag || "div"), classes, children);
}

export function svg(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, children);
}

const drawn = new WeakMap();

/** Fill the element afresh only if `facts` have changed, so that paging and focus survive. True if it did. */
export function refill(element, facts, make) {
  const key = JSON.stringify(facts);
  if (drawn.get(element) === key) return false;
  drawn.set(element, key);
  element.replaceChildren(...marked([make()].flat(Infinity).filter(Boolean)));
  return true;
}

export function setText(element, text) {
  if (element.textContent !== text) element.replaceChildren(withNamesMarked(String(text ?? "")));
}
