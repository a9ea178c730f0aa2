// Keeps the address and the view in step.
//
// Each game that is opened is an entry of the browser's history, and so is a link as it
// arrived. Other changes rewrite the entry, so that Back need not wade through every move.

import { ApiError } from "./api.js";
import { lessonScene, loadLessons } from "./lessons.js";
import { isLink, LinkError, readLink, writeLink } from "./link.js";
import { warn } from "./notice.js";
import { BLANK, nextGame } from "./scene.js";
import { onView, open } from "./session.js";
import { survey } from "./survey.js";
import { restoreTimeline, savedTimeline } from "./timeline.js";

/** @import {Scene} from "./scene.js" */

/** What a first-time visitor sees: a game with forbidden points, one of them explained, and a win to find. */
const WELCOME = "moves=h8h9i9j10j8i8j7h10i7j6h7k7g7f7h6k9h5h4g5f4&move=i5";

/** Whether the next change of address begins an entry. */
let keepEntry = false;
/** @type {number | undefined} */
let retry;

export function followAddress() {
  const query = location.search.slice(1);
  if (!location.hash && isLink(query)) history.replaceState(null, "", `${location.pathname}#${query}`);
  onView(({ scene }, cause) => {
    if (cause === "open") keepEntry = true;
    if (cause && cause !== "link") show(scene);
  });
  addEventListener("popstate", openLink);
  openLink();
}

/** @param {Scene} scene */
function show(scene) {
  clearTimeout(retry);
  const hash = `#${writeLink(scene)}`;
  const begins = keepEntry && hash !== location.hash;
  try {
    history[begins ? "pushState" : "replaceState"](savedTimeline(), "", hash);
  } catch {
    // When a held key makes many changes, some browsers throw and others do nothing.
  }
  if (hash !== location.hash) retry = setTimeout(show, 1000, scene);
  else if (begins) keepEntry = false;
}

async function openLink() {
  clearTimeout(retry);
  restoreTimeline(history.state);
  const link = location.hash.slice(1) || WELCOME;
  /** @type {Reading} */
  let reading = { scene: BLANK };
  const view = await open(async () => {
    reading = await read(link);
    return reading.scene;
  }, "link");
  if (!view) return;
  keepEntry = false;
  if (!reading.damaged) show(view.scene); // a damaged link stays, to be mended
  keepEntry = true;
  if (reading.complaint) warn(reading.complaint);
}

/** @typedef {{scene: Scene, complaint?: string | false, damaged?: boolean}} Reading */

/**
 * @param {string} link
 * @returns {Promise<Reading>}
 */
async function read(link) {
  await loadLessons();
  try {
    const { scene: written, unknown } = readLink(link);
    const { lesson } = written;
    const wanted = lesson && link.toLowerCase() === `lesson=${lesson}` ? lessonScene(lesson, BLANK) : written;
    const { scene } = await survey(wanted);
    if (scene.ownRules) await survey(nextGame(scene)); // or bad ones would spoil every later game
    const complaint =
      unknown.length > 0
        ? `This version does not know ${unknown.join(" or ")} in the link, and shows the rest.`
        : scene.proof.length < wanted.proof.length && "The link’s “proof” names a point that the proof lacks.";
    return { scene, complaint };
  } catch (error) {
    if (!(error instanceof LinkError || (error instanceof ApiError && !error.mayPass))) throw error;
    const complaint = `This link is damaged: ${error.message.replace(/\.$/, "")}. The board is empty instead.`;
    return { scene: BLANK, complaint, damaged: true };
  }
}
