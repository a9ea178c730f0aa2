// Switches the card that holds the tour, the loader and the opening procedures.

import { byId, radios } from "./dom.js";
import { onView } from "./session.js";
import { inProcedure } from "./survey.js";

const PANELS = ["tour", "load", "opening"];
const chosen = radios("panel");

export function startGuide() {
  byId("panel").addEventListener("change", () => showGuide(chosen.value));
  let before = "";
  onView((view) => {
    const { lesson, procedure } = view.scene;
    const now = lesson ? "tour" : procedure ? "opening" : "";
    if (now && now !== before) showGuide(now);
    before = now;
    // On a phone, the card that tells the user what to do goes next to the board.
    document.body.classList.toggle("guided", lesson !== null || inProcedure(view));
  });
}

/** @param {string} name */
export function showGuide(name) {
  chosen.value = name;
  for (const panel of PANELS) byId(`${panel}-panel`).hidden = panel !== name;
}
