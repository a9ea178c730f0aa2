// Keeps the address and the view in step.
//
// Each game that is opened is an entry of the browser's history, and so is a link as it
// arrived. Other changes rewrite the entry, so that Back need not wade through every move.
// Beside the address, an entry stores what Undo leads to and the presses that are waiting.

import { isRefusal } from "../api.js";
import { lessonState, loadLessons } from "../tour/lessons.js";
import { isLink, LinkError, readLink, writeLink } from "./link.js";
import { current, onlyMovesWait, onQueue, onView, open, pendingNames, tell } from "./queue.js";
import { alike, BLANK, nextGame } from "./state.js";
import { restoreTimeline, savedTimeline } from "./undo.js";
import { viewOf } from "./view.js";

/** @import {State} from "./state.js" */

/** @typedef {{names: string[], onlyMoves: boolean}} Waiting */

/** What a first-time visitor sees: a game with forbidden points, one of them explained, and a win to find. */
const WELCOME = "moves=h8h9i9j10j8i8j7h10i7j6h7k7g7f7h6k9h5h4g5f4&move=i5";

/** Whether the next change of address begins an entry. */
let keepEntry = false;
/** @type {number | undefined} */
let retry;

/** @returns {Waiting | null} */
const waiting = () => (pendingNames().length > 0 ? { names: pendingNames(), onlyMoves: onlyMovesWait() } : null);

/** @param {(move: string) => void} play presses a point, or Pass */
export function followAddress(play) {
  const query = location.search.slice(1);
  if (!location.hash && isLink(query)) history.replaceState(null, "", `${location.pathname}#${query}`);
  onView((_, cause) => {
    if (cause === "open") keepEntry = true;
    if (cause && cause !== "link") store();
  });
  onQueue(() => alike(waiting(), history.state?.waiting ?? null) || store());
  addEventListener("popstate", () => openLink(play));
  openLink(play);
}

function store() {
  clearTimeout(retry);
  const view = current();
  if (!view) return;
  const hash = `#${writeLink(view.state)}`;
  const entry = { timeline: savedTimeline(), waiting: waiting() };
  const begins = keepEntry && (hash !== location.hash || entry.waiting !== null);
  try {
    history[begins ? "pushState" : "replaceState"](entry, "", hash);
  } catch {
    // When a held key makes many changes, some browsers throw and others do nothing.
  }
  if (hash !== location.hash || !alike(entry.waiting, history.state?.waiting)) retry = setTimeout(store, 1000);
  else if (begins) keepEntry = false;
}

/** @param {(move: string) => void} play */
async function openLink(play) {
  restoreTimeline(history.state?.timeline);
  /** @type {Waiting | undefined} */
  const left = history.state?.waiting;
  const link = location.hash.slice(1) || WELCOME;
  keepEntry = false;
  /** @type {Reading} */
  let reading = { state: BLANK };
  const view = await open(async () => {
    reading = await read(link);
    return reading.state;
  }, "link");
  if (!view) return;
  if (!reading.damaged) store(); // a damaged link stays, to be mended
  keepEntry = true;
  if (left?.onlyMoves) for (const move of left.names) play(move);
  else if (left) tell(`The page was left while presses were waiting. Not played: ${left.names.join(", ")}.`);
  if (reading.complaint) tell(reading.complaint);
}

/** @typedef {{state: State, complaint?: string | false, damaged?: boolean}} Reading */

/**
 * @param {string} link
 * @returns {Promise<Reading>}
 */
async function read(link) {
  await loadLessons();
  try {
    const { state: written, unknown } = readLink(link);
    const { lesson } = written;
    const wanted = lesson && link.toLowerCase() === `lesson=${lesson}` ? lessonState(lesson, BLANK) : written;
    const { state } = await viewOf(wanted);
    if (state.ownRules) await viewOf(nextGame(state)); // or bad ones would spoil every later game
    const complaint = [
      unknown.length > 0 && `This version does not know ${unknown.join(" or ")} in the link, and shows the rest.`,
      state.proof.length < wanted.proof.length && "The link’s “proof” names a point that the proof lacks.",
      state.review !== wanted.review && "The link’s “review” names something that is not found there.",
    ].find(Boolean);
    return { state, complaint };
  } catch (error) {
    if (!(error instanceof LinkError || isRefusal(error))) throw error;
    const complaint = `This link is damaged: ${error.message.replace(/\.$/, "")}. The board is empty instead.`;
    return { state: BLANK, complaint, damaged: true };
  }
}
