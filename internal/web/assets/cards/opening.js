// Lets two people play through a tournament opening. The server lists what is allowed
// at each turn, and this offers just that.

import { judgeOpening } from "../api.js";
import { button, byId, fill, html, singly } from "../dom.js";
import { showCard } from "../scroll.js";
import { change, currentState, onView, open } from "../state/queue.js";
import { alike, atPly, nextGame, stonesOn } from "../state/state.js";
import { choiceOf } from "../state/view.js";
import { counted, say } from "../words.js";
import { showTab } from "./tabs.js";

/** @import {Child} from "../dom.js" */
/** @import {State} from "../state/state.js" */
/** @import {View} from "../state/view.js" */
/** @import {Action, Choice, DeclareChoice, MoveChoice, OpeningAnswer} from "api" */

const procedure = byId("procedure", HTMLSelectElement);
const turnCard = byId("opening-turn");

export function startOpening() {
  byId("begin").addEventListener("click", () => {
    const { value } = procedure;
    open(() => ({ ...nextGame(currentState()), procedure: value }));
  });
  /** @type {OpeningAnswer | null} */
  let before = null;
  onView(({ state, opening }, cause) => {
    fill(turnCard, ...(opening ? describe(state, opening) : []));
    const isNews = cause === "open" || !alike(opening, before);
    before = opening;
    if (!state.procedure || !isNews) return;
    procedure.value = state.procedure;
    showTab("opening");
    if (cause !== "undo" && cause !== "redo") showCard(turnCard);
  });
}

/**
 * Whether a press on the board marks a point, and plays no stone.
 * @param {View} view
 */
export const isMarking = ({ state, opening }) =>
  choiceOf(opening, "offer", "add") !== undefined && (state.marked !== null || !choiceOf(opening, "move"));

/**
 * @param {View} view
 * @param {string} point
 * @returns {State | Promise<State>}
 */
export function pressInProcedure(view, point) {
  const { state, opening } = view;
  if (state.ply < state.moves.length) return atPly(state, state.moves.length);
  if (isMarking(view)) return withMark(view, point);
  const single = choiceOf(opening, "move", "choose");
  if (single) return act(state, { type: single.type === "choose" ? "choose" : "move", point });
  showTab("opening");
  showCard(turnCard);
  throw new Error("No stone is due: first answer the question under “Opening”.");
}

/**
 * Marks a point, or takes its mark off.
 * @param {View} view
 * @param {string} point
 * @returns {State}
 */
function withMark({ state, position }, point) {
  if (stonesOn(position.board).has(point)) throw new Error(`The point ${point} is taken.`);
  const before = state.marked ?? [];
  const marked = before.includes(point) ? before.filter((other) => other !== point) : [...before, point];
  return { ...atPly(state, state.ply), marked };
}

/**
 * @param {State} state
 * @param {Action} action
 */
async function act(state, action) {
  const actions = [...state.actions, action];
  const { answer } = await judgeOpening(state.procedure ?? "", actions);
  const twins = (answer.symmetric ?? []).map((group) => ` These are one shape: ${group.join(", ")}.`);
  if (!answer.legal) throw new Error(answer.message + twins.join(""));
  return atPly({ ...state, actions, moves: answer.moves, marked: null, count: null }, answer.moves.length);
}

/**
 * Makes a button's listener. The action is meant for the turn on view, so a second press
 * does not answer the next one too.
 * @param {State} asked
 * @param {(state: State) => Action} action
 */
const submit = (asked, action) =>
  singly(() =>
    change(({ state }) => (alike(state.actions, asked.actions) ? act(state, action(state)) : null), {
      name: "the answer in the opening",
    }),
  );

/**
 * @param {State} state
 * @param {OpeningAnswer} opening
 * @returns {Child[]}
 */
