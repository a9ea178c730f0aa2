// The tour's exercises. The page knows no solutions: the server's answers mark them.

import { light } from "./board.js";
import { whileBusy } from "./busy.js";
import { button, html } from "./dom.js";
import { findLesson } from "./lessons.js";
import { warn } from "./notice.js";
import { moverAt, played } from "./scene.js";
import { listShapes } from "./shapes.js";
import { solveScene } from "./solver.js";
import { counted } from "./words.js";

/** @import {Lesson} from "./lessons.js" */
/** @import {Scene} from "./scene.js" */
/** @import {View} from "./survey.js" */
/** @import {Verdict} from "./types.js" */

/** @typedef {{right: boolean, text: string}} Marking */

const GUESSES = [0, 1, 2, 3, 4, 5];

/** The moves that were last marked. A redraw for any other cause must not scroll the page. */
let marked = "";

/**
 * @param {Lesson} lesson
 * @param {View} view
 * @returns {HTMLElement[]}
 */
export function exercise({ task }, view) {
  if (!task) return [];
  const feedback = html("p", { id: "feedback", role: "status" });
  const give = (/** @type {Marking | null} */ marking, isNews = true) => {
    if (!marking) return;
    feedback.className = marking.right ? "right" : "wrong";
    feedback.textContent = `${marking.right ? "✓" : "✕"} ${marking.text}`;
    if (isNews) feedback.scrollIntoView({ block: "nearest" });
  };
  if (task === "win") {
    const moves = view.scene.moves.slice(0, view.scene.ply).join();
    const isNews = moves !== marked;
    marked = moves;
    whileBusy(markPuzzle(view).then((marking) => give(marking, isNews), warn));
    return [feedback];
  }
  document.body.classList.add("quiz"); // hides the counts, which would give it away
  const guess = (/** @type {number} */ n) =>
    button(`guess-${n}`, { click: () => give(markCount(view, task, n)) }, `${n}`);
  return [html("div", { class: "row guesses" }, ...GUESSES.map(guess)), feedback];
}

/**
 * @param {View} view
 * @param {"fours" | "threes"} task
 * @param {number} guess
 * @returns {Marking}
 */
function markCount({ position }, task, guess) {
  const { black } = position.shapes;
  const count = black[task].length;
  if (guess !== count) return { right: false, text: guess < count ? "There are more." : "There are fewer." };
  const kind = task === "fours" ? "four" : "three";
  document.body.classList.remove("quiz");
  light(listShapes(black).filter((shape) => shape.kind.endsWith(kind)));
  return { right: true, text: `Yes: ${counted(count, kind)}, now drawn on the board.` };
}

/**
 * @param {View} view
 * @returns {Promise<Marking | null>}
 */
async function markPuzzle({ scene, state }) {
  if (scene.ply === 0) return null;
  if (state.status === "black_wins") return { right: true, text: "Solved: Black has five." };
  if (state.status !== "ongoing") return { right: false, text: "Black has not won. Reset, and try again." };
  if (moverAt(scene, scene.ply) === "white") {
    const forcing = state.winning_points.black.length > 0;
    return forcing
      ? null
      : { right: false, text: "That makes no four, so White is free to reply. Reset, and try again." };
  }
  const { answer } = await solveScene(scene, "vcf");
  return answer.result === "win"
    ? { right: true, text: "White blocks, and the win is still there. Go on." }
    : { right: false, text: "White blocks, and no win by fours is left. Reset, and try again." };
}

/**
 * In a puzzle, White answers a four: by winning if it can, or else by blocking.
 * @param {Scene} scene after a move
 * @param {Verdict} verdict on that move
 */
export function replyInPuzzle(scene, { color, winning_points: { black, white } }) {
  const reply = white[0] ?? black[0];
  return findLesson(scene.lesson)?.task === "win" && color === "black" && reply ? played(scene, reply) : scene;
}
