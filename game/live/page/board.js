/** Draws the board. */

/** @import { Board, Square, SquareName } from "./protocol.js" */

import { classes, make, picture } from "./dom.js";

const FILES = "abcdefgh";
/** @type {Record<string, string>} */
const BADGES = { correct: "check", wrong: "close", missed: "minus" };

/**
 * @param {Board} board
 * @param {SquareName} cursor The one square that Tab stops at.
 * @param {Set<SquareName>} awaited Those that were touched, and for which the host has yet to answer.
 */
export function drawBoard(board, cursor, awaited) {
  const squares = Array.from({ length: 64 }, (_, index) => {
    const [column, row] = [index % 8, index >> 3];
    const [file, rank] = board.flipped ? [7 - column, row + 1] : [column, 8 - row];
    const name = `${FILES[file]}${rank}`;
    const square = board.squares[name] ?? { label: name };
    const attributes = {
      class: classes("square", (file + rank) % 2 === 1 && "dark", square.mark, awaited.has(name) && "awaited"),
      "data-key": name,
      "data-square": name,
      "data-piece": square.piece,
      "data-file": row === 7 && FILES[file],
      "data-rank": column === 0 && rank,
      "aria-label": square.label,
      "aria-disabled": board.input === "none",
      tabindex: name === cursor ? 0 : -1,
    };
    return make("button", attributes, ...contents(square));
  });
  return make(
    "div",
    { class: `board ${board.input}`, role: "group", "aria-label": board.label },
    make("div", { class: "squares" }, ...squares),
    board.arrows.length > 0 && arrows(board),
    Boolean(board.countMs) && make("div", { class: "count", "data-ms": board.countMs, "aria-hidden": true }),
  );
}

/** @param {Square} square */
function contents({ piece, disc, ghost, mark }) {
  const shared = piece && ghost && "shared";
  const badge = mark && BADGES[mark];
  return [
    mark && make("span", { class: "frame" }),
    disc && make("span", { class: `puck ${disc}` }),
    piece && picture("piece", piece, shared),
    ghost && picture("piece", ghost, classes("ghost", shared)),
    badge && picture("icon", badge, "badge"),
    mark === "asked" && !(piece || ghost) && make("span", { class: "query" }),
  ];
}

/** @param {Board} board */
function arrows(board) {
  /** @param {SquareName} name */
  const middle = (name) => {
    const [x, y] = [FILES.indexOf(name.charAt(0)) + 0.5, 8.5 - Number(name.charAt(1))];
    return board.flipped ? { x: 8 - x, y: 8 - y } : { x, y };
  };
  const paths = board.arrows.map(([from, to]) => {
    const [start, end] = [middle(from), middle(to)];
    const tip = Math.hypot(end.x - start.x, end.y - start.y) - 0.22;
    const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    return make("path", {
      d: `M.25 -.06H${tip - 0.28}v-.13L${tip} 0l-.28 .19v-.13H.25Z`,
      transform: `translate(${start.x} ${start.y}) rotate(${degrees})`,
    });
  });
  return make("svg", { class: "arrows", viewBox: "0 0 8 8", "aria-hidden": true }, ...paths);
}
