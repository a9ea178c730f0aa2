// The lessons of the tour, which are kept as data so that tests can check what they claim.

import { get } from "./api.js";
import { LinkError, readLink } from "./link.js";
import { nextGameUnder } from "./scene.js";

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
export let lessons = [];

export async function loadLessons() {
  if (lessons.length === 0) lessons = await get("assets/lessons.json");
}

/** @param {string | null} id */
export const findLesson = (id) => lessons.find((lesson) => lesson.id === id);

/** @param {Scene} scene */
export const taskOf = (scene) => findLesson(scene.lesson)?.task;

/**
 * @param {string} id
 * @param {Scene} before has the user's options, which the lesson keeps for afterwards
 * @returns {Scene}
 */
export function lessonScene(id, before) {
  const lesson = findLesson(id);
  if (!lesson) throw new LinkError("the tour has no such lesson");
  const { scene } = readLink(lesson.link);
  const { ownRules, onForbidden } = nextGameUnder(before, scene.rules);
  return { ...scene, ownRules, onForbidden, lesson: id };
}
