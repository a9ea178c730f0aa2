// The lessons of the tour, which are kept as data so that tests can check what they claim.

import { getList } from "../api.js";
import { LinkError, readLink } from "../state/link.js";
import { nextGameUnder } from "../state/state.js";

/** @import {State} from "../state/state.js" */

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {string} title
 * @property {string[]} text paragraphs
 * @property {string} link the state that it opens with
 * @property {"fours" | "threes" | "win"} [task] what to count for Black, or that Black must win
 */

/** @type {Lesson[]} */
export let lessons = [];

export async function loadLessons() {
  if (lessons.length === 0) lessons = await getList("assets/tour/lessons.json");
}

/** @param {string | null} id */
export const findLesson = (id) => lessons.find((lesson) => lesson.id === id);

/** @param {State} state */
export const taskOf = (state) => findLesson(state.lesson)?.task;

/** @param {State} state */
export const onwardLabel = (state) => (state.lesson === lessons.at(-1)?.id ? "Finish" : "Next");

/**
 * @param {string} id
 * @param {State} before has the user's options, which the lesson keeps for afterwards
 * @returns {State}
 */
export function lessonState(id, before) {
  const lesson = findLesson(id);
  if (!lesson) throw new LinkError("the tour has no such lesson");
  const { state } = readLink(lesson.link);
  const { ownRules, onForbidden } = nextGameUnder(before, state.rules);
  return { ...state, ownRules, onForbidden, lesson: id };
}
