// Building pages. Strings only ever become text nodes, so a name full of markup stays a name.

function build(element, classes, children) {
  if (classes.length) element.setAttribute("class", classes.join(" "));
  for (const child of children.flat(Infinity)) {
    if (child instanceof Node || typeof child === "string" || typeof child === "number") element.append(child);
    else if (child) configure(element, child);
  }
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
  element.replaceChildren(...[make()].flat(Infinity).filter(Boolean));
  return true;
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
