// Leads through the lessons.

import { button, byId, fill, html } from "./dom.js";
import { exercise } from "./exercises.js";
import { findLesson, lessonScene, lessons } from "./lessons.js";
import { BLANK } from "./scene.js";
import { onView, open } from "./session.js";

/** @import {View} from "./survey.js" */

const contents = byId("contents", HTMLSelectElement);

export function startTour() {
  for (const [i, { id, title }] of lessons.entries()) contents.add(new Option(`${i + 1}. ${title}`, id));
  contents.addEventListener("change", () => goTo(contents.selectedIndex));
  byId("start-tour").addEventListener("click", async () => {
    await goTo(0);
    byId("lesson").focus({ preventScroll: true });
  });
  onView(show);
}

/** @param {number} index past either end, the tour is over */
async function goTo(index) {
  const lesson = lessons[index];
  const view = await open(lesson ? lessonScene(lesson.id) : BLANK);
  if (view) byId(lesson ? "tour" : "status").scrollIntoView({ block: "nearest" });
}

/** @param {View} view */
function show(view) {
  const lesson = findLesson(view.scene.lesson);
  byId("welcome").hidden = lesson !== undefined;
  byId("tour").hidden = lesson === undefined;
  document.body.classList.remove("quiz");
  if (!lesson) return;
  const index = lessons.indexOf(lesson);
  contents.selectedIndex = index;
  fill(
    byId("lesson"),
    ...lesson.text.map((paragraph) => html("p", {}, paragraph)),
    ...exercise(lesson, view),
    html(
      "div",
      { class: "row spread" },
      button("previous", { disabled: index === 0, click: () => goTo(index - 1) }, "Back"),
      button("restart", { class: "quiet", click: () => goTo(index) }, "Reset"),
      button(
        "next",
        { class: "primary", click: () => goTo(index + 1) },
        index + 1 < lessons.length ? "Next" : "Finish",
      ),
    ),
  );
}
