// The card that gives the verdict on the move that is explained.

import { onExplanation } from "../board/hover.js";
import { byId, fill, html, write } from "../dom.js";
import { showCard } from "../scroll.js";
import { listShapes } from "../shapes.js";
import { onView } from "../state/queue.js";
import { inProcedure } from "../state/view.js";
import { BAN_LABELS, say } from "../words.js";
import { proofTree } from "./proof.js";

/** @import {Verdict} from "api" */

export function startVerdict() {
  // A link to a foul is sent for this sentence, which a phone has no room for at first.
  onView(({ state, verdict }, cause) => {
    if (cause === "link" && location.hash && verdict?.reason && !state.lesson) showCard(byId("verdict-message"));
  });
  onExplanation(({ view, verdict, played, proof, trouble }) => {
    const waiting = inProcedure(view)
      ? "The opening comes first."
      : "Point at the board, or tap it, to have a move judged.";
    byId("verdict").className = `card ${verdict ? standing(verdict).kind : ""}`;
    fill(byId("verdict-title"), ...(verdict ? title(verdict, played) : ["Verdict"]));
    const caveat = inProcedure(view) && !played ? " The opening may not allow it now." : "";
    write(byId("verdict-message"), verdict ? message(verdict) + caveat : (trouble ?? waiting));
    fill(byId("proof"), verdict && proofTree(verdict, proof));
  });
}

/**
 * @param {Verdict} verdict
 * @param {boolean} played
 */
function title(verdict, played) {
  const { color, move } = verdict;
  const mover = say(color ?? "nobody");
  const deed = move === "pass" ? "passes" : `plays ${move}`;
  return [
    html("span", {}, played ? `${mover} ${deed}` : `If ${mover} ${deed}`),
    html("span", { class: "badge" }, standing(verdict).label),
  ];
}

/**
 * The API's message for a quiet move would only repeat the title.
 * @param {Verdict} verdict
 */
function message(verdict) {
  const quiet = verdict.legal && verdict.status === "ongoing" && listShapes(verdict).length === 0;
  return quiet ? "It makes no four and no three." : verdict.message;
}

/** @param {Verdict} verdict */
function standing({ reason, status, color }) {
  if (reason) return { kind: "illegal", label: `✕ ${reason in BAN_LABELS ? "Forbidden" : "Illegal"}: ${say(reason)}` };
  return { kind: "legal", label: status === `${color}_wins` ? "★ Wins" : "✓ Legal" };
}
