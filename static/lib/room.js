// What a page with no key of its own shows at the door of a shared game.

import { recall, remember } from "./memory.js";

const given = (place, name) => new URLSearchParams(place.search).get(name);

let code = given(location, "room") ?? recall("room");
if (code) remember("room", code);

export const roomCode = () => code;

/** A code that was refused is not tried again: a whole room may share one allowance of wrong ones. */
export function forgetRoomCode() {
  // Another tab may have been given the new one.
  if (recall("room") === code) remember("room", null);
  code = null;
}

/** The key of the page that frames this one, or of the player whom this phone remembers. */
export const borrowedKey = () => given(top.location, "key") ?? recall("player")?.path.split("=")[1];
