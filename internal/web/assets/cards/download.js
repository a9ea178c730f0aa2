// Saves the game as a file, which the server writes.

import { convert } from "./api.js";
import { whileBusy } from "./busy.js";
import { byId, html, singly } from "./dom.js";
import { dismiss, warn } from "./notice.js";
import { review } from "./review.js";
import { settingAt } from "./scene.js";
import { current, onView } from "./session.js";

/** @import {View} from "./survey.js" */

/** A browser may still be reading the file after the click. */
const KEEP_MS = 60_000;

export function startDownload() {
  const control = byId("download", HTMLButtonElement);
  control.addEventListener(
    "click",
    singly(() => whileBusy(download(current()).catch(warn))),
  );
  onView(({ scene }) => {
    control.disabled = scene.moves.length === 0 && !scene.setup;
  });
}

/** @param {View | null} view */
async function download(view) {
  if (!view) return;
  dismiss();
  // A file holds no foul policy, and this one lets the game go on past its fouls.
  const scene = { ...view.scene, onForbidden: "ignore" };
  const { reach } = await review(scene);
  const file = await convert({
    to: byId("download-format", HTMLSelectElement).value,
    ...settingAt(scene, reach),
    players: scene.players,
    recorded_result: scene.recordedResult,
  });
  if (reach < scene.moves.length) warn(`The file stops before move ${reach + 1}, which cannot be played.`);
  const href = URL.createObjectURL(file);
  html("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
