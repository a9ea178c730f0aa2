// Lets two people play through a tournament opening. The server lists what is allowed
// at each turn, and this offers just that.

import { judgeOpening } from "./api.js";
import { button, byId, fill, html } from "./dom.js";
import { atPly, BLANK, nextGame, stonesOn } from "./scene.js";
import { change, current, onView, open } from "./session.js";
import { counted, say } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Scene} from "./scene.js" */
/** @import {View} from "./survey.js" */
/** @import {Action, Choice, Opening} from "./types.js" */

const procedure = byId("procedure", HTMLSelectElement);

export function startProcedure() {
  byId("begin").addEventListener("click", () =>
    open({ ...nextGame(current()?.scene ?? BLANK), procedure: procedure.value }),
  );
  onView(({ scene, opening }) => {
    if (scene.procedure) procedure.value = scene.procedure;
    fill(byId("opening-turn"), ...(opening ? describe(scene, opening) : []));
  });
}

/** @type {(opening: Opening | null, ...types: Choice["type"][]) => Choice | undefined} */
const allowed = (opening, ...types) => opening?.turn.actions.find(({ type }) => types.includes(type));

/**
 * @param {View} view
 * @param {string} point
 * @returns {Scene | Promise<Scene>}
 */
export function pressInProcedure({ scene, opening, position }, point) {
  if (scene.ply < scene.moves.length) return atPly(scene, scene.moves.length);
  const single = scene.picks ? undefined : allowed(opening, "move", "choose");
  if (single) return act(scene, { type: single.type === "choose" ? "choose" : "move", point });
  if (!allowed(opening, "offer", "add")) throw new Error("No stone is due: first answer the question under “Opening”.");
  if (new Map(stonesOn(position.board)).has(point)) throw new Error(`The point ${point} is taken.`);
  const picks = scene.picks ?? [];
  return { ...scene, picks: picks.includes(point) ? picks.filter((pick) => pick !== point) : [...picks, point] };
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
  return atPly({ ...scene, actions, moves: answer.moves, picks: null }, answer.moves.length);
}

/**
 * The action is meant for the turn on view, so a double click does not answer the next one too.
 * @param {Scene} asked
 * @param {Action} action
 */
const submit = (asked, action) => change(({ scene }) => (scene.actions === asked.actions ? act(scene, action) : null));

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
      return askPoints(scene, choice.type, choice.count ?? 0, allowed(opening, "move") !== undefined);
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
  const answer = (/** @type {boolean} */ swap) => ({ click: () => submit(scene, { type: "swap", swap }) });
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
  const counts = Array.from({ length: max - min + 1 }, (_, i) => html("option", {}, `${min + i}`));
  const select = /** @type {HTMLSelectElement} */ (
    html("select", { id: "count", "aria-label": "Fifth moves" }, ...counts)
  );
  const declare = () => submit(scene, { type: "declare", count: Number(select.value) });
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
  const mark = (/** @type {string[] | null} */ picks) => ({
    click: () => change((view) => ({ ...view.scene, picks })),
  });
  if (optional && !scene.picks) return [row(button("mark", mark([]), `Offer ${things}`))];
  const points = scene.picks ?? [];
  const send = { class: "primary", disabled: points.length !== count, click: () => submit(scene, { type, points }) };
  return [
    html("p", {}, `Mark ${things} on the board. Press a mark again to remove it.`),
    row(
      button(type, send, `${type === "offer" ? "Offer" : "Add"} them (${points.length} of ${count})`),
      scene.picks && button("mark", mark(null), "Cancel"),
    ),
  ];
}
