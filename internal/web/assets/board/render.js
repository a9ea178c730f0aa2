// Draws the board: the position, with whatever has the spotlight on top.

import { byId, svg } from "./dom.js";
import { WIDTH } from "./geometry.js";
import { cross, cursor, flag, grid, keyPoints, outline, ring, stone, zone } from "./marks.js";
import { isPoint } from "./points.js";
import { stonesOn } from "./scene.js";
import { onQueue, pendingStones } from "./session.js";
import { follow, listShapes } from "./shapes.js";
import { onSpotlight } from "./spotlight.js";
import { choiceOf } from "./survey.js";
import { letter } from "./words.js";

/** @import {Shape} from "./shapes.js" */
/** @import {Spotlight} from "./spotlight.js" */
/** @import {View} from "./survey.js" */

const board = byId("board", SVGSVGElement);
const picture = svg("g");
const pending = svg("g");
const pointer = svg("g");

/** @type {Spotlight | null} */
let drawn = null;

export function startBoard() {
  board.setAttribute("viewBox", `0 0 ${WIDTH} ${WIDTH}`);
  board.append(svg("g", { "aria-hidden": "true" }, ...grid(), picture, pending, pointer));
  onQueue(() => {
    const stones = pendingStones().filter(({ point }) => isPoint(point));
    pending.replaceChildren(...stones.map(({ point, color }) => stone(point, `${color} pending`, "…")));
  });
  onSpotlight((spotlight) => {
    drawn = spotlight;
    draw(spotlight);
  });
}

/**
 * Shows some of the position's shapes in place of the spotlight.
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
 * @param {Spotlight} spotlight
 * @param {Shape[]} [lit]
 */
function draw(spotlight, lit) {
  const { view, verdict, proof } = spotlight;
  const trail = follow(verdict, proof);
  const deepest = trail.at(-1)?.proof ?? verdict;
  const shapes = lit ?? (deepest ? listShapes(deepest) : (view.marking?.shapes ?? []));
  picture.replaceChildren(
    ...openingMarks(view),
    ...shapes.map(outline).reverse(),
    ...realStones(view),
    ...shapes.flatMap(keyPoints),
    ...forbiddenMarks(spotlight, shapes),
    ...trail.map(({ point }, depth) => stone(point, `${verdict?.color} imagined`, letter(depth))),
    ...wrongGuess(spotlight),
    ...moveMarks(spotlight),
  );
}

/** @param {View} view */
function realStones({ shown, position }) {
  const numbers = new Map(shown.moves.slice(0, shown.ply).map((move, i) => [move, `${i + 1}`]));
  return [...stonesOn(position.board)].map(([point, color]) => stone(point, `${color} real`, numbers.get(point)));
}

/** @param {Spotlight} spotlight */
function wrongGuess({ view: { scene, marking }, verdict }) {
  const { guess } = scene;
  return guess && isPoint(guess) && marking?.right === false && guess !== verdict?.move ? [cross(guess, "wrong")] : [];
}

/**
 * Forbidden points belong to the real board of a game that goes on. They are left out beside
 * a move that would win, and where stones that are only imagined might have changed them.
 * @param {Spotlight} spotlight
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

/** @param {Spotlight} spotlight */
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
function openingMarks({ scene, opening }) {
  if (!opening || scene.ply < opening.moves.length) return [];
  const { within, beyond } = (scene.marked ? undefined : choiceOf(opening, "move")) ?? {};
  const offers = scene.marked ?? choiceOf(opening, "choose")?.points ?? [];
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
