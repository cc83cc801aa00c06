// The one table of question kinds. A kind gives only what differs from `generic`, which draws any that is not here.

import chips from "./kinds/chips.js";
import count from "./kinds/count.js";
import { choice, contradiction, order } from "./kinds/decision.js";
import enact from "./kinds/enact.js";
import finish from "./kinds/finish.js";
import generic from "./kinds/generic.js";
import janken from "./kinds/janken.js";
import openTerm from "./kinds/open_term.js";
import pledge from "./kinds/pledge.js";

const KINDS = { open_term: openTerm, pledge, count, janken, contradiction, order, choice, enact, chips, finish };

/** @returns {typeof generic} */
export const kindOf = (name) => ({ ...generic, ...KINDS[name] });
