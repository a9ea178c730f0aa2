// Reads the API's lists of shapes.

/** @import {Allowed, Blocked, Shapes} from "api" */

/**
 * Any shape, in one form.
 * @typedef {object} Shape
 * @property {"five" | "overline" | "four" | "three" | "false-three"} kind
 * @property {string} name
 * @property {string[]} stones
 * @property {string[]} [completions]
 * @property {string[]} [extensions]
 * @property {Blocked[]} [blocked]
 * @property {Allowed[]} [allowed]
 */

/**
 * @param {Shapes} shapes
 * @returns {Shape[]} the strongest first
 */
export function listShapes(shapes) {
  /** @type {(kind: Shape["kind"], name: string, shape: {stones: string[]}) => Shape} */
  const named = (kind, name, shape) => ({ ...shape, kind, name });
  return [
    ...shapes.fives.map((five) => named("five", "Five", five)),
    ...shapes.overlines.map((overline) => named("overline", "Overline", overline)),
    ...shapes.fours.map((four) => named("four", four.open ? "Open four" : "Four", four)),
    ...shapes.threes.map((three) => named("three", "Three", three)),
    ...shapes.false_threes.map((three) => named("false-three", "False three", three)),
  ];
}

/**
 * Walks down a proof, as far as it has the points.
 * @param {Shapes | null | undefined} shapes
 * @param {string[]} points
 * @returns {Allowed[]}
 */
export function follow(shapes, [point, ...rest]) {
  const extension = (shapes ? listShapes(shapes) : [])
    .flatMap(({ blocked = [], allowed = [] }) => [...blocked, ...allowed])
    .find((candidate) => candidate.point === point && candidate.proof);
  return extension ? [extension, ...follow(extension.proof, rest)] : [];
}
