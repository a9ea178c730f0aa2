// Lets two people play through a tournament opening. The server lists what is allowed
// at each turn, and this offers just that.

import { judgeOpening } from "./api.js";
import { button, byId, fill, html, singly } from "./dom.js";
import { showGuide } from "./guide.js";
import { alike, atPly, nextGame, stonesOn } from "./scene.js";
import { change, currentScene, onView, open } from "./session.js";
import { showCard } from "./sight.js";
import { choiceOf } from "./survey.js";
import { counted, say } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Scene} from "./scene.js" */
/** @import {View} from "./survey.js" */
/** @import {Action, Choice, Opening} from "./types.js" */

const procedure = byId("procedure", HTMLSelectElement);
const turnCard = byId("opening-turn");

export function startProcedure() {
  byId("begin").addEventListener("click", () => {
    const { value } = procedure;
    open(() => ({ ...nextGame(currentScene()), procedure: value }));
  });
  /** @type {Opening | null} */
  let before = null;
  onView(({ scene, opening }, cause) => {
    fill(turnCard, ...(opening ? describe(scene, opening) : []));
    const isNews = cause === "open" || !alike(opening, before);
    before = opening;
    if (!scene.procedure || !isNews) return;
    procedure.value = scene.procedure;
    showGuide("opening");
    if (cause !== "undo" && cause !== "redo") showCard(turnCard);
  });
}

/**
 * Whether a press on the board marks a point, and plays no stone.
 * @param {View} view
 */
export const isMarking = ({ scene, opening }) =>
  choiceOf(opening, "offer", "add") !== undefined && (scene.marked !== null || !choiceOf(opening, "move"));

/**
 * @param {View} view
 * @param {string} point
 * @returns {Scene | Promise<Scene>}
 */
export function pressInProcedure(view, point) {
  const { scene, opening } = view;
  if (scene.ply < scene.moves.length) return atPly(scene, scene.moves.length);
  if (isMarking(view)) return withMark(view, point);
  const single = choiceOf(opening, "move", "choose");
  if (single) return act(scene, { type: single.type === "choose" ? "choose" : "move", point });
  showGuide("opening");
  showCard(turnCard);
  throw new Error("No stone is due: first answer the question under “Opening”.");
}

/**
 * Marks a point, or takes its mark off.
 * @param {View} view
 * @param {string} point
 * @returns {Scene}
 */
function withMark({ scene, position }, point) {
  if (stonesOn(position.board).has(point)) throw new Error(`The point ${point} is taken.`);
  const before = scene.marked ?? [];
  const marked = before.includes(point) ? before.filter((other) => other !== point) : [...before, point];
  return { ...atPly(scene, scene.ply), marked };
}

/**
 * @param {Scene} scene
 * @param {Action} action
 */
async function act(scene, action) {
  const actions = [...scene.actions, action];
  const { answer } = await judgeOpening(scene.procedure ?? "", actions);
  const twins = (answer.symmetric ?? []).map((group) => ` These are one shape: ${group.join(", ")}.`);
  if (!answer.legal) throw new Error(answer.message + twins.join(""));
  return atPly({ ...scene, actions, moves: answer.moves, marked: null, count: null }, answer.moves.length);
}

/**
 * Makes a button's listener. The action is meant for the turn on view, so a second press
 * does not answer the next one too.
 * @param {Scene} asked
 * @param {(scene: Scene) => Action} action
 */
const submit = (asked, action) =>
  singly(() => change(({ scene }) => (alike(scene.actions, asked.actions) ? act(scene, action(scene)) : null)));

/**
 * @param {Scene} scene
 * @param {Opening} opening
 * @returns {Child[]}
 */
