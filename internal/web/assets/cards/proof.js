// A move's shapes as a tree. Opening an extension, blocked or allowed, imagines a stone there
// and shows the shapes which that stone would make.

import { button, html, singly } from "../dom.js";
import { listShapes } from "../shapes.js";
import { change } from "../state/queue.js";
import { counted, letter, say, withArticle } from "../words.js";

/** @import {Shape} from "../shapes.js" */
/** @import {Allowed, Shapes, Verdict} from "api" */

/**
 * @typedef {object} Branch
 * @property {string} move the move at the root
 * @property {string[]} above the imagined stones that lead here
 * @property {string[]} below those that are open from here down
 */

/**
 * @param {Verdict} verdict
 * @param {string[]} proof
 */
export const proofTree = (verdict, proof) => level(verdict, { move: verdict.move, above: [], below: proof });

/**
 * @param {Shapes} shapes
 * @param {Branch} branch
 * @returns {HTMLElement}
 */
function level(shapes, branch) {
  return html("ul", { class: "shapes" }, ...listShapes(shapes).map((shape) => item(shape, branch)));
}

/**
 * @param {Shape} shape
 * @param {Branch} branch
 */
function item({ kind, name, stones, completions = [], extensions = [], blocked = [], allowed = [] }, branch) {
  /** @type {(kind: string, points: string[], text: string) => HTMLElement | false} */
  const note = (kind, points, text) =>
    points.length > 0 &&
    html("p", { class: "note" }, html("span", { class: `key ${kind}` }), `${points.join(" or ")} ${text}`);
  return html(
    "li",
    {},
    html("p", {}, html("span", { class: `key ${kind}` }), html("b", {}, name), html("code", {}, stones.join(" "))),
    note("completion", completions, "completes it"),
    note("extension", extensions, "makes it an open four"),
    ...allowed.flatMap((extension) => claim(extension, branch)),
    ...blocked.flatMap((extension) => claim(extension, branch)),
  );
}

/**
 * @param {Allowed & {reason?: string}} extension it is allowed if it has no reason
 * @param {Branch} branch
 */
function claim({ point, reason, proof }, { move, above, below }) {
  const path = [...above, point];
  const open = below[0] === point;
  const key = html("span", { class: `key ${reason ? "blocked" : "allowed"}` });
  const click = singly(() => walk(move, open ? above : path));
  const toggle = button(
    `proof-${path.join("")}`,
    { class: "claim", "aria-expanded": `${open}`, disabled: !proof, click },
    open ? html("span", { class: "letter" }, letter(above.length)) : key,
    reason ? `${point} would make ${withArticle(say(reason))}` : `${point} is allowed`,
    html("span", { class: "why" }, open ? "Hide" : "Why?"),
  );
  if (!open || !proof) return [toggle];
  const tally = `${counted(proof.fours.length, "four")} and ${counted(proof.threes.length, "real three")}`;
  return [
    toggle,
    !reason && html("p", { class: "note" }, `It would make ${tally}, which breaks no ban.`),
    level(proof, { move, above: path, below: below.slice(1) }),
  ];
}

/**
 * @param {string} move
 * @param {string[]} proof
 */
function walk(move, proof) {
  change(({ state, verdict }) => ({ ...state, move: verdict?.move === move ? state.move : move, proof }));
}
