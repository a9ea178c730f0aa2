import { compile } from "./compile.js";
import { Instance } from "./instance.js";

/** @typedef {import("./api.js").components["schemas"]} Schemas Every type of the API, by its name in the reference. */

/**
 * The referee. Each method but the last takes and returns the objects of the route that it is named after.
 * A bad request throws a {@link RenjuError}.
 * @typedef {object} Renju
 * @property {(request: Schemas["MoveRequest"]) => Schemas["Verdict"]} move
 * @property {(request: Schemas["PositionRequest"]) => Schemas["PositionAnswer"]} position
 * @property {(request: Schemas["OpeningRequest"]) => Schemas["OpeningAnswer"]} opening
 * @property {(request: Schemas["SolveRequest"]) => Schemas["SolveAnswer"]} solve
 * @property {(request: Schemas["SolveMovesRequest"]) => Schemas["SolveMovesAnswer"]} solveMoves
 * @property {(request: Schemas["ReviewRequest"]) => Schemas["ReviewAnswer"]} review
 * @property {(board: string) => string} forbidden Takes 225 of `.xo`, top row first, and returns 225 marks:
 *   `3`, `4` or `6` where Black may not play, and `.` elsewhere.
 */

/** There was nothing to judge. An illegal move is an answer, and throws nothing. */
export class RenjuError extends Error {
  /**
   * @param {Schemas["Problem"]} problem
   * @param {{ cause?: unknown }} [options]
   */
  constructor(problem, options) {
    super(problem.detail, options);
    this.name = "RenjuError";
    /** What the API would have answered. */
    this.problem = problem;
  }
}

// In the order of the list in cmd/renju-wasm.
const [MOVE, POSITION, OPENING, SOLVE, SOLVE_MOVES, REVIEW, FORBIDDEN] = [0, 1, 2, 3, 4, 5, 6];

const NO_MARKS = ".".repeat(225);

/**
 * Starts a referee, with memory of its own.
 * @param {string | URL | Uint8Array | ArrayBuffer | WebAssembly.Module} [wasm] renju.wasm, if it is not beside this file:
 *   its address, its bytes, the compiled module, or in Node its path.
 * @returns {Promise<Renju>}
 */
export async function load(wasm) {
  const module = await compile(wasm);
  /** @type {Instance | undefined} */
  let instance = new Instance(module);

  /** @type {(route: number, body: string) => string} */
  function ask(route, body) {
    let ok;
    try {
      instance ??= new Instance(module);
      ok = instance.send(route, body);
    } catch (cause) {
      instance = undefined; // it stopped halfway, for want of stack or memory, so the next call starts another
      throw new RenjuError(
        { status: 500, title: "Internal Server Error", code: "internal", detail: `${cause}` },
        { cause },
      );
    }
    if (!ok) throw new RenjuError(JSON.parse(instance.reply()));
    return instance.reply();
  }

  /** @param {number} route */
  const inJSON = (route) => (/** @type {unknown} */ request) => JSON.parse(ask(route, stringify(request)));
  return {
    move: inJSON(MOVE),
    position: inJSON(POSITION),
    opening: inJSON(OPENING),
    solve: inJSON(SOLVE),
    solveMoves: inJSON(SOLVE_MOVES),
    review: inJSON(REVIEW),
    forbidden(board) {
      if (typeof board === "string") return ask(FORBIDDEN, board) || NO_MARKS;
      const detail = "a board is a string: give 225 of . x o, top row first";
      throw new RenjuError({ status: 422, title: "Unprocessable Entity", code: "bad_board", detail });
    },
  };
}

/** @param {unknown} request */
function stringify(request) {
  try {
    return JSON.stringify(request) ?? "";
  } catch (cause) {
    const detail = `the request cannot be written as JSON: ${cause}`;
    throw new RenjuError({ status: 400, title: "Bad Request", code: "bad_json", detail }, { cause });
  }
}
