// Calls to the server, which makes every judgement that the page shows.
// Routes are relative, so that the page works behind a path prefix.

/** @import {Action, GameFile, Opening, Position, Solution, Verdict} from "./types.js" */

/**
 * @template T
 * @typedef {{route: string, request: object, answer: T}} Call
 */

const PATIENCE_MS = 60_000;
const RETRY_SECONDS = 2;
const MOST_REMEMBERED = 1000;
/** With these statuses, the same request would fail again. */
const REFUSALS = [400, 413, 422];

/** A call that got no answer, or an error for one. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {Response} [response]
   */
  constructor(message, response) {
    super(message);
    /** Whether the fault is the server's, so that the call may succeed later. */
    this.mayPass = !REFUSALS.includes(response?.status ?? 0);
    this.retryAfterMs = 1000 * (Number(response?.headers.get("Retry-After")) || RETRY_SECONDS);
  }
}

/**
 * @template T
 * @param {string} route
 * @param {RequestInit} options
 * @param {(response: Response) => Promise<T>} read
 */
async function send(route, options, read) {
  const response = await fetch(route, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
    throw new ApiError("The server did not answer. Check that renjud is running.");
  });
  const answer = response.ok ? await read(response).catch(() => null) : null;
  if (answer) return answer;
  const detail = (await response.json().catch(() => null))?.detail ?? "its answer cannot be read";
  throw new ApiError(response.status === 422 ? detail : `The server said ${response.status}: ${detail}`, response);
}

/** @type {(response: Response) => Promise<any>} */
const asJSON = (response) => response.json();

/** @param {string | Blob} body */
function posting(body) {
  const type = typeof body === "string" ? "application/json" : "application/octet-stream";
  return { method: "POST", body, headers: { "Content-Type": type } };
}

/** @param {string} route */
export const get = (route) => send(route, {}, asJSON);

/** @type {Map<string, any>} */
const remembered = new Map();

/**
 * An answer depends on its request alone, so none is asked for twice.
 * @param {string} route
 * @param {object} request
 * @returns {Promise<Call<any>>}
 */
async function ask(route, request) {
  const body = JSON.stringify(request);
  const answer = remembered.get(route + body) ?? (await send(route, posting(body), asJSON));
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(route + body, answer);
  return { route, request, answer };
}

/** @param {Call<unknown>} call will be made again when it is next needed */
export function forget({ route, request }) {
  remembered.delete(route + JSON.stringify(request));
}

/** @type {(setting: object, move: string) => Promise<Call<Verdict>>} */
export const judgeMove = (setting, move) => ask("v1/move", { ...setting, move, include: ["proof"] });

/** @type {(requests: object[]) => Promise<Call<{results: Verdict[]}>>} */
export const judgeBatch = (requests) => ask("v1/batch", { requests });

/** @type {(setting: object) => Promise<Call<Position>>} */
export const describePosition = (setting) => ask("v1/position", setting);

/** @type {(request: object) => Promise<Call<GameFile>>} */
export const judgeRecord = (request) => ask("v1/game", request);

/** @type {(procedure: string, actions: Action[]) => Promise<Call<Opening>>} */
export const judgeOpening = (procedure, actions) => ask("v1/opening", { procedure, actions });

/** @type {(setting: object, mode: string, move?: string) => Promise<Call<Solution>>} */
export const solve = (setting, mode, move) => ask("v1/solve", { ...setting, mode, ...(move && { move }) });

/** @type {(request: object) => Promise<File>} */
export const convert = (request) =>
  send("v1/convert", posting(JSON.stringify(request)), async (response) => {
    const name = response.headers.get("Content-Disposition")?.match(/filename="?([^";]+)/)?.[1];
    return new File([await response.blob()], name ?? "game");
  });

/**
 * The file goes as bytes, since only the server knows its encoding.
 * @type {(file: Blob, options: Record<string, string>) => Promise<GameFile>}
 */
export const judgeFile = (file, options) => send(`v1/game?${new URLSearchParams(options)}`, posting(file), asJSON);
