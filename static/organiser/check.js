// The check before an evening: whether a phone can reach this laptop, and what to try if it cannot.

import { h, setText } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { addressOptions, heading, icon, qrCode, redraw, select, workButton } from "./parts.js";
import { ask, keepLooking } from "./requests.js";

const LOOK_MS = 700;

function advice(addresses) {
  const system = /Windows/.test(navigator.userAgent) ? "windows" : /Mac/.test(navigator.userAgent) ? "mac" : "linux";
  const steps = ["wifi", system, "guest", ...(addresses.length > 1 ? ["address"] : []), "vpn"];
  return [h("h2", t("if_not")), h("ol.advice", steps.map((step) => h("li", h("b", t(`try_${step}`)), h("p", t(`try_${step}_how`)))))];
}

export async function checkScreen({ signal }) {
  const [code, verdict, help] = [h(".stack"), h(".verdict", { role: "status" }), h("section.panel")];
  const problem = h("p.problem", { role: "alert" });

  function show({ verdict: found, address, code: wanted, addresses }) {
    const state = addresses.length ? found : "no_network";
    verdict.className = `verdict ${state}`;
    redraw(verdict, state, () => [state === "phone" ? icon("tick") : h("i"), h("p", h("b", t(`check_${state}`)), h("small", t(`check_${state}_about`)))]);
    redraw(code, [wanted, address, addresses], () => [
      wanted ? qrCode(wanted, t("check_scan")) : addresses.length > 0 && workButton(".button.leading", () => start(null), t("check_again")),
      addresses.length > 1 && select("address", t("laptop_address"), addressOptions(addresses), address, start),
    ]);
    redraw(help, addresses.length > 1, () => advice(addresses));
  }

  async function start(address) {
    const { data, error } = await ask("/api/check", {}, { address });
    setText(problem, error ?? "");
    if (data) show(data);
  }

  const first = (await ask("/api/check")).data;
  if (first?.addresses.length) await start(null);
  // Nothing listens on the network for longer than this screen is up. A change of language starts it afresh.
  signal.addEventListener("abort", () => location.hash.startsWith("#/check") || ask("/api/check/stop", {}, {}));
  await keepLooking(() => ask("/api/check").then(({ data }) => data && show(data)), LOOK_MS, signal);
  return h(".screen", heading(t("nav_check")), h("p.lead", t("check_about")), problem, h(".panels.checking", h(".panel", verdict, code), help));
}
