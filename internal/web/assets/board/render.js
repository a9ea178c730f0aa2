// Draws the board: the position, with the move that is explained on top.

import { byId, svg } from "../dom.js";
import { isPoint } from "../points.js";
import { follow, listShapes } from "../shapes.js";
import { onQueue, pendingPresses } from "../state/queue.js";
import { stonesOn } from "../state/state.js";
import { choiceOf } from "../state/view.js";
import { letter } from "../words.js";
import { WIDTH } from "./geometry.js";
import { onExplanation } from "./hover.js";
import { cross, cursor, flag, grid, keyPoints, outline, ring, stone, zone } from "./pieces.js";

/** @import {Shape} from "../shapes.js" */
/** @import {Explanation} from "./hover.js" */
/** @import {View} from "../state/view.js" */

const board = byId("board", SVGSVGElement);
const picture = svg("g");
const pending = svg("g");
const pointer = svg("g");

/** @type {Explanation | null} */
let drawn = null;

export function startBoard() {
  board.setAttribute("viewBox", `0 0 ${WIDTH} ${WIDTH}`);
  board.append(svg("g", { "aria-hidden": "true" }, ...grid(), picture, pending, pointer));
  onQueue(() => {
    const stones = pendingPresses().filter(({ point }) => isPoint(point));
    pending.replaceChildren(...stones.map(({ point, color }) => stone(point, `${color} pending`, "…")));
  });
  onExplanation((explanation) => {
    drawn = explanation;
    draw(explanation);
  });
}

/**
 * Shows some of the position's shapes in place of the explanation.
 * @param {Shape[] | null} shapes null to stop
 */
export function light(shapes) {
  if (drawn) draw(shapes ? { ...drawn, verdict: null } : drawn, shapes ?? undefined);
}

/** @param {string | null} point */
export function showCursor(point) {
  pointer.replaceChildren(...(point ? [cursor(point)] : []));
}

/**
 * @param {Explanation} explanation
 * @param {Shape[]} [lit]
 */
function draw(explanation, lit) {
  const { view, verdict, proof } = explanation;
  const trail = follow(verdict, proof);
  const deepest = trail.at(-1)?.proof ?? verdict;
  const shapes = lit ?? (deepest ? listShapes(deepest) : (view.grade?.shapes ?? []));
  picture.replaceChildren(
    ...openingMarks(view),
    ...shapes.map(outline).reverse(),
    ...realStones(view),
    ...shapes.flatMap(keyPoints),
    ...forbiddenMarks(explanation, shapes),
    ...trail.map(({ point }, depth) => stone(point, `${verdict?.color} imagined`, letter(depth))),
    ...wrongGuess(explanation),
    ...moveMarks(explanation),
  );
}

/** @param {View} view */
function realStones({ shown, position }) {
  const numbers = new Map(shown.moves.slice(0, shown.ply).map((move, i) => [move, `${i + 1}`]));
  return [...stonesOn(position.board)].map(([point, color]) => stone(point, `${color} real`, numbers.get(point)));
}

/** @param {Explanation} explanation */
function wrongGuess({ view: { state, grade }, verdict }) {
  const { guess } = state;
  return guess && isPoint(guess) && grade?.right === false && guess !== verdict?.move ? [cross(guess, "wrong")] : [];
}

/**
 * Forbidden points belong to the real board of a game that goes on. They are left out beside
 * a move that would win, and where stones that are only imagined might have changed them.
 * @param {Explanation} explanation
 * @param {Shape[]} shapes
 */
function forbiddenMarks({ view, verdict, played, proof }, shapes) {
  const over = view.position.status !== "ongoing" || (verdict?.legal && verdict.status !== "ongoing");
  if (over || (verdict && proof.length > 0)) return [];
  const claimed = verdict && !played ? [verdict.move, ...shapes.flatMap(pointsOf)] : [];
  return view.position.forbidden
    .filter(({ point }) => !claimed.includes(point))
    .map(({ point, reason }) => flag(point, reason));
}

/** @param {Shape} shape */
function pointsOf({ completions = [], extensions = [], blocked = [] }) {
  return [...completions, ...extensions, ...blocked.map(({ point }) => point)];
}

/** @param {Explanation} explanation */
function moveMarks({ view, verdict, played }) {
  if (!verdict || !isPoint(verdict.move)) return [];
  const { move, color, reason } = verdict;
  const empty = !played && !stonesOn(view.position.board).has(move);
  return [
    ...(empty && color ? [stone(move, `${color} candidate`, "?")] : []),
    ring(move),
    ...(reason ? [flag(move, reason, true)] : []),
  ];
}

/**
 * The zone and the offers of an opening in progress.
 * @param {View} view
 */
function openingMarks({ state, opening }) {
  if (!opening || state.ply < opening.moves.length) return [];
  const { within, beyond } = (state.marked ? undefined : choiceOf(opening, "move")) ?? {};
  const offers = state.marked ?? choiceOf(opening, "choose")?.points ?? [];
  const adding = choiceOf(opening, "add");
  /** @type {(point: string, i: number) => SVGElement} */
  const proposed = (point, i) => {
    const number = opening.moves.length + 1 + (adding ? i : 0);
    return stone(point, `${number % 2 === 1 ? "black" : "white"} offer`, `${number}`);
  };
  return [
    ...(within === undefined ? [] : [zone(within, "inside")]),
    ...(beyond === undefined ? [] : [zone(beyond, "outside")]),
    ...offers.map(proposed),
  ];
}
