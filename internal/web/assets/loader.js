// Loads a pasted move list or a game file, and opens it at its first foul or its end.

import { judgeFile } from "./api.js";
import { whileBusy } from "./busy.js";
import { byId, fill, html } from "./dom.js";
import { showGuide } from "./guide.js";
import { warn } from "./notice.js";
import { BLANK, cleared, sameGame } from "./scene.js";
import { current, open } from "./session.js";
import { counted, say } from "./words.js";

/** @import {Entry, Report} from "./types.js" */

/** A file of these formats cannot name its rules, so those chosen on the page apply. */
const WITHOUT_RULES = ["moves", "sav"];
/** A scene's moves alternate and lie on the board, so it cannot hold these fouls. */
const UNWRITABLE = ["out_of_turn", "off_board"];

const chooser = byId("file", HTMLInputElement);
const games = byId("games", HTMLSelectElement);

/** @type {Entry[]} */
let entries = [];
let latest = 0;

export function startLoader() {
  byId("load-text").addEventListener("click", () => load(new Blob([byId("record", HTMLTextAreaElement).value])));
  chooser.addEventListener("change", () => {
    load(chooser.files?.[0]);
    chooser.value = ""; // so that choosing the same file again is a change
  });
  games.addEventListener("change", () => openEntry(games.selectedIndex));

  const carriesFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    showGuide("load");
    load(event.dataTransfer?.files[0]);
  });
}

const chosen = () => current()?.scene ?? BLANK;

/** @param {Blob | undefined} file */
function load(file) {
  if (file) whileBusy(read(file).catch(warn));
}

/** @param {Blob} file */
async function read(file) {
  const ticket = ++latest;
  const before = chosen();
  const { rules, onForbidden } = before;
  let answer = await judgeFile(file, { on_forbidden: onForbidden });
  if (rules !== BLANK.rules && WITHOUT_RULES.includes(answer.format)) {
    answer = await judgeFile(file, { on_forbidden: onForbidden, rules });
  }
  if (ticket !== latest || !sameGame(before, chosen())) return;

  entries = answer.games;
  games.replaceChildren();
  for (const [i, entry] of entries.entries()) games.add(new Option(`${i + 1}. ${summary(entry)}`));
  const unreadable = entries.filter((entry) => "error" in entry).length;
  byId("games-label").textContent =
    counted(entries.length, "game") + (unreadable > 0 ? `, ${unreadable} unreadable` : "");
  byId("games-field").hidden = entries.length === 1;
  games.selectedIndex = entries.findIndex((entry) => !("error" in entry));
  await openEntry(games.selectedIndex);
}

/** @param {Entry} entry */
function summary(entry) {
  if ("error" in entry) return "Unreadable";
  const players = entry.players ? `${entry.players.black || "?"} v ${entry.players.white || "?"}: ` : "";
  return `${players}${say(entry.status)}${entry.fouls.length > 0 ? ", with a foul" : ""}`;
}

/** @param {number} index */
async function openEntry(index) {
  const entry = entries[index];
  if (!entry) return;
  if ("error" in entry) return fill(byId("loaded"), ...fact("Unreadable", entry.error.detail));

  const cut = entry.fouls.find(({ reason }) => UNWRITABLE.includes(reason));
  const moves = entry.moves.slice(0, cut ? cut.ply - 1 : undefined);
  const ply = Math.min(entry.fouls[0]?.ply ?? moves.length, moves.length);
  fill(byId("loaded"), ...facts(entry), ...fact("Stops at", cut && `move ${cut.ply}, which is ${say(cut.reason)}`));
  await open({ ...cleared(chosen()), rules: entry.rules, setup: entry.setup ?? null, moves, ply });
}

/** @param {Report} report */
function facts({ players, status, recorded_result, result_conflicts }) {
  const conflict = result_conflicts ? ", which the board contradicts" : "";
  return [
    ...fact("Black", players?.black),
    ...fact("White", players?.white),
    ...fact("On the board", say(status)),
    ...fact("Recorded", recorded_result && say(recorded_result) + conflict),
  ];
}

/** @type {(term: string, value: string | undefined) => HTMLElement[]} */
const fact = (term, value) => (value ? [html("dt", {}, term), html("dd", {}, value)] : []);
