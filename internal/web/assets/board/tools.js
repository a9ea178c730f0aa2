// What pressing a point does: play there, inspect it, or set up a stone.

import { judgeMove } from "../api.js";
import { isMarking, pressInProcedure } from "../cards/opening.js";
import { byId, radios, singly, write } from "../dom.js";
import { change, current, onlyMovesWait, onQueue, onView, pendingPresses, tell } from "../state/queue.js";
import { explaining, lastMove, moverAt, settingAt, stonesOn } from "../state/state.js";
import { atShownPly, inProcedure, playedOn } from "../state/view.js";
import { isCounting, pressInPuzzle } from "../tour/exercises.js";
import { taskOf } from "../tour/lessons.js";
import { say } from "../words.js";
import { pointAtMove } from "./hover.js";
import { setUpStone, setUpTurn } from "./setup.js";

/** @import {View} from "../state/view.js" */
/** @import {Color} from "api" */

const tool = radios("tool");
const turn = byId("turn", HTMLSelectElement);
const pass = byId("pass", HTMLButtonElement);

/** @type {(name: string) => name is Color} */
const setsUp = (name) => name === "black" || name === "white";

export function startTools() {
  byId("tool").addEventListener("change", showTool);
  pass.addEventListener(
    "click",
    singly(() => pressToPlay("pass")),
  );
  turn.addEventListener("change", () => setUpTurn(/** @type {Color} */ (turn.value)));
  onView((view) => {
    turn.value = moverAt(view.shown, view.shown.ply);
    pass.disabled = view.position.status !== "ongoing" || inProcedure(view) || taskOf(view.state) !== undefined;
  });
  // Every game begins with the tool that makes moves.
  onQueue((cause) => {
    if (cause !== "open" && cause !== "link") return;
    tool.value = "play";
    showTool();
  });
  onQueue(() => {
    const passes = pendingPresses().filter(({ point }) => point === "pass");
    write(byId("passes"), passes.map(({ color }) => `${say(color)}’s pass is waiting.`).join(" "));
  });
}

function showTool() {
  byId("turn-field").hidden = !setsUp(tool.value);
  pass.hidden = setsUp(tool.value);
}

/** @param {string | null} point */
export function pointWithTool(point) {
  pointAtMove(setsUp(tool.value) ? null : point);
}

/**
 * @param {string} point
 * @param {boolean} inspecting whatever the tool
 */
export function pressWithTool(point, inspecting) {
  const name = inspecting ? "inspect" : tool.value;
  if (setsUp(name)) setUpStone(name, point);
  else if (name === "inspect") change((view) => inspect(view, point));
  else pressToPlay(point);
}

/**
 * A press that cannot be a move takes no turn from those after it.
 * @param {string} point or "pass"
 */
export function pressToPlay(point) {
  const view = current();
  const before = pendingPresses().filter(({ plays }) => plays);
  const marks = view !== null && isMarking(view);
  const taken = view !== null && onlyMovesWait() && stonesOn(view.position.board).has(point);
  if (point === "pass" && before.at(-1)?.point === point) {
    tell("The second pass was refused, since the first was still waiting. Two passes end the game.");
  } else if (point !== "pass" && !marks && before.some((other) => other.point === point)) {
    tell(`The second press on ${point} was refused, since the first was still waiting.`);
  } else if (taken && before.length > 0) {
    tell(`The point ${point} is taken.`);
  } else if (!view || taken || isCounting(view.state)) {
    change((now) => press(now, point));
  } else {
    const color = moverAt(view.shown, view.shown.ply + (marks || taskOf(view.state) ? 0 : before.length));
    change((now) => press(now, point), { press: { point, color, plays: true } });
  }
}

/**
 * @param {View} view
 * @param {string} point
 */
function press(view, point) {
  if (point === "pass") return play(view, point);
  if (isCounting(view.state)) return inspect(view, point); // a move would change what there is to count
  if (point === lastMove(view.shown)) return null; // the same press again
  if (taskOf(view.state)) return pressInPuzzle(view, point);
  return inProcedure(view) ? pressInProcedure(view, point) : play(view, point);
}

/**
 * A move that the server does not apply is explained instead.
 * @param {View} view
 * @param {string} move
 */
async function play(view, move) {
  const { state, shown, position } = view;
  if (position.status !== "ongoing") throw new Error("This game is over. Step back, or start a new game.");
  const { answer } = await judgeMove(settingAt(shown, shown.ply), move);
  return answer.applied ? playedOn(view, move) : explaining(state, move);
}

/**
 * Explains the move that put a stone on the point, or else a move there now.
 * @param {View} view
 * @param {string} point
 */
function inspect(view, point) {
  const { state, shown, position } = view;
  const ply = shown.moves.slice(0, shown.ply).indexOf(point) + 1;
  if (ply > 0) return isCounting(state) ? null : atShownPly(view, ply);
  return position.status === "ongoing" && !stonesOn(position.board).has(point) ? explaining(state, point) : null;
}
