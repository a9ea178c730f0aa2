// Saves the game as a file, which the server writes, and says what the file lacks.

import { convert, isRefusal } from "../api.js";
import { whileBusy } from "../busy.js";
import { byId, html, singly } from "../dom.js";
import { afterQueue, onView, tell } from "../state/queue.js";
import { replay } from "../state/replay.js";
import { settingAt } from "../state/state.js";

import { say } from "../words.js";

/** @import {State} from "../state/state.js" */
/** @import {View} from "../state/view.js" */

/** A browser may still be reading the file after the click. */
const KEEP_MS = 60_000;

/** @type {Record<string, string>} the names in Renjud-Dropped that do not speak for themselves */
const LOSSES = {
  players: "the names",
  termination: "how the game ended",
  procedure: "the opening’s procedure",
  actions: "the opening’s actions",
  on_forbidden: "what a forbidden move does",
  draw_after: "the limit on moves",
};

export function startDownload() {
  const control = byId("download", HTMLButtonElement);
  control.addEventListener(
    "click",
    singly(() => whileBusy(download().catch(tell))),
  );
  onView(({ state }) => {
    control.disabled = state.moves.length === 0 && !state.setup;
  });
}

async function download() {
  tell();
  const view = await afterQueue();
  if (!view) return;
  const { state, report } = view;
  const { moves, details } = state;
  // Moves after a foul that ended the game are kept, though only this policy lets them be played.
  const lenient = { ...state, onForbidden: "ignore" };
  const reach = report?.decided_at ? Math.max((await replay(lenient)).reach, view.reach) : view.reach;
  const goesOn = reach > view.reach;
  const stops = reach < moves.length || details.cut !== undefined;
  // The file's result is for the whole game, unless the board has settled it by then.
  const losesResult = stops && !report?.decided_at;
  const game = { ...requestOf(goesOn ? lenient : state, reach), ...(!losesResult && resultOf(view)) };

  const to = byId("download-format", HTMLSelectElement).value;
  let { file, dropped } = await write({ ...game, to: goesOn ? "sgf" : to });
  const lacks = [...dropped, details.id && "id", losesResult && details.recorded_result && "recorded_result"];
  if (goesOn) {
    ({ file, dropped } = await convert({ to, record: await file.text(), on_forbidden: state.onForbidden }));
    lacks.push(...dropped);
  }
  save(file);

  const why = reach < moves.length ? "cannot be played" : `is ${say(details.cut ?? "")}`;
  const names = lacks.flatMap((name) => (name ? (LOSSES[name] ?? `the ${say(name)}`) : []));
  const losses = [
    stops && `The file stops before move ${reach + 1}, which ${why}.`,
    names.length > 0 && `Left out of “${file.name}”: ${names.join(", ")}.`,
  ].filter(Boolean);
  if (losses.length > 0) tell(losses.join(" "));
}

/**
 * @param {State} state
 * @param {number} reach
 */
function requestOf(state, reach) {
  const { black_name, white_name, event, round, date, recorded_procedure, recorded_actions, symmetry } = state.details;
  const opening = state.procedure
    ? { procedure: state.procedure, actions: state.actions }
    : { procedure: recorded_procedure, actions: recorded_actions, symmetry };
  return {
    ...settingAt(state, reach),
    players: { black: black_name, white: white_name },
    event,
    round,
    date,
    ...opening,
  };
}

/**
 * Later moves must not decide a game that a foul has ended.
 * @param {View} view
 */
function resultOf({ state: { details, moves }, report }) {
  const endsEarly = report?.decided_at && report.decided_at < moves.length;
  return {
    recorded_result: details.recorded_result ?? (endsEarly ? report.status : undefined),
    termination: details.termination,
  };
}

/**
 * A file may hold an opening that breaks its procedure, but the server writes none.
 * @param {Parameters<typeof convert>[0]} request
 */
async function write(request) {
  try {
    return await convert(request);
  } catch (error) {
    if (!isRefusal(error) || !error.problem?.pointer?.startsWith("/actions")) throw error;
    const { file, dropped } = await convert({ ...request, actions: undefined });
    return { file, dropped: [...dropped, "actions"] };
  }
}

/** @param {File} file */
function save(file) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
