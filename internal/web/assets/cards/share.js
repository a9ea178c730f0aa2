// Ways to take what is on view elsewhere: a link, a picture and a curl command.

import { byId } from "../dom.js";
import { onView } from "../state/queue.js";
import { optionsOf } from "../state/state.js";
import { asCurl } from "./calls.js";

/** @import {State} from "../state/state.js" */

const CONFIRM_MS = 1500;

export function startShare() {
  copies("copy-link", () => location.href);
  copies("copy-curl", asCurl);
  onView(({ shown }) => {
    byId("picture").setAttribute("href", `v1/diagram.svg?${pictureOf(shown)}`);
    byId("picture-png").setAttribute("href", `v1/diagram.png?${pictureOf(shown)}`);
  });
}

/**
 * The picture explains the same move as the page does.
 * @param {State} state
 */
function pictureOf(state) {
  const { setup, moves, ply, move } = state;
  const parts = {
    ...(setup && { black: setup.black.join(""), white: setup.white.join(""), to_move: setup.to_move ?? "black" }),
    moves: moves.slice(0, ply).join(""),
    ...optionsOf(state),
    ...(move && { move }),
  };
  return new URLSearchParams(parts);
}

/**
 * @param {string} id
 * @param {() => string} text
 */
function copies(id, text) {
  const control = byId(id);
  const label = control.textContent;
  control.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text());
      control.textContent = "Copied";
      setTimeout(() => control.replaceChildren(label), CONFIRM_MS);
    } catch {
      prompt("Copy this:", text()); // a page served over plain HTTP has no clipboard
    }
  });
}