function describe(scene, opening) {
  const { black_player, turn, done } = opening;
  const seat = (/** @type {string} */ player) => {
    const color = player === black_player ? "black" : "white";
    const attributes = { "aria-current": !done && player === turn.player && "true" };
    return html("li", attributes, html("span", { class: `dot ${color}` }), `${say(player)}: ${say(color)}`);
  };
  return [
    html("ul", { class: "seats" }, seat("first"), seat("second")),
    html("h3", {}, done ? "The opening is over: play on." : `${say(turn.player)}, your turn`),
    ...turn.actions.flatMap((choice, i) => [i > 0 && html("p", { class: "or" }, "or"), ...ask(scene, opening, choice)]),
  ];
}

/** @type {(...children: Child[]) => HTMLElement} */
const row = (...children) => html("div", { class: "row" }, ...children);

/**
 * @param {Scene} scene
 * @param {Opening} opening
 * @param {Choice} choice
 * @returns {Child[]}
 */
function ask(scene, opening, choice) {
  switch (choice.type) {
    case "move":
      return [html("p", {}, `Place stone ${opening.moves.length + 1} (${choice.color}) ${area(choice)}.`)];
    case "choose":
      return [html("p", {}, `Choose one of the offers on the board: ${choice.points?.join(", ")}.`)];
    case "swap":
      return askSwap(scene, opening);
    case "declare":
      return askCount(scene, choice);
    default:
      return askPoints(scene, choice.type, choice.count ?? 0, choiceOf(opening, "move") !== undefined);
  }
}

/** @param {Choice} choice */
function area({ within, beyond }) {
  if (beyond !== undefined) return `outside the marked ${2 * beyond + 1}×${2 * beyond + 1} square`;
  if (within === undefined) return "anywhere";
  return within === 0 ? "on the centre" : `in the marked ${2 * within + 1}×${2 * within + 1} square`;
}

/**
 * @param {Scene} scene
 * @param {Opening} opening
 */
function askSwap(scene, { turn }) {
  const answer = (/** @type {boolean} */ swap) => ({ click: submit(scene, () => ({ type: "swap", swap })) });
  const other = turn.color === "black" ? "white" : "black";
  return [
    html("p", {}, "Keep your colour, or swap?"),
    row(button("keep", answer(false), `Keep ${say(turn.color)}`), button("swap", answer(true), `Take ${say(other)}`)),
  ];
}

/**
 * @param {Scene} scene
 * @param {Choice} choice
 */
function askCount(scene, { min = 1, max = min }) {
  const counts = Array.from({ length: max - min + 1 }, (_, i) => min + i);
  const choose = (/** @type {Event} */ { target }) => {
    const count = Number(/** @type {HTMLSelectElement} */ (target).value);
    change((view) => ({ ...view.scene, count }));
  };
  const select = html(
    "select",
    { id: "count", "data-key": "count", "aria-label": "Fifth moves", change: choose },
    ...counts.map((count) => html("option", { selected: count === scene.count }, `${count}`)),
  );
  const declare = submit(scene, ({ count }) => ({ type: "declare", count: count ?? min }));
  return [
    html("p", {}, "How many fifth moves must Black offer?"),
    row(select, button("declare", { click: declare }, "Declare")),
  ];
}

/**
 * @param {Scene} scene
 * @param {"offer" | "add"} type
 * @param {number} count
 * @param {boolean} optional whether a press on the board would otherwise be a move
 */
function askPoints(scene, type, count, optional) {
  const things = type === "offer" ? counted(count, "fifth move") : counted(count, "more stone");
  const mark = (/** @type {string[] | null} */ marked) => ({
    click: singly(() => change((view) => ({ ...view.scene, marked }))),
  });
  if (optional && !scene.marked) return [row(button("mark", mark([]), `Offer ${things}`))];
  const made = scene.marked?.length ?? 0;
  const send = submit(scene, ({ marked }) => ({ type, points: marked ?? [] }));
  const label = `${type === "offer" ? "Offer" : "Add"} them (${made} of ${count})`;
  return [
    html("p", {}, `Mark ${things} on the board. Press a mark again to remove it.`),
    row(
      button(type, { class: "primary", disabled: made !== count, click: send }, label),
      scene.marked && button("mark", mark(null), "Cancel"),
    ),
  ];
}
