// Turns the mouse, touches and keys on the board into pointing and pressing.

import { showCursor } from "./board.js";
import { byId } from "./dom.js";
import { pointUnder } from "./geometry.js";
import { CENTRE, placeOf, pointAt } from "./points.js";
import { pointWithTool, pressWithTool } from "./tools.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const board = byId("board", SVGSVGElement);

/** @type {string | null} */
let pointed = null;
/** Where the keyboard starts from. */
let last = CENTRE;
/** @type {string | null} */
let clicked = null;

export function startPointer() {
  board.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") point(pointUnder(board, event));
  });
  board.addEventListener("pointerleave", () => point(null));
  board.addEventListener("click", onClick);

  const frame = byId("board-frame");
  frame.addEventListener("focus", () => frame.matches(":focus-visible") && point(last));
  frame.addEventListener("blur", () => point(null));
  frame.addEventListener("keydown", onKey);
}

/** @param {string | null} target */
function point(target) {
  if (target === pointed) return;
  pointed = target;
  last = target ?? last;
  showCursor(target);
  byId("cursor-name").textContent = target;
  pointWithTool(target);
}

/**
 * A double click is one press.
 * @param {MouseEvent} event
 */
function onClick(event) {
  const target = pointUnder(board, event);
  if (target && (event.detail < 2 || target !== clicked)) pressWithTool(target, event.shiftKey);
  clicked = target;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const arrow = ARROWS[event.key];
  if (arrow) {
    const { x, y } = placeOf(last);
    point(pointAt(x + arrow[0], y + arrow[1]) ?? last);
  } else if (event.key === "Enter" || event.key === " ") {
    if (!event.repeat) pressWithTool(last, event.shiftKey);
  } else {
    return;
  }
  event.preventDefault();
}
