// The desk's own snapshot, for the host's page. Only this one follows every ballot, since it is the smaller.

/** @type {object | null} The latest `DeskSnapshot`. */
export let desk = null;
let listener = () => {};

export const onDeskChange = (react) => (listener = react);

export function noteDesk(state) {
  if (state === desk) return;
  desk = state;
  listener();
}
