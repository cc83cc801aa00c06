// A stop close up: place, shift, swap, or leave a package. The draft has `stop`, and perhaps `figure`, `held` and `swaps`.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { control } from "../side/controls.js";
import { choose, play, propose } from "../side/play.js";
import { nameOf, sentences } from "../side/wording.js";
import { piece } from "./figures.js";
import { figuresIn, moveOf, ofKind } from "./moves.js";
import { coverOf, forecastLines } from "./reasons.js";
import { figureChooser, inSupply, sheet } from "./sheet.js";
import { figureAt, frontmostFree, ground, has, isSame, laterBus, moodOf, road, stopIn } from "./stops.js";

const ARROWS = { forward: "↑", back: "↓", left: "←", right: "→" };
const OPPOSITES = { forward: "back", back: "forward", left: "right", right: "left" };

function detailOf(move) {
  if (move.kind === "package") return t("package_at_stop");
  return t(`will_${move.way ?? move.kind}`, move);
}

function tips(state, player, moves, grid) {
  const isTooNear = !ofKind(moves, "place").some(({ figure }) => figure) && player.supply.some((each) => each !== "grey") && grid.flat().includes(null);
  const kinds = ["place", "shift", "swap", "package"].filter((kind) => ofKind(moves, kind).length);
  return sentences(...kinds.map((kind) => t(`tip_${kind}`)), isTooNear && t("too_near", { hops: state.board.min_distance }));
}

/** The cells whose figures a proposal has moved there. */
function touched(chosen, before, after) {
  const [{ kind, column, line, way }] = chosen;
  if (kind === "swap") return (cell) => chosen.some(({ pair }) => has(pair, cell));
  if (kind === "place") return (cell) => isSame(cell, frontmostFree(before, column));
  return (cell) => kind === "shift" && cell[["left", "right"].includes(way) ? 0 : 1] === line && ![null, "obstacle"].includes(figureAt(after, cell));
}

/** `state` is the game as it stands, and `shown` as the proposal would leave it. */
export function stopSheet(state, shown, question, all) {
  const { stop, held, swaps = [] } = play.draft;
  const [moves, player, view] = [all.filter((move) => move.stop === stop), state.players[question.player - 1], stopIn(shown, stop)];
  const chosen = (play.proposal?.answer ?? []).map(moveOf);
  const [placings, before] = [ofKind(moves, "place"), stopIn(state, stop).grid];
  const figures = figuresIn(placings);
  const figure = figures.includes(play.draft.figure) ? play.draft.figure : figures[0];
  const isOpen = !chosen.length;
  const maySwap = isOpen || (swaps.length > 0 && swaps.length < question.size);
  const isTouched = isOpen ? () => false : touched(chosen, before, view.grid);
  const offer = ({ value }) => propose(question, [value], { held: null });

  function swapTap(cell) {
    const own = maySwap ? ofKind(moves, "swap").filter(({ pair }) => has(pair, cell)) : [];
    const partner = !isSame(held, cell) && own.find(({ pair }) => has(pair, held));
    if (partner) return ["partner", () => propose(question, [...swaps, partner.value], { held: null, swaps: [...swaps, partner.value] })];
    const draft = { held: isSame(held, cell) ? null : cell };
    return own.length ? [isSame(held, cell) && "held", () => (isOpen ? choose(draft) : propose(question, swaps, draft))] : [];
  }

  function drawCell(cell) {
    const [there, label] = [figureAt(view.grid, cell), { "aria-label": t("cell", { row: cell[0], column: cell[1] }) }];
    const placing = isOpen && !held && placings.find((move) => move.figure === figure && isSame(frontmostFree(before, move.column), cell));
    if (placing) return control(`close ${placing.value}`, ".cell.vacancy", () => offer(placing), { "aria-label": detailOf(placing) }, inSupply(state, player.player, figure), h("b.plus", "+"));
    const [role, onTap] = swapTap(cell);
    const content = [{ class: [moodOf(view.next, cell), role, isTouched(cell) && "touched"] }, there && piece(shown, there), coverOf(shown.board.hidden[stop], view.next?.side, cell), laterBus(shown, stop, cell)];
    return onTap ? control(`cell ${stop} ${cell}`, ".cell", onTap, label, content, role === "partner" && h("b.plus", "⇄")) : h(".cell", content);
  }

  function arrow(way, line) {
    const move = isOpen && !held && moves.find((each) => each.way === way && each.line === line);
    if (move) return control(move.value, ".arrow", () => offer(move), { "aria-label": detailOf(move) }, ARROWS[way]);
    return chosen[0]?.way === OPPOSITES[way] && chosen[0].line === line && h("b.pushed", ARROWS[chosen[0].way]);
  }

  function chooseFigure(figure) {
    const move = placings.find((each) => each.figure === figure && each.column === chosen[0]?.column);
    return move ? propose(question, [move.value], { figure }) : choose({ figure, held: null });
  }

  const [packing] = ofKind(moves, "package");
  const asking = held ? "ask_partner" : isOpen ? "ask_stop" : maySwap ? "ask_second_swap" : "ask_confirm";
  return {
    panel: () =>
      sheet(
        "at-stop",
        [h("h2", t("stop", { stop })), road(shown, view)],
        (isOpen || chosen[0].kind === "place") && figureChooser(state, { player: player.player, label: "figure_to_place", figures, chosen: figure, onChoose: chooseFigure }),
        ground(view.grid, drawCell, arrow),
        h(".reasons", forecastLines(shown, view)),
      ),
    prompt: t(asking, { name: nameOf(player), stop }),
    detail: isOpen ? tips(state, player, moves, before) : detailOf(chosen[0]),
    buttons: () => [
      isOpen && packing && control(packing.value, "", () => offer(packing), t("package")),
      !isOpen && control("other move", "", () => choose({ held: null, swaps: [] }), t("back")),
    ],
  };
}
