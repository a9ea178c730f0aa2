// The tour's exercises: their buttons, their feedback, and a puzzle's moves.

import { button, byId, fill, write } from "./dom.js";
import { taskOf } from "./lessons.js";
import { tryMove } from "./marking.js";
import { atPly, explaining, moverAt, played, stonesOn, withMoves } from "./scene.js";
import { change, onView } from "./session.js";
import { showCard } from "./sight.js";

/** @import {Scene} from "./scene.js" */
/** @import {View} from "./survey.js" */

const GUESSES = ["0", "1", "2", "3", "4", "5"];

const feedback = byId("feedback");

export function startExercises() {
  onView(({ scene, marking }, cause) => {
    const counting = isCounting(scene);
    document.body.classList.toggle("quiz", counting && !marking?.right); // hides the counts, which would give it away
    fill(byId("guesses"), ...(counting ? GUESSES.map((guess) => guessButton(guess, scene)) : []));

    const text = marking ? `${marking.right ? "✓" : "✕"} ${marking.text}` : "";
    const isNews = cause === "change" && text !== "" && text !== feedback.textContent;
    feedback.className = marking?.right ? "right" : "wrong";
    write(feedback, text);
    if (isNews) showCard(feedback);
  });
}

/** @param {Scene} scene */
export const isCounting = (scene) => taskOf(scene) === "fours" || taskOf(scene) === "threes";

/**
 * @param {string} guess
 * @param {Scene} scene
 */
function guessButton(guess, scene) {
  const click = () => change((view) => ({ ...atPly(view.scene, view.scene.ply), guess }));
  return button(`guess-${guess}`, { "aria-pressed": `${guess === scene.guess}`, click }, guess);
}

/**
 * The user only ever plays Black. A right move is played with White's defence, and a wrong
 * one is not played.
 * @param {View} view
 * @param {string} point
 * @returns {Promise<Scene | null>}
 */
export async function pressInPuzzle({ scene, position, marking }, point) {
  const { soundPlies } = marking ?? {};
  const start = soundPlies === undefined ? atPly(scene, scene.ply) : withMoves(scene, scene.moves.slice(0, soundPlies));
  if (scene.step > 0) return start; // the point was chosen among the solver's stones
  if (soundPlies === undefined && position.status !== "ongoing")
    throw new Error("This exercise is over: press Reset or Next.");
  if (moverAt(start, start.ply) === "white") return withDefence(start);
  if (soundPlies === undefined && stonesOn(position.board).has(point)) return null;

  const { result, why, reply } = (await tryMove(start, start.ply, point)).answer;
  if (result === "win") return reply ? played(start, point, reply) : played(start, point);
  return { ...(why === "illegal" ? explaining(start, point) : start), guess: point };
}

/**
 * White is to move only after a step back, or in a link.
 * @param {Scene} scene
 */
async function withDefence(scene) {
  const last = scene.moves[scene.ply - 1];
  const reply = last && (await tryMove(scene, scene.ply - 1, last)).answer.reply;
  return reply ? played(scene, reply) : null;
}
