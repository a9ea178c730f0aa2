// The list of moves, with a review's marks, and short cuts to the fouls and to the end.

import { button, byId, fill, html } from "../dom.js";
import { change, onView } from "../state/queue.js";
import { atPly, moverAt } from "../state/state.js";
import { say } from "../words.js";
import { findingsOf, KINDS, showFinding, unsettledOf } from "./findings.js";
import { lossAhead } from "./outcome.js";

/** @import {Finding} from "./findings.js" */
/** @import {View} from "../state/view.js" */

const list = byId("moves");

export function startMoves() {
  onView((view) => {
    const marks = { findings: findingsOf(view.review), unsettled: unsettledOf(view.review) };
    fill(list, ...view.state.moves.map((move, i) => entry(view, marks, move, i + 1)));
    fill(byId("jumps"), ...jumps(view));
    // scrollIntoView would move the whole page too.
    const now = list.querySelector("[aria-current]");
    if (now instanceof HTMLElement) list.scrollTop = now.offsetTop - list.clientHeight / 2;
  });
}

/** @param {number} ply */
const goTo = (ply) => () => change(({ state }) => atPly(state, Math.min(ply, state.moves.length)));

/**
 * @param {View} view
 * @param {{findings: Finding[], unsettled: number[]}} marks those of the whole game
 * @param {string} move
 * @param {number} ply
 */
function entry({ state, report, reach }, marks, move, ply) {
  const foul = report?.fouls.some((candidate) => candidate.ply === ply);
  const findings = marks.findings.filter((finding) => finding.ply === ply);
  const [first] = findings;
  const unsettled = marks.unsettled.includes(ply);
  const notes = [...findings.map(({ kind }) => KINDS[kind].deed), ...(unsettled ? ["unsettled"] : [])];
  const looks = [foul && "foul", ply > reach && "unplayed", unsettled && "unsettled"].filter(Boolean);
  return button(
    `move-${ply}`,
    {
      class: ["move", moverAt(state, ply - 1), ...looks].join(" "),
      title: notes.join(", ") || undefined,
      "aria-current": ply === state.ply && "step",
      tabindex: ply === Math.max(state.ply, 1) ? 0 : -1,
      click: first ? () => showFinding(first) : goTo(ply),
    },
    html("span", {}, `${ply}`),
    foul ? `${move} ✕` : move,
    ...findings.map(({ kind }) => html("b", { class: kind }, KINDS[kind].sign)),
  );
}

/** @param {View} view */
function jumps({ state, report, reach }) {
  if (!report) return [];
  const { fouls, decided_at, status } = report;
  /** @type {(ply: number, text: string) => HTMLElement} */
  const jump = (ply, text) => button(`jump-${ply}`, { class: "chip", click: goTo(ply) }, `Move ${ply}: ${text}`);
  const endsInFoul = fouls.some(({ ply }) => ply === decided_at);
  const loss = lossAhead(report, state.onForbidden);
  return [
    ...fouls.map(({ ply, reason }) => jump(ply, `foul, ${say(reason)}`)),
    decided_at !== undefined && !endsInFoul && jump(decided_at, say(status)),
    loss && jump(reach, loss),
  ];
}
