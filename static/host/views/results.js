// The end of the evening: the results, as `staff export` writes them.

import { h, refill } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { hint, mainButton, warningLines } from "../parts.js";
import { get, session, setProblem } from "../session.js";

const KEEP_MS = 60_000;

/** A plain link would leave the key in the browser's list of downloads. */
export async function downloadResults() {
  const response = await get("/api/results.csv");
  if (!response) return;
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: decodeURIComponent(response.headers.get("File-Name")) }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  if (response.headers.has("Hidden-Scores")) setProblem(t("host_csv_frozen"));
}

export function resultsView() {
  const body = h(".stack");
  const draw = () => refill(body, session.game.doubts, () => [hint(t("host_results_text")), warningLines(session.game.doubts)]);
  return { title: t("final"), body, draw, action: mainButton(t("host_csv"), downloadResults) };
}
