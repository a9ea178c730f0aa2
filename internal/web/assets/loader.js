// Loads a pasted move list or a game file, and opens it at its first foul or its end.

import { judgeFile } from "./api.js";
import { whileBusy } from "./busy.js";
import { byId, fill, html } from "./dom.js";
import { showGuide } from "./guide.js";
import { warn } from "./notice.js";
import { BLANK, nextGame, sameGame } from "./scene.js";
import { current, onView, open } from "./session.js";
import { counted, say } from "./words.js";

/** @import {Scene} from "./scene.js" */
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
/** @type {{index: number, details: HTMLElement[], scene: Scene} | null} the entry last opened, and the game it goes with */
let described = null;

export function startLoader() {
  byId("load-text").addEventListener("click", () => load(new Blob([byId("record", HTMLTextAreaElement).value])));
  chooser.addEventListener("change", () => {
    load(chooser.files?.[0]);
    chooser.value = ""; // so that choosing the same file again is a change
  });
  games.addEventListener("change", () => openEntry(games.selectedIndex));
  onView(showDetails);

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
  if (!file) return;
  described = null;
  showDetails();
  byId("games-field").hidden = true;
  whileBusy(read(file).catch(warn));
}

/** @param {Blob} file */
async function read(file) {
  const ticket = ++latest;
  const before = chosen();
  const { rules, onForbidden } = nextGame(before);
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
  await openEntry(entries.findIndex((entry) => !("error" in entry)));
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
  if ("error" in entry) return describe(index, fact("Unreadable", entry.error.detail));

  const cut = entry.fouls.find(({ reason }) => UNWRITABLE.includes(reason));
  const moves = entry.moves.slice(0, cut ? cut.ply - 1 : undefined);
  const ply = Math.min(entry.fouls[0]?.ply ?? moves.length, moves.length);
  const own = nextGame(chosen());
  const view = await open({ ...own, rules: entry.rules, ownRules: own.rules, setup: entry.setup ?? null, moves, ply });
  if (!view) return;
  describe(index, [...facts(entry), ...fact("Stops at", cut && `move ${cut.ply}, which is ${say(cut.reason)}`)]);
}

/**
 * @param {number} index
 * @param {HTMLElement[]} details
 */
function describe(index, details) {
  described = { index, details, scene: chosen() };
  showDetails();
}

/** Details are on view only with their game. The list stays, so that any game can be opened again. */
function showDetails() {
  const shown = described && sameGame(described.scene, chosen()) ? described : null;
  games.selectedIndex = shown?.index ?? -1;
  fill(byId("loaded"), ...(shown?.details ?? []));
}

/** @param {Report} report */
function facts({ players, rules, status, recorded_result, result_conflicts }) {
  const conflict = result_conflicts ? ", which the board contradicts" : "";
  return [
    ...fact("Black", players?.black),
    ...fact("White", players?.white),
    ...fact("Judged as", rules === BLANK.rules ? undefined : say(rules)),
    ...fact("On the board", say(status)),
    ...fact("Recorded", recorded_result && say(recorded_result) + conflict),
  ];
}

/** @type {(term: string, value: string | undefined) => HTMLElement[]} */
const fact = (term, value) => (value ? [html("dt", {}, term), html("dd", {}, value)] : []);
