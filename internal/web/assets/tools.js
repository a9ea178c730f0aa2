// What pressing a point does: play there, inspect it, or set up a stone.

import { judgeMove } from "./api.js";
import { byId, radios } from "./dom.js";
import { replyInPuzzle } from "./exercises.js";
import { pressInProcedure } from "./procedure.js";
import { atPly, cleared, explaining, settingAt, stonesAt, stonesOn } from "./scene.js";
import { change, onView } from "./session.js";
import { pointAtMove } from "./spotlight.js";
import { inProcedure, playedOn } from "./survey.js";

/** @import {Scene} from "./scene.js" */
/** @import {View} from "./survey.js" */
/** @import {Color} from "./types.js" */

const tool = radios("tool");
const turn = byId("turn", HTMLSelectElement);

/** @type {(name: string) => name is Color} */
const setsUp = (name) => name === "black" || name === "white";

export function startTools() {
  byId("tool").addEventListener("change", showTool);
  byId("pass").addEventListener("click", () => change((view) => play(view, "pass")));
  turn.addEventListener("change", () => {
    const to_move = /** @type {Color} */ (turn.value);
    change(({ scene }) => ({ ...cleared(scene), setup: { ...stonesAt(scene, scene.ply), to_move } }));
  });
  let guide = "";
  onView((view) => {
    const { scene } = view;
    turn.value = stonesAt(scene, scene.ply).to_move;
    byId("pass", HTMLButtonElement).disabled = view.state.status !== "ongoing" || inProcedure(view);
    // Lessons and procedures ask for moves, so each begins with the tool that makes them.
    const next = scene.lesson ?? scene.procedure ?? "";
    if (next && next !== guide) tool.value = "play";
    guide = next;
    showTool();
  });
}

function showTool() {
  byId("turn-field").hidden = !setsUp(tool.value);
  byId("pass").hidden = setsUp(tool.value);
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
  change((view) => {
    if (setsUp(name)) return withStone(view.scene, name, point);
    if (inProcedure(view)) return pressInProcedure(view, point);
    return name === "inspect" ? inspect(view, point) : play(view, point);
  });
}

/**
 * A move that the server does not apply is explained instead.
 * @param {View} view
 * @param {string} move
 */
async function play(view, move) {
  const { scene, state } = view;
  if (state.status !== "ongoing") throw new Error("This game is over. Step back, or start a new game.");
  const { answer } = await judgeMove(settingAt(scene, scene.ply), move);
  if (!answer.applied) return explaining(scene, move);
  return replyInPuzzle(playedOn(view, move), answer);
}

/**
 * Explains the move that put a stone on the point, or else a move there now.
 * @param {View} view
 * @param {string} point
 */
function inspect({ scene, state, position }, point) {
  const ply = scene.moves.slice(0, scene.ply).indexOf(point) + 1;
  if (ply > 0) return atPly(scene, ply);
  const taken = new Map(stonesOn(position.board)).has(point);
  return state.status === "ongoing" && !taken ? explaining(scene, point) : null;
}

/**
 * Puts a stone on the point, or takes it off if it is there. The moves so far become set-up stones.
 * @param {Scene} scene
 * @param {Color} color
 * @param {string} point
 * @returns {Scene}
 */
function withStone(scene, color, point) {
  const before = stonesAt(scene, scene.ply);
  const without = (/** @type {string[]} */ points) => points.filter((other) => other !== point);
  const setup = { black: without(before.black), white: without(before.white), to_move: before.to_move };
  if (!before[color].includes(point)) setup[color].push(point);
  return { ...cleared(scene), setup };
}
