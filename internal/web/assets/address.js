// Keeps the address bar and the view in step.

import { ApiError } from "./api.js";
import { lessonScene } from "./lessons.js";
import { LinkError, readLink, writeLink } from "./link.js";
import { warn } from "./notice.js";
import { BLANK } from "./scene.js";
import { onView, open } from "./session.js";

/** What a first-time visitor sees: a game with forbidden points, one of them explained, and a win to find. */
const WELCOME = "moves=h8h9i9j10j8i8j7h10i7j6h7k7g7f7h6k9h5h4g5f4&move=i5";

export function followAddress() {
  onView(({ scene }) => show(`#${writeLink(scene)}`));
  addEventListener("hashchange", openLink);
  return openLink();
}

/** @type {number | undefined} */
let retry;

/** @param {string} hash */
function show(hash) {
  clearTimeout(retry);
  try {
    if (hash !== location.hash) history.replaceState(null, "", hash);
  } catch {
    retry = setTimeout(show, 1000, hash); // some browsers refuse when a held key makes many changes
  }
}

async function openLink() {
  const { hash } = location;
  const refuse = (/** @type {unknown} */ error) => refuseLink(hash, error);
  try {
    const { scene, unknown } = readLink(hash.slice(1) || WELCOME);
    const lessonAlone = scene.lesson && hash.toLowerCase() === `#lesson=${scene.lesson}`;
    const view = await open(lessonAlone ? lessonScene(scene.lesson ?? "") : scene, refuse);
    if (!view) return;
    if (unknown.length > 0) warn(`This version does not know ${unknown.join(" or ")} in the link, and shows the rest.`);
    else if (view.scene.proof.length < scene.proof.length)
      warn("The link’s “proof” names a point that the proof lacks.");
  } catch (error) {
    await refuse(error);
  }
}

/**
 * Shows an empty board, and leaves the link in the address bar to be mended.
 * @param {string} hash
 * @param {unknown} error
 */
async function refuseLink(hash, error) {
  if (error instanceof LinkError || (error instanceof ApiError && error.status === 422)) {
    await open(BLANK);
    show(hash);
    warn(`This link is damaged: ${error.message.replace(/\.$/, "")}. The board is empty instead.`);
  } else {
    warn(error);
  }
  return null;
}
