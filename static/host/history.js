// The browser's Back closes a view of the sheet: the history has at least an entry for each view on the stack.
// Spare entries are used again, never wound back: a step back that crosses a reload can leave the page.

// In a frame of /solo the entries are the outer page's, since a frame's own are lost when that is reloaded.
const { history } = window.top;
let views = 0;
let entries = history.state?.depth ?? 0;

/** Call whenever the stack may have changed. */
export function matchHistory(depth) {
  views = depth;
  while (entries < views) history.pushState({ depth: ++entries }, "");
}

/** `closeTo` gets the number of views that are left. */
export function onBack(closeTo) {
  history.replaceState({ depth: entries }, "");
  window.top.addEventListener("popstate", ({ state }) => {
    // A link within the page adds an entry of its own.
    if (!state) return history.replaceState({ depth: entries }, "");
    const steps = entries - state.depth;
    entries = state.depth;
    if (steps > 0 && views > 0) closeTo(Math.max(views - steps, 0));
  });
}
