// The lessons of the tour, which are kept as data so that tests can check what they claim.

import { LinkError, readLink } from "./link.js";

/** @import {Scene} from "./scene.js" */

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {string} title
 * @property {string[]} text paragraphs
 * @property {string} link the scene that it opens with
 * @property {"fours" | "threes" | "win"} [task] what to count for Black, or that Black must win
 */

/** @type {Lesson[]} */
export const lessons = [];

export async function loadLessons() {
  const response = await fetch(new URL("lessons.json", import.meta.url));
  if (!response.ok) throw new Error(`The tour could not be loaded: the server said ${response.status}.`);
  lessons.push(...(await response.json()));
}

/** @param {string | null} id */
export const findLesson = (id) => lessons.find((lesson) => lesson.id === id);

/**
 * @param {string} id
 * @returns {Scene}
 */
export function lessonScene(id) {
  const lesson = findLesson(id);
  if (!lesson) throw new LinkError("the tour has no such lesson");
  return { ...readLink(lesson.link).scene, lesson: id };
}
