// What stands between the count and the enactment: an order, a choice, or whether two cards contradict.

import { t } from "../../lib/words.js";

export default { label: () => t("host_decide"), inTurn: () => true, followsOn: () => true };
