// What pressing a point does: play there, inspect it, or set up a stone.

import { judgeMove } from "./api.js";
import { byId, radios, singly } from "./dom.js";
import { isCounting, pressInPuzzle } from "./exercises.js";
import { taskOf } from "./lessons.js";
import { isMarking, pressInProcedure } from "./procedure.js";
import { explaining, lastMove, moverAt, settingAt, stonesOn } from "./scene.js";
import { change, current, onQueue, onView, pendingStones } from "./session.js";
import { setUpStone, setUpTurn } from "./setup.js";
import { pointAtMove } from "./spotlight.js";
import { atShownPly, inProcedure, playedOn } from "./survey.js";

/** @import {View} from "./survey.js" */
/** @import {Color} from "./types.js" */

const tool = radios("tool");
const turn = byId("turn", HTMLSelectElement);
const pass = byId("pass", HTMLButtonElement);

/** @type {(name: string) => name is Color} */
const setsUp = (name) => name === "black" || name === "white";

export function startTools() {
  byId("tool").addEventListener("change", showTool);
  pass.addEventListener(
    "click",
    singly(() => change((view) => play(view, "pass"), { stone: stoneAt("pass") })),
  );
  turn.addEventListener("change", () => setUpTurn(/** @type {Color} */ (turn.value)));
  onView((view) => {
    turn.value = moverAt(view.shown, view.shown.ply);
    pass.disabled = view.position.status !== "ongoing" || inProcedure(view) || taskOf(view.scene) !== undefined;
  });
  // Every game begins with the tool that makes moves.
  onQueue((cause) => {
    if (cause !== "open" && cause !== "link") return;
    tool.value = "play";
    showTool();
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
  else change((view) => press(view, point), { stone: stoneAt(point) });
}

/**
 * The stone that a move will be, once those that are pending have been played.
 * @param {string} point
 */
function stoneAt(point) {
  const view = current();
  if (!view || isCounting(view.scene)) return undefined;
  const alternates = !taskOf(view.scene) && !isMarking(view);
  return { point, color: moverAt(view.shown, view.shown.ply + (alternates ? pendingStones().length : 0)) };
}

/**
 * @param {View} view
 * @param {string} point
 */
function press(view, point) {
  if (isCounting(view.scene)) return inspect(view, point); // a move would change what there is to count
  if (point === lastMove(view.shown)) return null; // the same press again
  if (taskOf(view.scene)) return pressInPuzzle(view, point);
  return inProcedure(view) ? pressInProcedure(view, point) : play(view, point);
}

/**
 * A move that the server does not apply is explained instead.
 * @param {View} view
 * @param {string} move
 */
async function play(view, move) {
  const { scene, shown, position } = view;
  if (position.status !== "ongoing") throw new Error("This game is over. Step back, or start a new game.");
  const { answer } = await judgeMove(settingAt(shown, shown.ply), move);
  return answer.applied ? playedOn(view, move) : explaining(scene, move);
}

/**
 * Explains the move that put a stone on the point, or else a move there now.
 * @param {View} view
 * @param {string} point
 */
function inspect(view, point) {
  const { scene, shown, position } = view;
  const ply = shown.moves.slice(0, shown.ply).indexOf(point) + 1;
  if (ply > 0) return isCounting(scene) ? null : atShownPly(view, ply);
  return position.status === "ongoing" && !stonesOn(position.board).has(point) ? explaining(scene, point) : null;
}
