// Switches the card that holds the tour, the loader and the opening procedures.

import { byId, radios } from "./dom.js";
import { onView } from "./session.js";
import { inProcedure } from "./survey.js";

/** @import {Scene} from "./scene.js" */

const PANELS = ["tour", "load", "opening"];
const chosen = radios("panel");

export function startGuide() {
  byId("panel").addEventListener("change", () => showGuide(chosen.value));
  onView((view, cause) => {
    const guided = view.scene.lesson !== null || inProcedure(view);
    const panel = panelOf(view.scene);
    if (panel && cause && cause !== "change") showGuide(panel);
    // On a phone, the card that tells the user what to do goes next to the board.
    document.body.classList.toggle("guided", guided);
  });
}

/** @param {Scene} scene */
function panelOf({ lesson, procedure, players, recordedResult }) {
  if (lesson) return "tour";
  if (procedure) return "opening";
  return players || recordedResult ? "load" : null;
}

/** @param {string} name */
export function showGuide(name) {
  chosen.value = name;
  for (const panel of PANELS) byId(`${panel}-panel`).hidden = panel !== name;
}
