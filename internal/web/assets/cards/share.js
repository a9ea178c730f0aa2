// Ways to take what is on view elsewhere: a link, a picture and a curl command.

import { asCurl } from "./calls.js";
import { byId } from "./dom.js";
import { optionsOf } from "./scene.js";
import { onView } from "./session.js";

/** @import {Scene} from "./scene.js" */

const CONFIRM_MS = 1500;

export function startShare() {
  copies("copy-link", () => location.href);
  copies("copy-curl", asCurl);
  onView(({ shown }) => byId("picture").setAttribute("href", pictureOf(shown)));
}

/**
 * The picture explains the same move as the page does.
 * @param {Scene} scene
 */
function pictureOf(scene) {
  const { setup, moves, ply, move } = scene;
  const parts = {
    ...(setup && { black: setup.black.join(""), white: setup.white.join(""), to_move: setup.to_move ?? "black" }),
    moves: moves.slice(0, ply).join(""),
    ...optionsOf(scene),
    ...(move && { move }),
  };
  return `v1/diagram.svg?${new URLSearchParams(parts)}`;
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
