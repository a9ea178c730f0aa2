// Asks the server all that must be known to draw a state.

import { describePosition, judgeMove, judgeOpening, review, solve } from "../api.js";
import { follow } from "../shapes.js";
import { gradeOf } from "../tour/grading.js";
import { taskOf } from "../tour/lessons.js";
import { along, findingLine, playable, winningLine } from "./line.js";
import { LinkError } from "./link.js";
import { replay } from "./replay.js";
import { atPly, atStep, lastMove, optionsOf, played, settingAt } from "./state.js";

/** @import {Choice, OpeningAnswer, PositionAnswer, ReviewAnswer, SolveAnswer, Verdict} from "api" */
/** @import {Call} from "../api.js" */
/** @import {Grade} from "../tour/grading.js" */
/** @import {Replay} from "./replay.js" */
/** @import {State} from "./state.js" */

/**
 * A state with the server's answers about it. Every part of the page is drawn from this alone.
 * @typedef {object} View
 * @property {State} state
 * @property {State} shown the game on the board: the state's, or the one that a line would make of it
 * @property {PositionAnswer} position the board on view
 * @property {Verdict | null} verdict on the move that is explained, or else on the last one played
 * @property {Replay | null} report on the state's whole game, if it has moves
 * @property {number} reach how many of its moves can be played
 * @property {OpeningAnswer | null} opening
 * @property {SolveAnswer | null} solution
 * @property {ReviewAnswer | null} review
 * @property {string[]} line the moves that can be played of the solution, or of the finding on view
 * @property {Grade | null} grade of the lesson's exercise
 * @property {Call<unknown>[]} calls the most telling first
 */

/**
 * @param {State} wanted
 * @returns {Promise<View>} its state is the nearest to the wanted one that the rules allow
 */
export async function viewOf(wanted) {
  const opening = wanted.procedure ? await judgeOpening(wanted.procedure, wanted.actions) : null;
  const whole = await withTurn(afterOpening(wanted, opening?.answer ?? null));
  const { call, report, reach } = await replay(whole);
  const moment = within(reach, whole, report);

  const searched = await searches(moment, reach, opening?.answer ?? null);
  const { solution, reviewed } = searched;
  const laid = await playable(moment, searched.line);
  const state = { ...searched.state, step: Math.min(moment.step, laid.line.length) };
  const shown = laid.line.length > 0 ? along(state, laid) : state;

  const [position, verdict] = await Promise.all([describePosition(settingAt(shown, shown.ply)), explain(shown)]);
  const grade = await gradeOf(state, position.answer);
  const proof = follow(verdict?.answer, state.proof).map(({ point }) => point);
  const calls = [opening?.answer.done ? null : opening, solution, reviewed, verdict, position, call, grade?.call];
  return {
    state: { ...state, proof },
    shown: { ...shown, proof },
    position: position.answer,
    verdict: verdict?.answer ?? null,
    report,
    reach,
    opening: opening?.answer ?? null,
    solution: solution?.answer ?? null,
    review: reviewed?.answer ?? null,
    line: laid.line,
    grade,
    calls: calls.flatMap((made) => made ?? []),
  };
}

/**
 * Makes the searches that a state asks for and may have. The solver's line comes before the review's.
 * @param {State} state
 * @param {number} reach
 * @param {OpeningAnswer | null} opening
 */
async function searches(state, reach, opening) {
  const solution = state.solve && maySolve(state, opening) ? await solveAt(state, state.solve) : null;
  const reviewed = state.review && mayReview(state, opening) ? await reviewUpTo(state, reach) : null;
  const finding = reviewed && !solution ? findingLine(reviewed.answer, state) : [];
  return {
    state: {
      ...state,
      solve: solution && state.solve,
      review: reviewed && (finding.length > 0 ? state.review : "game"),
    },
    solution,
    reviewed,
    line: solution ? winningLine(solution.answer) : finding,
  };
}

/** @param {View} view */
export const inProcedure = (view) => view.opening !== null && !view.opening.done;

