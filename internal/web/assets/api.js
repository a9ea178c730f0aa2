// Calls to the server, which makes every judgement that the page shows.
// Routes are relative, so that the page works behind a path prefix.

/** @import {Action, BatchAnswer, ConvertRequest, GameAnswer, OpeningAnswer, PositionAnswer, Problem, ReviewAnswer, SolveAnswer, Verdict} from "api" */

/**
 * @template T
 * @typedef {{route: string, request: object, answer: T}} Call
 */

const TIMEOUT_MS = 60_000;
const RETRY_SECONDS = 2;
const MOST_REMEMBERED = 1000;
/** With these statuses, the same request would fail again. */
const REFUSALS = [400, 413, 422];

/** Fields that each route's answer has. One without them comes from something else, such as a proxy. */
const FIELDS = {
  /** @type {(keyof Verdict)[]} */
  "v1/move": ["move", "applied", "status", "fives"],
  /** @type {(keyof BatchAnswer)[]} */
  "v1/batch": ["results"],
  /** @type {(keyof PositionAnswer)[]} */
  "v1/position": ["status", "board", "forbidden", "shapes"],
  /** @type {(keyof GameAnswer)[]} */
  "v1/game": ["format", "games"],
  /** @type {(keyof OpeningAnswer)[]} */
  "v1/opening": ["legal", "moves", "turn"],
  /** @type {(keyof SolveAnswer)[]} */
  "v1/solve": ["result", "mode"],
  /** @type {(keyof ReviewAnswer)[]} */
  "v1/review": ["plies"],
};

/** @typedef {keyof typeof FIELDS} Route */

/** A call that got no answer, or an error for one. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {Response} [response]
   * @param {Problem | null} [problem]
   */
  constructor(message, response, problem) {
    super(message);
    this.problem = problem;
    /** Whether the fault is the server's, so that the call may succeed later. */
    this.mayPass = !REFUSALS.includes(response?.status ?? 0);
    this.retryAfterMs = 1000 * (Number(response?.headers.get("Retry-After")) || RETRY_SECONDS);
  }
}

/**
 * Whether an error means that the request itself is at fault.
 * @param {unknown} error
 * @returns {error is ApiError}
 */
export const isRefusal = (error) => error instanceof ApiError && !error.mayPass;

/**
 * @template T
 * @param {string} address
 * @param {RequestInit} options
 * @param {(response: Response) => Promise<T | null>} read gives null, or fails, for an answer of the wrong shape
 */
async function send(address, options, read) {
  const response = await fetch(address, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => {
    throw new ApiError("The server did not answer. Check that renjud is running.");
  });
  const answer = response.ok ? await read(response).catch(() => null) : null;
  if (answer) return answer;
  /** @type {Problem | null} */
  const problem = await response.json().catch(() => null);
  const detail = problem?.detail ?? "its answer cannot be read";
  const message = response.status === 422 ? detail : `The server said ${response.status}: ${detail}`;
  throw new ApiError(message, response, problem);
}

/** @type {(fields: string[]) => (response: Response) => Promise<any>} */
const jsonWith = (fields) => async (response) => {
  const answer = await response.json();
  return fields.every((field) => field in answer) ? answer : null;
};

/** @param {string | Blob} body */
function posting(body) {
  const type = typeof body === "string" ? "application/json" : "application/octet-stream";
  return { method: "POST", body, headers: { "Content-Type": type } };
}

/** @param {string} address of a JSON array that is not empty */
export const getList = (address) => send(address, {}, jsonWith(["0"]));

/** @type {Map<string, any>} */
const remembered = new Map();

/**
 * An answer depends on its request alone, so none is asked for twice.
 * @param {Route} route
 * @param {object} request
 * @returns {Promise<Call<any>>}
 */
async function ask(route, request) {
  const body = JSON.stringify(request);
  const answer = remembered.get(route + body) ?? (await send(route, posting(body), jsonWith(FIELDS[route])));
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

/** @type {(requests: object[]) => Promise<Call<BatchAnswer>>} */
export const judgeBatch = (requests) => ask("v1/batch", { requests });

/** @type {(setting: object) => Promise<Call<PositionAnswer>>} */
export const describePosition = (setting) => ask("v1/position", setting);

/** @type {(request: object) => Promise<Call<GameAnswer>>} */
export const judgeRecord = (request) => ask("v1/game", request);

/** @type {(procedure: string, actions: Action[]) => Promise<Call<OpeningAnswer>>} */
export const judgeOpening = (procedure, actions) => ask("v1/opening", { procedure, actions });

/** @type {(setting: object, mode: string, move?: string) => Promise<Call<SolveAnswer>>} */
export const solve = (setting, mode, move) => ask("v1/solve", { ...setting, mode, ...(move && { move }) });

/** @type {(setting: object) => Promise<Call<ReviewAnswer>>} */
export const review = (setting) => ask("v1/review", setting);

/** @type {(request: Partial<Record<keyof ConvertRequest, unknown>>) => Promise<{file: File, dropped: string[]}>} */
export const convert = (request) =>
  send("v1/convert", posting(JSON.stringify(request)), async (response) => {
    const name = response.headers.get("Content-Disposition")?.match(/filename="?([^";]+)/)?.[1];
    const dropped = response.headers.get("Renjud-Dropped")?.split(/, */) ?? [];
    return name ? { file: new File([await response.blob()], name), dropped } : null;
  });

/**
 * The file goes as bytes, since only the server knows its encoding.
 * @type {(file: Blob, options: Record<string, string>) => Promise<GameAnswer>}
 */
export const judgeFile = (file, options) =>
  send(`v1/game?${new URLSearchParams(options)}`, posting(file), jsonWith(FIELDS["v1/game"]));
