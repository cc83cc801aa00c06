// Line drawings, since a phone's emoji differ by maker and some laptops have none.

import { svg } from "../lib/dom.js";

const PATHS = {
  ballot: "M4 13h16v8H4zM8 13V3h8v10M10.2 8l1.4 1.4 2.4-2.9M9 17h6",
  cards: "M10 4h10v15H10zM10 6 3.5 7.7 7 21l7.5-2",
  cash: "M2.5 6.5h19v11h-19zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M6 12h.01M18 12h.01",
  check: "m5 12.5 4.5 4.5L19 7.5",
  chips: "M5 7c0-4 14-4 14 0S5 11 5 7v10c0 4 14 4 14 0V7M5 12c0 4 14 4 14 0",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3.5 2",
  door: "M6 21V3h12v18M3 21h18M14.5 12h.01",
  flag: "M5 21V3.5M5 4.5h14l-3 4.25L19 13H5",
  janken: "M9 12 6.5 4.5a1.5 1.5 0 0 1 2.8-1L12 10l2.2-6.5a1.5 1.5 0 0 1 2.8 1L15 12c4 0 3.5 9-3 9s-7.5-8-3-9M9 15.5h3.5",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21M8.5 21h7",
  people: "M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20c0-7 13-7 13 0M16 5a3.3 3.3 0 0 1 0 6M18 15c2 .7 3.5 2.3 3.5 5",
  prices: "M3 20h18M4 15l5-5 4 3.5L20 5.5M15.5 5.5H20V10",
  repeal: "M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H9",
  screen: "M3 4h18v12H3zM12 16v4M8 20h8M8 12.5V11M12 12.5v-5M16 12.5v-3",
  trade: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 4 1.5 5.5 3.8 5.5M17 6h3.5c0 4-1.5 5.5-3.8 5.5M12 15v5M8 20h8",
  warning: "M12 3.5 2.5 20h19zM12 10v4.5M12 17.2h.01",
};

/** @param {keyof PATHS} name */
export const icon = (name) => svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
