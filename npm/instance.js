// One running copy of the WebAssembly module, and the little of WASI that Go's runtime asks of it.

/**
 * What cmd/renju-wasm exports.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {() => number} requestAddress
 * @property {() => number} requestCapacity
 * @property {() => number} replyAddress
 * @property {(route: number, length: number) => number} answer
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const [SUCCESS, BAD_FILE] = [0, 8];

export class Instance {
  /** @type {Exports} */
  #exports;
  // Views of the module's memory. They empty when it grows.
  #request = new Uint8Array();
  #reply = new Uint32Array();

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    const imports = { wasi_snapshot_preview1: wasi(module, () => this.#exports.memory.buffer) };
    this.#exports = /** @type {Exports} */ (/** @type {unknown} */ (new WebAssembly.Instance(module, imports).exports));
    this.#exports._initialize();
    this.#view();
  }

  /**
   * Sends a request, and returns whether the reply is an answer, and not a problem.
   * @param {number} route
   * @param {string} body What does not fit is left off, and the module refuses the rest as too long.
   */
  send(route, body) {
    const ok = this.#exports.answer(route, encoder.encodeInto(body, this.#request).written);
    if (this.#request.length === 0) this.#view();
    return ok !== 0;
  }

  /** Returns the reply to the last request. */
  reply() {
    const length = this.#reply[1];
    return length ? decoder.decode(new Uint8Array(this.#reply.buffer, this.#reply[0], length)) : "";
  }

  #view() {
    const { memory, requestAddress, requestCapacity, replyAddress } = this.#exports;
    const [request, capacity, reply] = [requestAddress(), requestCapacity(), replyAddress()];
    this.#request = new Uint8Array(memory.buffer, request, capacity);
    this.#reply = new Uint32Array(memory.buffer, reply, 2);
  }
}

/**
 * Returns a system with a clock and chance, but no arguments, variables or files.
 * @param {WebAssembly.Module} module
 * @param {() => ArrayBuffer} memory
 * @returns {WebAssembly.ModuleImports}
 */
function wasi(module, memory) {
  /** @type {(count: number, size: number) => number} */
  const none = (count, size) => {
    for (const address of [count, size]) new DataView(memory()).setUint32(address, 0, true);
    return SUCCESS;
  };
  return {
    ...Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => BAD_FILE])),
    args_sizes_get: none,
    environ_sizes_get: none,
    sched_yield: () => SUCCESS,
    /** @type {(events: number, results: number, count: number, happened: number) => number} */
    poll_oneoff: (_events, _results, _count, happened) => none(happened, happened),
    /** @type {(clock: number, precision: bigint, time: number) => number} */
    clock_time_get: (_clock, _precision, time) => {
      new DataView(memory()).setBigUint64(time, BigInt(Math.round((performance.now() + 1) * 1e6)), true);
      return SUCCESS;
    },
    /** @type {(address: number, length: number) => number} */
    random_get: (address, length) => {
      crypto.getRandomValues(new Uint8Array(memory(), address, length));
      return SUCCESS;
    },
    /** @type {(status: number) => never} */
    proc_exit: (status) => {
      throw new Error(`the module stopped with status ${status}`);
    },
  };
}
