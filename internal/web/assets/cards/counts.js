// The table of each side's fours and threes. Pointing at one lights it on the board.

import { light } from "../board/render.js";
import { button, byId, fill, html } from "../dom.js";
import { listShapes } from "../shapes.js";
import { onView } from "../state/queue.js";
import { counted, say } from "../words.js";

/** @import {Shape} from "../shapes.js" */
/** @import {Color, Shapes} from "api" */

export function startCounts() {
  onView(({ position: { shapes } }) => fill(byId("counts"), side("black", shapes.black), side("white", shapes.white)));
}

/**
 * @param {Color} color
 * @param {Shapes} shapes
 */
function side(color, shapes) {
  const tally = `${counted(shapes.fours.length, "four")}, ${counted(shapes.threes.length, "three")}`;
  return html(
    "div",
    { class: "side", id: `counts-${color}` },
    html("p", {}, html("span", { class: `dot ${color}` }), html("b", {}, say(color)), html("span", {}, tally)),
    html("div", { class: "chips" }, ...listShapes(shapes).map(chip)),
  );
}

/** @param {Shape} shape */
function chip(shape) {
  const on = () => light([shape]);
  const off = () => light(null);
  return button(
    `shape-${shape.stones.join("")}`,
    { class: "chip", pointerenter: on, pointerleave: off, focus: on, blur: off, click: on },
    html("span", { class: `key ${shape.kind}` }),
    `${shape.name} ${shape.stones[0]}–${shape.stones.at(-1)}`,
  );
}
