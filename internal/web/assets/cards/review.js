// "Review this game": asks for the review, and lists what it found.

import { whileBusy } from "../busy.js";
import { button, byId, fill, html, write } from "../dom.js";
import { advance, afterQueue, current, onView, tell } from "../state/queue.js";
import { alike, settingAt } from "../state/state.js";
import { mayReview, reviewUpTo } from "../state/view.js";
import { counted, ranges, say } from "../words.js";
import { findingsOf, KINDS, showFinding, unsettledOf } from "./findings.js";

/** @import {ReviewAnswer} from "api" */
/** @import {View} from "../state/view.js" */
/** @import {Finding} from "./findings.js" */

const start = byId("review", HTMLButtonElement);
const summary = byId("review-summary");

export function startReview() {
  start.addEventListener("click", () => whileBusy(search().catch(tell)));
  onView(show);
}

/** The search runs outside the queue of changes, so that it holds up no move. */
async function search() {
  tell();
  const view = await afterQueue();
  if (!view) return;
  write(summary, "Reviewing…");
  await reviewUpTo(view.state, view.reach).catch((error) => {
    show(current() ?? view);
    throw error;
  });
  const game = (/** @type {View} */ { state, reach }) => settingAt(state, reach);
  await advance((now) => (alike(game(now), game(view)) ? { ...now.state, review: now.state.review ?? "game" } : null));
}

/** @param {View} view */
function show({ state, opening, review }) {
  start.disabled = !mayReview(state, opening);
  write(summary, review ? summarise(review) : "");
  const chip = (/** @type {Finding} */ finding) => {
    const { kind, ply, color } = finding;
    const onView = state.review === kind && state.ply === ply - 1;
    const attributes = { class: "chip", "aria-pressed": `${onView}`, click: () => showFinding(finding) };
    const text = `Move ${ply}: ${say(color)} ${KINDS[kind].deed}`;
    return button(`${kind}-${ply}`, attributes, html("b", {}, KINDS[kind].sign), text);
  };
  fill(byId("mistakes"), ...findingsOf(review).map(chip));
}

/** @param {ReviewAnswer} review */
function summarise(review) {
  const { winning_from, relies_on_bans } = review;
  const mistakes = review.plies.flatMap((ply) => ply.mistakes).length;
  const unsettled = unsettledOf(review);
  return [
    mistakes > 0 ? `The review proves ${counted(mistakes, "mistake")}.` : "No mistake is proved.",
    winning_from?.exact === false && "The win may have begun earlier.",
    unsettled.length > 0 &&
      `The search leaves ${counted(unsettled.length, "move")} unsettled, marked by dots: ${ranges(unsettled)}.`,
    relies_on_bans && "It counts only legal moves, though here a forbidden move stands.",
  ]
    .filter(Boolean)
    .join(" ");
}
