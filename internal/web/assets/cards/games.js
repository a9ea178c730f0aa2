// The Load card's account of the game on view, and its list of the last file's games.
//
// Names and results come from the view. A file is too large for the address, so its list and
// its warnings last until a reload.

import { whileBusy } from "./busy.js";
import { byId, fill, html } from "./dom.js";
import { cutOf, holds, isReadable, sceneOf } from "./gamefile.js";
import { warn } from "./notice.js";
import { outcomeOf } from "./outcome.js";
import { BLANK } from "./scene.js";
import { current, currentScene, onView, open } from "./session.js";
import { showCard } from "./sight.js";
import { counted, say } from "./words.js";

/** @import {LoadedFile} from "./gamefile.js" */
/** @import {Scene} from "./scene.js" */
/** @import {View} from "./survey.js" */
/** @import {Entry, Report} from "./types.js" */

/** How many warnings on other games are spelt out. The list marks all that have any. */
const OTHERS_WARNINGS = 3;

const games = byId("games", HTMLSelectElement);

/** @type {LoadedFile | null} */
let file = null;
/** @type {Entry[]} the file's games as the list has them */
let listed = [];
/** The entry that was opened last, which tells equal games apart. */
let opened = 0;
let latest = 0;

export function startLoaded() {
  games.addEventListener("change", () => whileBusy(openGame(games.selectedIndex).catch(warn)));
  onView(redraw);
}

/** @param {LoadedFile | null} next null empties the card, while a file is read and if that fails */
export function showFile(next) {
  file = next;
  latest++;
  list([], BLANK);
  describe([], []);
  const view = current();
  if (next && view) redraw(view);
}

export async function openFirstGame() {
  const entries = (await file?.entries(currentScene())) ?? [];
  await openGame(Math.max(entries.findIndex(isReadable), 0));
}

/** @param {number} index */
async function openGame(index) {
  const entry = (await file?.entries(currentScene()))?.[index];
  if (!entry) return;
  if (!isReadable(entry)) return describe(fact("Unreadable", entry.error.detail), []);
  opened = index;
  const view = await open(() => sceneOf(entry, currentScene()));
  if (!view) return;
  await redraw(view); // the card has its size only once the file's part is in it
  showCard(byId("warnings").firstElementChild ?? byId("account"));
}

/** @param {View} view */
async function redraw(view) {
  const { players, recordedResult } = view.scene;
  const ticket = ++latest;
  describe(players || recordedResult ? facts(view) : [], []);
  if (!file) return;
  games.disabled = true; // until it is known to hold for these options
  await whileBusy(describeFile(file, view, ticket)).catch((error) => {
    if (ticket !== latest) return;
    list([], BLANK);
    warn(error);
  });
}

/**
 * @param {LoadedFile} file
 * @param {View} view
 * @param {number} ticket
 */
async function describeFile(file, view, ticket) {
  const { scene } = view;
  const entries = await file.entries(scene);
  const index = holds(entries[opened], scene) ? opened : entries.findIndex((entry) => holds(entry, scene));
  const asOpened = /** @type {Report | undefined} */ (entries[index]);
  const overruled = asOpened && asOpened.rules !== scene.rules;
  const report = overruled ? /** @type {Report} */ ((await file.entriesUnder(scene))[index]) : asOpened;
  if (ticket !== latest) return;

  list(report ? entries.map((entry, i) => (i === index ? report : entry)) : entries, scene);
  games.selectedIndex = index;
  byId("games-field").hidden = entries.length === 1 && index === 0;
  if (!report) return;
  const cut = cutOf(report);
  const stop = fact("Stops at", cut && `move ${cut.ply}, which is ${say(cut.reason)}`);
  // Another game's warning may bear on this one, as when it looks like the rest of it.
  const others = entries.flatMap((entry, i) => (i === index ? [] : warningsOf(entry, `Warning on game ${i + 1}`)));
  describe([...facts(view), ...stop], [...warningsOf(report, "Warning"), ...others.slice(0, OTHERS_WARNINGS)]);
}

/**
 * A long list is costly, so it is rebuilt only when it changes.
 * @param {Entry[]} entries
 * @param {Scene} scene
 */
function list(entries, { onForbidden }) {
  games.disabled = false;
  if (entries.length === listed.length && entries.every((entry, i) => entry === listed[i])) return;
  listed = entries;
  games.replaceChildren();
  for (const [i, entry] of entries.entries()) games.add(new Option(`${i + 1}. ${summary(entry, onForbidden)}`));
  const unreadable = entries.filter((entry) => !isReadable(entry)).length;
  const warned = entries.filter((entry) => isReadable(entry) && entry.warnings).length;
  const counts = [
    counted(entries.length, "game"),
    unreadable && `${unreadable} unreadable`,
    warned && `${warned} with warnings`,
  ];
  byId("games-label").textContent = counts.filter(Boolean).join(", ");
  byId("games-field").hidden = entries.length === 0;
}

/**
 * @param {Entry} entry
 * @param {string} onForbidden
 */
function summary(entry, onForbidden) {
  if (!isReadable(entry)) return "Unreadable";
  const { players, fouls, warnings } = entry;
  const names = players ? `${players.black || "?"} v ${players.white || "?"}: ` : "";
  const flaws = [fouls.length > 0 && "a foul", warnings && "a warning"].filter(Boolean).join(" and ");
  return `${names}${outcomeOf(entry, onForbidden)}${flaws && `, with ${flaws}`}`;
}

/**
 * @param {HTMLElement[]} details
 * @param {string[]} warnings
 */
function describe(details, warnings) {
  fill(byId("loaded"), ...details);
  fill(byId("warnings"), ...warnings.map((warning) => html("li", { class: "warning" }, warning)));
}

/**
 * @param {Entry} entry
 * @param {string} heading
 */
function warningsOf(entry, heading) {
  const warnings = (isReadable(entry) && entry.warnings) || [];
  return warnings.map(({ line, message }) => `${heading}${line ? `, line ${line}` : ""}: ${message}`);
}

/** @param {View} view */
function facts({ scene, report, position }) {
  const { players, rules, ownRules, onForbidden, recordedResult } = scene;
  const state = report ?? position;
  const conflict = state.status !== "ongoing" && state.status !== recordedResult ? ", which the board contradicts" : "";
  return [
    ...fact("Black", players?.black),
    ...fact("White", players?.white),
    ...fact("Judged as", rules === BLANK.rules && !ownRules ? null : say(rules)),
    ...fact("On the board", outcomeOf(state, onForbidden)),
    ...fact("Recorded", recordedResult && say(recordedResult) + conflict),
  ];
}

/** @type {(term: string, value: string | null | undefined) => HTMLElement[]} */
const fact = (term, value) => (value ? [html("dt", {}, term), html("dd", {}, value)] : []);
