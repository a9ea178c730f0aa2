// The list of moves, with short cuts to the fouls and to the end.

import { button, byId, fill, html } from "./dom.js";
import { lossAhead } from "./outcome.js";
import { atPly, moverAt } from "./scene.js";
import { change, onView } from "./session.js";
import { say } from "./words.js";

/** @import {View} from "./survey.js" */

const list = byId("moves");

export function startMoves() {
  onView((view) => {
    fill(list, ...view.scene.moves.map((move, i) => entry(view, move, i + 1)));
    fill(byId("jumps"), ...jumps(view));
    // scrollIntoView would move the whole page too.
    const now = list.querySelector("[aria-current]");
    if (now instanceof HTMLElement) list.scrollTop = now.offsetTop - list.clientHeight / 2;
  });
}

/** @param {number} ply */
const goTo = (ply) => () => change(({ scene }) => atPly(scene, Math.min(ply, scene.moves.length)));

/**
 * @param {View} view
 * @param {string} move
 * @param {number} ply
 */
function entry({ scene, report, reach }, move, ply) {
  const foul = report?.fouls.some((candidate) => candidate.ply === ply);
  return button(
    `move-${ply}`,
    {
      class: `move ${moverAt(scene, ply - 1)} ${foul ? "foul" : ""} ${ply > reach ? "unplayed" : ""}`,
      "aria-current": ply === scene.ply && "step",
      tabindex: ply === Math.max(scene.ply, 1) ? 0 : -1,
      click: goTo(ply),
    },
    html("span", {}, `${ply}`),
    foul ? `${move} ✕` : move,
  );
}

/** @param {View} view */
function jumps({ scene, report, reach }) {
  if (!report) return [];
  const { fouls, decided_at, status } = report;
  /** @type {(ply: number, text: string) => HTMLElement} */
  const jump = (ply, text) => button(`jump-${ply}`, { class: "chip", click: goTo(ply) }, `Move ${ply}: ${text}`);
  const endsInFoul = fouls.some(({ ply }) => ply === decided_at);
  const loss = lossAhead(report, scene.onForbidden);
  return [
    ...fouls.map(({ ply, reason }) => jump(ply, `foul, ${say(reason)}`)),
    decided_at !== undefined && !endsInFoul && jump(decided_at, say(status)),
    loss && jump(reach, loss),
  ];
}
