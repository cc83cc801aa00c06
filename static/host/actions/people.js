import { t } from "../../lib/words.js";
import { button } from "../parts.js";
import { person, session } from "../session.js";
import { open } from "../sheet.js";
import { hasTeams, teamwise } from "../teams.js";
import { peopleView } from "../views/people.js";
import { previewView, propose } from "../views/preview.js";
import { textView } from "../views/text.js";
import { newMemberView } from "./members.js";
import { inLobby, inPlayOnPaper, remaining, unfinished, whoAre } from "./moments.js";

const expected = () => session.game.players.filter((each) => !each.checked_in && each.presence !== "left");
const nameFields = ({ name, reading } = {}) => [[t("name"), name], [t("host_reading"), reading]];

const moving = (presence, people) => ({
  when: () => unfinished() && people().length > 0,
  view: (title) => peopleView({ title, people, many: true }, (players) => propose(title, { type: "presence", players, presence })),
});

export const away = moving("away", whoAre("here"));
const absent = whoAre("away", "left", "no_show");
export const back = { ...moving("here", absent), when: () => (inLobby() || unfinished()) && absent().length > 0 };
export const leave = moving("left", remaining);

export const noShows = {
  when: () => session.game.terms.length === 0 && inPlayOnPaper() && remaining().some((each) => each.checked_in) && remaining().some((each) => !each.checked_in),
  view: (title) => previewView(title, { type: "no_shows" }),
};

export const door = {
  when: () => inPlayOnPaper() && expected().length > 0,
  view() {
    const title = t("host_door");
    const extra = noShows.when() && button(t("host_no_shows"), () => open(noShows.view(t("host_no_shows"))), { class: "quiet" });
    const again = () => door.when() && door.view();
    const view = peopleView({ title, hint: teamwise("host_door_hint"), people: expected, many: "all", extra }, (players) => propose(title, { type: "check_in", players }, again));
    return { ...view, name: "door" };
  },
};

export const join = {
  when: () => inLobby() || unfinished(),
  view: (title) => (hasTeams() ? newMemberView(title) : textView({ title, fields: nameFields() }, (name, reading) => propose(title, { type: "join", name, reading }))),
};

export const renameView = (title, player) =>
  textView({ title, fields: nameFields(person(player)) }, (name, reading) => propose(title, { type: "rename", player, name, reading }));

export const rename = {
  when: () => true,
  view: (title) => peopleView({ title, people: () => session.game.players }, (player) => open(renameView(title, player))),
};