/**
 * @template {Choice["type"]} T
 * @param {OpeningAnswer | null} opening
 * @param {...T} types
 */
export function choiceOf(opening, ...types) {
  const choice = opening?.turn.actions.find(({ type }) => types.some((wanted) => wanted === type));
  return /** @type {Extract<Choice, {type: T}> | undefined} */ (choice);
}

/**
 * A line would break into an opening, and would change what there is to count.
 * @type {(state: State, opening: OpeningAnswer | null) => boolean}
 */
export const maySolve = (state, opening) => (!opening || opening.done) && (taskOf(state) ?? "win") === "win";

/**
 * A review would give an exercise away.
 * @type {(state: State, opening: OpeningAnswer | null) => boolean}
 */
export const mayReview = (state, opening) => state.moves.length > 0 && maySolve(state, opening) && !taskOf(state);

/** @type {(state: State, reach: number) => Promise<Call<ReviewAnswer>>} */
export const reviewUpTo = (state, reach) => review(settingAt(state, reach));

/** @type {(state: State, mode: string) => Promise<Call<SolveAnswer>>} */
export const solveAt = (state, mode) => solve(settingAt(state, state.ply), mode);

/**
 * Plays moves on the board on view. A game that parts from its opening no longer has one.
 * @param {View} view
 * @param {...string} moves
 * @returns {State}
 */
export function playedOn({ state, line, opening }, ...moves) {
  const next = played(state, ...line.slice(0, state.step), ...moves);
  const keepsOpening = opening?.moves.every((move, i) => move === next.moves[i]);
  return keepsOpening ? next : { ...next, procedure: null, actions: [] };
}

/**
 * Goes to a moment of the game on the board, staying in its line if the moment is in it.
 * @param {View} view
 * @param {number} ply
 */
export function atShownPly({ state, line }, ply) {
  return line.length > 0 && ply >= state.ply ? atStep(state, ply - state.ply) : atPly(state, ply);
}

/**
 * Makes the game begin with the stones of its opening, and keeps only the marks and the count
 * that its next action can use.
 * @param {State} state
 * @param {OpeningAnswer | null} opening
 * @returns {State}
 */
function afterOpening(state, opening) {
  if (!opening) return { ...state, marked: null, count: null };
  const { legal, message, done, moves } = opening;
  if (!legal) throw new LinkError(message);
  const agree = state.moves.slice(0, moves.length).every((move, i) => move === moves[i]);
  if (!agree || (!done && state.moves.length > moves.length))
    throw new LinkError("its moves are not those of its opening");
  const free = state.marked?.filter((point) => !moves.includes(point));
  const { min = 1, max = 0 } = choiceOf(opening, "declare") ?? {};
  return {
    ...state,
    ...(state.moves.length < moves.length && { moves, ply: moves.length }),
    marked: (choiceOf(opening, "offer", "add") && free) ?? null,
    count: state.count !== null && state.count >= min && state.count <= max ? state.count : null,
  };
}

/**
 * Settles whose turn it is among set-up stones that do not say.
 * @param {State} state
 * @returns {Promise<State>}
 */
async function withTurn(state) {
  if (!state.setup || state.setup.to_move) return state;
  const { answer } = await describePosition({ position: state.setup, ...optionsOf(state) });
  return { ...state, setup: { ...state.setup, to_move: answer.to_move ?? "black" } };
}

/**
 * Where the moment lies beyond the last playable move, shows the move that stopped the game.
 * @param {number} reach
 * @param {State} state
 * @param {Replay | null} report
 * @returns {State}
 */
function within(reach, state, report) {
  const stopped = { ...state, ply: reach, solve: null, review: state.review && "game" };
  if (reach === report?.decided_at && state.ply >= reach) return { ...stopped, move: null };
  return state.ply > reach ? { ...stopped, move: state.moves[reach] ?? null } : state;
}

/** @param {State} state */
function explain(state) {
  if (state.move) return judgeMove(settingAt(state, state.ply), state.move);
  const last = lastMove(state);
  return last ? judgeMove(settingAt(state, state.ply - 1), last) : null;
}
