// Switches the card that holds the tour, the loading of files and the opening procedures.

import { byId, radios } from "../dom.js";
import { onView } from "../state/queue.js";
import { hasDetails } from "../state/state.js";
import { inProcedure } from "../state/view.js";

/** @import {State} from "../state/state.js" */

const PANELS = ["tour", "load", "opening"];
const chosen = radios("panel");

export function startTabs() {
  byId("panel").addEventListener("change", () => showTab(chosen.value));
  onView((view, cause) => {
    const guided = view.state.lesson !== null || inProcedure(view);
    const panel = panelOf(view.state);
    if (panel && cause && cause !== "change") showTab(panel);
    // On a phone, the card that tells the user what to do goes next to the board.
    document.body.classList.toggle("guided", guided);
  });
}

/** @param {State} state */
function panelOf(state) {
  if (state.lesson) return "tour";
  if (state.procedure) return "opening";
  return hasDetails(state) ? "load" : null;
}

/** @param {string} name */
export function showTab(name) {
  chosen.value = name;
  for (const panel of PANELS) byId(`${panel}-panel`).hidden = panel !== name;
}
