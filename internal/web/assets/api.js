// Calls to the server, which makes every judgement that the page shows.

/** @import {Action, GameFile, Opening, Position, Solution, Verdict} from "./types.js" */

/**
 * @template T
 * @typedef {{route: string, request: object, answer: T}} Call
 */

/** A call that got no answer, or an error for one. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if the server was not reached
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

const PATIENCE_MS = 60_000;
const MOST_REMEMBERED = 1000;

/**
 * @param {string} route relative, so that the page works behind a path prefix
 * @param {string | Blob} body
 * @returns {Promise<any>}
 */
async function post(route, body) {
  const type = typeof body === "string" ? "application/json" : "application/octet-stream";
  const options = { method: "POST", body, headers: { "Content-Type": type }, signal: AbortSignal.timeout(PATIENCE_MS) };
  const response = await fetch(route, options).catch(() => {
    throw new ApiError("The server did not answer. Check that renjud is running, and try again.", 0);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  const detail = answer?.detail ?? "its answer cannot be read";
  throw new ApiError(
    response.status === 422 ? detail : `The server said ${response.status}: ${detail}`,
    response.status,
  );
}

/** @type {Map<string, unknown>} */
const remembered = new Map();

/**
 * An answer depends on its request alone, so none is asked for twice.
 * @param {string} route
 * @param {object} request
 * @returns {Promise<Call<any>>}
 */
async function ask(route, request) {
  const body = JSON.stringify(request);
  const answer = remembered.get(route + body) ?? (await post(route, body));
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(route + body, answer);
  return { route, request, answer };
}

/** @type {(setting: object, move: string) => Promise<Call<Verdict>>} */
export const judgeMove = (setting, move) => ask("v1/move", { ...setting, move, include: ["proof"] });

/** @type {(setting: object) => Promise<Call<Position>>} */
export const describePosition = (setting) => ask("v1/position", setting);

/** @type {(request: object) => Promise<Call<GameFile>>} */
export const judgeRecord = (request) => ask("v1/game", request);

/** @type {(procedure: string, actions: Action[]) => Promise<Call<Opening>>} */
export const judgeOpening = (procedure, actions) => ask("v1/opening", { procedure, actions });

/**
 * The file goes as bytes, since only the server knows its encoding.
 * @type {(file: Blob, options: Record<string, string>) => Promise<GameFile>}
 */
export const judgeFile = (file, options) => post(`v1/game?${new URLSearchParams(options)}`, file);

/**
 * A search that ran out of time may do better next time, so it is not remembered.
 * @param {object} request
 * @returns {Promise<Call<Solution>>}
 */
export async function solve(request) {
  return { route: "v1/solve", request, answer: await post("v1/solve", JSON.stringify(request)) };
}
