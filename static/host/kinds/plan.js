// A lobby that does not fit its time. The lobby stays in front, since people are still joining.

import { t } from "../../lib/words.js";
import { plansView } from "../views/plans.js";

export default { label: () => t("host_choose_plan"), canWait: () => true, overview: () => plansView() };
