// The tour's exercises: their buttons, their feedback, and a puzzle's moves.

import { button, byId, fill, write } from "../dom.js";
import { showCard } from "../scroll.js";
import { change, onView } from "../state/queue.js";
import { atPly, explaining, moverAt, played, stonesOn, withMoves } from "../state/state.js";
import { tryMove } from "./grading.js";
import { onwardLabel, taskOf } from "./lessons.js";

/** @import {State} from "../state/state.js" */
/** @import {View} from "../state/view.js" */

const GUESSES = ["0", "1", "2", "3", "4", "5"];

const feedback = byId("feedback");

export function startExercises() {
  onView(({ state, grade }, cause) => {
    const counting = isCounting(state);
    document.body.classList.toggle("quiz", counting && !grade?.right); // hides the counts, which would give it away
    fill(byId("guesses"), ...(counting ? GUESSES.map((guess) => guessButton(guess, state)) : []));

    const text = grade ? `${grade.right ? "✓" : "✕"} ${grade.text}` : "";
    const isNews = cause === "change" && text !== "" && text !== feedback.textContent;
    feedback.className = grade?.right ? "right" : "wrong";
    write(feedback, text);
    if (isNews) showCard(feedback);
  });
}

/** @param {State} state */
export const isCounting = (state) => taskOf(state) === "fours" || taskOf(state) === "threes";

/**
 * @param {string} guess
 * @param {State} state
 */
function guessButton(guess, state) {
  const click = () => change((view) => ({ ...atPly(view.state, view.state.ply), guess }));
  return button(`guess-${guess}`, { "aria-pressed": `${guess === state.guess}`, click }, guess);
}

/**
 * The user only ever plays Black. A right move is played with White's defence, and a wrong
 * one is not played.
 * @param {View} view
 * @param {string} point
 * @returns {Promise<State | null>}
 */
export async function pressInPuzzle({ state, position, grade }, point) {
  const { soundPlies } = grade ?? {};
  const start = soundPlies === undefined ? atPly(state, state.ply) : withMoves(state, state.moves.slice(0, soundPlies));
  if (state.step > 0) return start; // the point was chosen among the solver's stones
  if (soundPlies === undefined && position.status !== "ongoing")
    throw new Error(`This exercise is over: press Reset or ${onwardLabel(state)}.`);
  if (moverAt(start, start.ply) === "white") return withDefence(start);
  if (soundPlies === undefined && stonesOn(position.board).has(point)) return null;

  const { answer } = await tryMove(start, start.ply, point);
  if (answer.result === "win") return answer.reply ? played(start, point, answer.reply) : played(start, point);
  return { ...(answer.result === "none" && answer.why === "illegal" ? explaining(start, point) : start), guess: point };
}

/**
 * White is to move only after a step back, or in a link.
 * @param {State} state
 */
async function withDefence(state) {
  const last = state.moves[state.ply - 1];
  const answer = last ? (await tryMove(state, state.ply - 1, last)).answer : null;
  return answer?.result === "win" && answer.reply ? played(state, answer.reply) : null;
}
