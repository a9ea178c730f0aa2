// Leads through the lessons.

import { button, byId, fill, html } from "../dom.js";
import { showCard } from "../scroll.js";
import { currentState, onView, open } from "../state/queue.js";
import { nextGame } from "../state/state.js";
import { findLesson, lessonState, lessons, loadLessons, onwardLabel } from "./lessons.js";

/** @import {View} from "../state/view.js" */

const contents = byId("contents", HTMLSelectElement);

export function startTour() {
  contents.addEventListener("change", () => goTo(contents.selectedIndex));
  byId("start-tour").addEventListener("click", async () => {
    await goTo(0);
    byId("lesson").focus({ preventScroll: true });
  });
  onView((view, cause) => {
    show(view);
    if (view.state.lesson && (cause === "open" || cause === "link")) showCard(byId("tour"));
  });
}

/** @param {number} index past either end, the tour is over */
function goTo(index) {
  return open(async () => {
    await loadLessons();
    const lesson = lessons[index];
    return lesson ? lessonState(lesson.id, currentState()) : nextGame(currentState());
  });
}

/** @param {View} view */
function show(view) {
  if (contents.length === 0)
    contents.append(...lessons.map(({ id, title }, i) => new Option(`${i + 1}. ${title}`, id)));
  const lesson = findLesson(view.state.lesson);
  byId("welcome").hidden = lesson !== undefined;
  byId("tour").hidden = lesson === undefined;
  if (!lesson) return;
  const index = lessons.indexOf(lesson);
  contents.selectedIndex = index;
  fill(byId("lesson-text"), ...lesson.text.map((paragraph) => html("p", {}, paragraph)));
  fill(
    byId("lesson-steps"),
    button("previous", { disabled: index === 0, click: () => goTo(index - 1) }, "Back"),
    button("restart", { class: "quiet", click: () => goTo(index) }, "Reset"),
    button("next", { class: "primary", click: () => goTo(index + 1) }, onwardLabel(view.state)),
  );
}
