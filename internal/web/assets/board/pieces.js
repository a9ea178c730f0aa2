// The pieces that a board is drawn from. Kinds differ in form, never in colour alone.

import { svg } from "../dom.js";
import { CENTRE, pointAt, SIZE } from "../points.js";
import { BAN_LABELS } from "../words.js";
import { MARGIN, offset, PITCH, STONE, spot, WIDTH } from "./geometry.js";

/** @import {Child} from "../dom.js" */
/** @import {Shape} from "../shapes.js" */

/**
 * @param {string} point
 * @param {string} kind
 * @param {...Child} children drawn round 0,0
 */
function mark(point, kind, ...children) {
  const { x, y } = spot(point);
  return svg("g", { class: kind, "data-point": point, transform: `translate(${x} ${y})` }, ...children);
}

/** The lines, the five dots and the coordinates. */
export function grid() {
  const lines = Array.from({ length: SIZE }, (_, i) => i);
  const [near, far] = [offset(0), offset(SIZE - 1)];
  const path = lines.map((i) => `M${offset(i)} ${near}V${far}M${near} ${offset(i)}H${far}`).join("");
  return [
    svg("path", { class: "lines", d: path }),
    svg("rect", { class: "edge", x: near, y: near, width: far - near, height: far - near }),
    ...["d4", "d12", CENTRE, "l4", "l12"].map((point) => mark(point, "star", svg("circle", { r: 3.5 }))),
    ...lines.flatMap((i) => [
      svg("text", { class: "coordinate", x: offset(i), y: WIDTH - MARGIN / 3 }, pointAt(i, 0)?.charAt(0)),
      svg("text", { class: "coordinate", x: MARGIN / 3, y: offset(i) }, `${SIZE - i}`),
    ]),
  ];
}

/** @type {(point: string, kind: string, label?: string) => SVGElement} */
export const stone = (point, kind, label) =>
  mark(
    point,
    `stone ${kind}`,
    svg("circle", { class: "shadow", r: STONE, cx: 1, cy: 2 }),
    svg("circle", { class: "face", r: STONE }),
    label && svg("text", {}, label),
  );

/** @param {string} point */
export const ring = (point) => mark(point, "ring", svg("circle", { r: STONE }));

/** @type {(point: string, kind: string) => SVGElement} */
export const cross = (point, kind) => mark(point, `cross ${kind}`, svg("path", { d: "M-8-8 8 8M8-8-8 8" }));

/** @param {string} point */
export const cursor = (point) =>
  mark(point, "cursor", svg("path", { d: "M-21-11v-10h10M11-21h10v10M21 11v10h-10M-11 21h-10v-10" }));

/**
 * @param {string} point
 * @param {string} reason
 * @param {boolean} [aside] on the shoulder of a stone
 */
export function flag(point, reason, aside) {
  const label = svg(
    "g",
    { transform: aside && "translate(19 -19)" },
    svg("rect", { x: -17, y: -11, width: 34, height: 22, rx: 7 }),
    svg("text", {}, BAN_LABELS[reason] ?? "no"),
  );
  return mark(point, aside ? "flag" : "flag forbidden", label);
}

/**
 * A capsule round the stones of a shape.
 * @param {Shape} shape
 */
export function outline({ kind, stones }) {
  const [from, to] = [spot(stones[0] ?? CENTRE), spot(stones.at(-1) ?? CENTRE)];
  const [dx, dy, radius] = [to.x - from.x, to.y - from.y, STONE + 5];
  return svg("rect", {
    class: `outline ${kind}`,
    transform: `translate(${from.x} ${from.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`,
    x: -radius,
    y: -radius,
    width: Math.hypot(dx, dy) + 2 * radius,
    height: 2 * radius,
    rx: radius,
  });
}

/**
 * The empty points that matter to a shape.
 * @param {Shape} shape
 */
export function keyPoints({ completions = [], extensions = [], blocked = [] }) {
  return [
    ...completions.map((point) => mark(point, "completion", svg("path", { d: "M0-10 10 0 0 10-10 0z" }))),
    ...extensions.map((point) => mark(point, "extension", svg("circle", { r: 6.5 }))),
    ...blocked.map(({ point }) => cross(point, "blocked")),
  ];
}

/**
 * The square where the next stone of an opening must go, or must not.
 * @param {number} reach from the centre
 * @param {"inside" | "outside"} side where the stone must go
 */
export function zone(reach, side) {
  const { x, y } = spot(CENTRE);
  const half = (reach + 0.5) * PITCH;
  return svg("rect", { class: `zone ${side}`, x: x - half, y: y - half, width: 2 * half, height: 2 * half, rx: 10 });
}
