// The browser's Back closes a view of the sheet: each view on the stack has an entry in the history.

// A frame shares its history with the frames beside it.
const isAlone = window.top === window;
let wanted = 0;
let isRewinding = false;

const depthNow = () => history.state?.depth ?? 0;

/** Call whenever the stack may have changed. */
export function matchHistory(depth) {
  wanted = depth;
  if (!isAlone || isRewinding) return;
  while (depthNow() < wanted) history.pushState({ depth: depthNow() + 1 }, "");
  isRewinding = depthNow() > wanted;
  if (isRewinding) history.go(wanted - depthNow());
}

/** `closeTo` gets the number of views that are left. */
export function onBack(closeTo) {
  history.replaceState({ depth: depthNow() }, "");
  addEventListener("popstate", ({ state }) => {
    const wasOurs = isRewinding;
    isRewinding = false;
    // A link within the page adds an entry of its own.
    if (!state) history.replaceState({ depth: wanted }, "");
    if (!wasOurs && depthNow() < wanted) closeTo(depthNow());
    else matchHistory(wanted);
  });
}
