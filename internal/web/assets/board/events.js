// Turns the mouse, touches and keys on the board into pointing and pressing.

import { byId } from "../dom.js";
import { CENTRE, placeOf, pointAt } from "../points.js";
import { pointUnder } from "./geometry.js";
import { showCursor } from "./render.js";
import { pointWithTool, pressWithTool } from "./tools.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const board = byId("board", SVGSVGElement);
const frame = byId("board-frame");

/** @type {string | null} */
let pointed = null;
/** Where the keys last pointed. */
let keyed = CENTRE;
/** @type {string | null} */
let clicked = null;

export function startEvents() {
  board.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") point(pointUnder(board, event));
  });
  board.addEventListener("pointerleave", () => point(frame === document.activeElement ? keyed : null));
  board.addEventListener("click", onClick);

  // Only the keyboard gives the board the focus. After a click, the keys are the page's.
  frame.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  frame.addEventListener("focus", () => point(keyed));
  frame.addEventListener("blur", () => board.matches(":hover") || point(null));
  frame.addEventListener("keydown", onKey);
}

/** @param {string | null} target */
function point(target) {
  if (target === pointed) return;
  pointed = target;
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
  const [arrow, from] = [ARROWS[event.key], pointed ?? keyed];
  if (arrow) {
    const { x, y } = placeOf(from);
    keyed = pointAt(x + arrow[0], y + arrow[1]) ?? from;
    point(keyed);
  } else if (event.key === "Enter" || event.key === " ") {
    if (!event.repeat) pressWithTool(from, event.shiftKey);
  } else {
    return;
  }
  event.preventDefault();
}
