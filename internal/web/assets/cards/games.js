// The Load card's list of the last file's games, and their warnings. A file is too large for
// the address, so they last until a reload.

import { whileBusy } from "../busy.js";
import { byId, fill, html } from "../dom.js";
import { showCard } from "../scroll.js";
import { holds, isReadable, stateOf } from "../state/file.js";
import { current, currentState, onView, open, tell } from "../state/queue.js";
import { BLANK, hasDetails } from "../state/state.js";
import { counted } from "../words.js";
import { facts } from "./details.js";
import { outcomeOf } from "./outcome.js";

/** @import {LoadedFile} from "../state/file.js" */
/** @import {State} from "../state/state.js" */
/** @import {View} from "../state/view.js" */
/** @import {GameEntry, GameReport} from "api" */

/** How many warnings on other games are spelt out. The list marks all that have any. */
const OTHERS_WARNINGS = 3;

const games = byId("games", HTMLSelectElement);

/** @type {LoadedFile | null} */
let file = null;
/** @type {GameEntry[]} the file's games as the list has them */
let listed = [];
/** The entry that was opened last, which tells equal games apart. */
let opened = 0;
/** The entry whose game is on view, or -1. */
let onBoard = -1;
let latest = 0;

export function startGames() {
  games.addEventListener("change", () => whileBusy(openGame(games.selectedIndex).catch(tell)));
  onView(redraw);
}

/** @param {LoadedFile} next */
export function showFile(next) {
  file = next;
  latest++;
  onBoard = -1;
  list([], BLANK);
  describe([], []);
  const view = current();
  if (view) redraw(view);
}

export async function openFirstGame() {
  const entries = (await file?.entries(currentState())) ?? [];
  await openGame(Math.max(entries.findIndex(isReadable), 0));
}

/** @param {number} index */
async function openGame(index) {
  const entry = (await file?.entries(currentState()))?.[index];
  if (!entry) return;
  if (!isReadable(entry)) {
    games.selectedIndex = onBoard;
    throw new Error(`Game ${index + 1} cannot be read: ${entry.error.detail}`);
  }
  opened = index;
  const view = await open(() => stateOf(entry, currentState()));
  if (!view) return;
  await redraw(view); // the card has its size only once the file's part is in it
  showCard(byId("warnings").firstElementChild ?? byId("account"));
}

/** @param {View} view */
async function redraw(view) {
  const ticket = ++latest;
  describe(hasDetails(view.state) ? facts(view) : [], []);
  if (!file) return;
  games.disabled = true; // until it is known to hold for these options
  await whileBusy(describeFile(file, view, ticket)).catch((error) => {
    if (ticket !== latest) return;
    list([], BLANK);
    tell(error);
  });
}

/**
 * @param {LoadedFile} file
 * @param {View} view
 * @param {number} ticket
 */
async function describeFile(file, view, ticket) {
  const { state } = view;
  const entries = await file.entries(state);
  const index = indexOf(state, entries);
  const asOpened = /** @type {GameReport | undefined} */ (entries[index]);
  const overruled = asOpened && asOpened.rules !== state.rules;
  const report = overruled ? /** @type {GameReport} */ ((await file.entriesUnder(state))[index]) : asOpened;
  if (ticket !== latest) return;

  list(report ? entries.map((entry, i) => (i === index ? report : entry)) : entries, state);
  games.selectedIndex = onBoard = index;
  byId("games-field").hidden = entries.length === 1 && index === 0;
  if (!report) return;
  // Another game's warning may bear on this one, as when it looks like the rest of it.
  const others = entries.flatMap((entry, i) => (i === index ? [] : warningsOf(entry, `Warning on game ${i + 1}`)));
  describe(facts(view), [...warningsOf(report, "Warning"), ...others.slice(0, OTHERS_WARNINGS)]);
}

/**
 * Finds a state's game among the entries: one with its rules before any other, and the one opened last before its equals.
 * @param {State} state
 * @param {GameEntry[]} entries
 * @returns -1 if it is none of them
 */
function indexOf(state, entries) {
  const candidates = [opened, ...entries.keys()];
  const isGame = (/** @type {number} */ i) => holds(entries[i], state);
  const hasRules = (/** @type {number} */ i) => /** @type {GameReport} */ (entries[i]).rules === state.rules;
  return candidates.find((i) => isGame(i) && hasRules(i)) ?? candidates.find(isGame) ?? -1;
}

/**
 * A long list is costly, so it is rebuilt only when it changes.
 * @param {GameEntry[]} entries
 * @param {State} state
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
 * @param {GameEntry} entry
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
 * @param {GameEntry} entry
 * @param {string} heading
 */
function warningsOf(entry, heading) {
  const warnings = (isReadable(entry) && entry.warnings) || [];
  return warnings.map(({ line, message }) => `${heading}${line ? `, line ${line}` : ""}: ${message}`);
}
