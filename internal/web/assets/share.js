// Ways to take what is on view elsewhere: a link, a picture and a curl command.

import { asCurl } from "./calls.js";
import { byId } from "./dom.js";
import { settingAt } from "./scene.js";
import { onView } from "./session.js";

/** @import {Scene} from "./scene.js" */

const CONFIRM_MS = 1500;

export function startShare() {
  copies("copy-link", () => location.href);
  copies("copy-curl", asCurl);
  onView(({ scene }) => byId("picture").setAttribute("href", pictureOf(scene)));
}

/**
 * The picture explains the same move as the page does.
 * @param {Scene} scene
 */
function pictureOf(scene) {
  const last = scene.setup && !scene.move ? scene.moves[scene.ply - 1] : undefined;
  const move = scene.move ?? last;
  const { position, ...options } = settingAt(scene, last ? scene.ply - 1 : scene.ply);
  const parts = Object.entries({ ...position, ...options, ...(move && { move }) });
  return `v1/diagram.svg?${parts.map(([name, value]) => `${name}=${value.replaceAll(" ", "")}`).join("&")}`;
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
