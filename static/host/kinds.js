// The one table of question kinds. A kind gives only what differs from `generic`, which draws any that is not here.

import { isPaperless } from "./actions/moments.js";
import admit from "./kinds/admit.js";
import backers from "./kinds/backers.js";
import { awaitedPledge, openVote } from "./kinds/campaign.js";
import chips from "./kinds/chips.js";
import closeVote from "./kinds/close_vote.js";
import count from "./kinds/count.js";
import { choice, contradiction, onTheirPhone, order } from "./kinds/decision.js";
import enact from "./kinds/enact.js";
import finish from "./kinds/finish.js";
import generic from "./kinds/generic.js";
import janken from "./kinds/janken.js";
import openTerm from "./kinds/open_term.js";
import plan from "./kinds/plan.js";
import pledge from "./kinds/pledge.js";
import start from "./kinds/start.js";

const KINDS = { open_term: openTerm, pledge, count, janken, contradiction, order, choice, backers, enact, chips, finish };
const PAPERLESS_KINDS = { start, plan, admit, pledge: awaitedPledge, open_vote: openVote, close_vote: closeVote, order: onTheirPhone, choice: onTheirPhone };

/** @returns {typeof generic} */
export const kindOf = (name) => ({ ...generic, ...KINDS[name], ...(isPaperless() && PAPERLESS_KINDS[name]) });
