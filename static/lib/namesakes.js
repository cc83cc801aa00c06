// A name that stands alone needs its number if someone else has that name too.

import { loose } from "./loose.js";
import { t } from "./words.js";

export const numbered = (person) => `${t("number", person)} ${person.name}`;

export const hasNamesake = (person, people) => people.some((other) => other.player !== person.player && loose(other.name) === loose(person.name));
