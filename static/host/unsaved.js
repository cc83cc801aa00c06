// What a reload must not lose: a request that has had no answer, what is typed for an open question, the sheet,
// and a receipt that has not been read. It is this tab's alone, so that nothing is sent from a page that was closed.

const NAME = "unsaved";

function read() {
  try {
    return JSON.parse(sessionStorage.getItem(NAME));
  } catch {
    return null;
  }
}

/** `drafts` are by question. For `trail`, see trail.js. */
export const unsaved = { request: null, drafts: {}, trail: [], unread: null, ...read() };

export function keepUnsaved(changes) {
  Object.assign(unsaved, changes);
  try {
    sessionStorage.setItem(NAME, JSON.stringify(unsaved));
  } catch {
    // A browser that refuses storage keeps it until the reload.
  }
}
