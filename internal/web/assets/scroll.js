// Scrolls what has just changed into sight. The style sheet keeps the board on most screens.

import { byId } from "./dom.js";

/** @param {Element} element is shown beside the board, and never under it */
export function showCard(element) {
  element.scrollIntoView({ block: "nearest" });
}

/** Scrolls by hand, since scrollIntoView takes a board that sticks to the top for a hidden one. */
export function showBoard() {
  const { top, bottom } = byId("board-frame").getBoundingClientRect();
  if (top < 0) scrollBy(0, top);
  else if (bottom > innerHeight) scrollBy(0, Math.min(top, bottom - innerHeight));
}