function describe(state, opening) {
  const { black_player, turn, done } = opening;
  const choices = turn.actions.filter(({ type }) => !state.marked || type === "offer" || type === "add");
  const seat = (/** @type {string} */ player) => {
    const color = player === black_player ? "black" : "white";
    const attributes = { "aria-current": !done && player === turn.player && "true" };
    return html("li", attributes, html("span", { class: `dot ${color}` }), `${say(player)}: ${say(color)}`);
  };
  return [
    html("ul", { class: "seats" }, seat("first"), seat("second")),
    html("h3", {}, done ? "The opening is over: play on." : `${say(turn.player)}, your turn`),
    ...choices.flatMap((choice, i) => [i > 0 && html("p", { class: "or" }, "or"), ...ask(state, opening, choice)]),
  ];
}

/** @type {(...children: Child[]) => HTMLElement} */
const row = (...children) => html("div", { class: "row" }, ...children);

/**
 * @param {State} state
 * @param {OpeningAnswer} opening
 * @param {Choice} choice
 * @returns {Child[]}
 */
function ask(state, opening, choice) {
  switch (choice.type) {
    case "move":
      return [html("p", {}, `Place stone ${opening.moves.length + 1} (${choice.color}) ${area(choice)}.`)];
    case "choose":
      return [html("p", {}, `Choose one of the offers on the board: ${choice.points.join(", ")}.`)];
    case "swap":
      return askSwap(state, opening);
    case "declare":
      return askCount(state, choice);
    default:
      return askPoints(state, choice.type, choice.count, choiceOf(opening, "move") !== undefined);
  }
}

/** @param {MoveChoice} choice */
function area({ within, beyond }) {
  if (beyond !== undefined) return `outside the marked ${2 * beyond + 1}×${2 * beyond + 1} square`;
  if (within === undefined) return "anywhere";
  return within === 0 ? "on the centre" : `in the marked ${2 * within + 1}×${2 * within + 1} square`;
}

/**
 * @param {State} state
 * @param {OpeningAnswer} opening
 */
function askSwap(state, { turn }) {
  const answer = (/** @type {boolean} */ swap) => ({ click: submit(state, () => ({ type: "swap", swap })) });
  const other = turn.color === "black" ? "white" : "black";
  return [
    html("p", {}, "Keep your colour, or swap?"),
    row(button("keep", answer(false), `Keep ${say(turn.color)}`), button("swap", answer(true), `Take ${say(other)}`)),
  ];
}

/**
 * @param {State} state
 * @param {DeclareChoice} choice
 */
function askCount(state, { min, max }) {
  const counts = Array.from({ length: max - min + 1 }, (_, i) => min + i);
  const choose = (/** @type {Event} */ { target }) => {
    const count = Number(/** @type {HTMLSelectElement} */ (target).value);
    change((view) => ({ ...view.state, count }));
  };
  const select = html(
    "select",
    { id: "count", "data-key": "count", "aria-label": "Fifth moves", change: choose },
    ...counts.map((count) => html("option", { selected: count === state.count }, `${count}`)),
  );
  const declare = submit(state, ({ count }) => ({ type: "declare", count: count ?? min }));
  return [
    html("p", {}, "How many fifth moves must Black offer?"),
    row(select, button("declare", { click: declare }, "Declare")),
  ];
}

/**
 * @param {State} state
 * @param {"offer" | "add"} type
 * @param {number} count
 * @param {boolean} optional whether a press on the board would otherwise be a move
 */
function askPoints(state, type, count, optional) {
  const things = type === "offer" ? counted(count, "fifth move") : counted(count, "more stone");
  const mark = (/** @type {string[] | null} */ marked) => ({
    click: singly(() => change((view) => ({ ...view.state, marked }))),
  });
  if (optional && !state.marked) return [row(button("mark", mark([]), `Offer ${things}`))];
  const made = state.marked?.length ?? 0;
  const send = submit(state, ({ marked }) => ({ type, points: marked ?? [] }));
  const label = `${type === "offer" ? "Offer" : "Add"} them (${made} of ${count})`;
  return [
    html("p", {}, `Mark ${things} on the board. Press a mark again to remove it.`),
    row(
      button(type, { class: "primary", disabled: made !== count, click: send }, label),
      state.marked && button("mark", mark(null), "Cancel"),
    ),
  ];
}
