import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

void [crypto, performance, fetch, Response]; // Node defines these on first use
const globals = Reflect.ownKeys(globalThis);
const { load, RenjuError } = await import("renjud");
const renju = await load();
const fork = { position: { moves: "f8a1g8b1h6a2h7b3" }, move: "h8" };

test("it puts nothing on the global object", () => {
  renju.move(fork);
  assert.deepEqual(Reflect.ownKeys(globalThis), globals);
});

test("it loads from a module, a path, a file's URL or bytes", async () => {
  const path = "node_modules/renjud/renju.wasm";
  const bytes = readFileSync(path);
  for (const wasm of [new WebAssembly.Module(bytes), path, resolve(path), pathToFileURL(path), bytes]) {
    assert.equal((await load(wasm)).move(fork).reason, "double_three");
  }
});

test("a file that cannot be loaded is named, with what to pass", async () => {
  await assert.rejects(load("/_next/static/media/renju.wasm"), /from \/_next\S+ .*ENOENT.*Next.js, its path/s);
  await assert.rejects(load("package.json"), /from package.json: CompileError.*Vite/s);
});

test("a bad request throws, and the next call works", () => {
  const loop = {};
  loop.position = loop;
  for (const [code, call] of [
    ["bad_json", () => renju.move()],
    ["bad_json", () => renju.move(loop)],
    ["bad_json", () => renju.solve({ max_nodes: 1n })],
    ["bad_json", () => renju.move({ position: JSON.parse("[".repeat(2000) + "]".repeat(2000)) })],
    ["invalid_value", () => renju.move({ position: fork.position })],
    ["bad_point", () => renju.move({ ...fork, move: "here" })],
    ["too_large", () => renju.move({ ...fork, move: "五".repeat(30_000) })],
    ["too_large", () => renju.forbidden("😀".repeat(1 << 20))],
    ["bad_board", () => renju.forbidden("")],
    ["bad_board", () => renju.forbidden(".".repeat(224))],
    ["bad_board", () => renju.forbidden(null)],
  ]) {
    assert.throws(call, (error) => error instanceof RenjuError && error.problem.code === code, `${call}`);
    assert.equal(renju.move(fork).reason, "double_three");
  }
});

test("a call that runs out of stack spoils no other", () => {
  const codes = new Set();
  (function descend() {
    try {
      descend();
    } catch {
      try {
        renju.move(fork);
      } catch (error) {
        codes.add(error.problem?.code);
        throw error;
      }
    }
  })();
  assert.ok(codes.has("internal"));
  assert.equal(renju.move(fork).reason, "double_three");
});

test("memory stays level over a million calls", async (t) => {
  const { Instance } = WebAssembly;
  let memory;
  t.mock.method(WebAssembly, "Instance", function spy(...args) {
    const instance = new Instance(...args);
    memory = instance.exports.memory;
    return instance;
  });
  const watched = await load(readFileSync("node_modules/renjud/renju.wasm"));
  const board = `${".".repeat(110)}xx${".".repeat(15)}x${".".repeat(14)}x${".".repeat(82)}`;
  const sizes = [];
  for (let round = 0; round < 10; round++) {
    for (let i = 0; i < 100_000; i++) {
      if (i % 100 === 0) assert.throws(() => watched.move({}));
      else if (i % 5 === 0) watched.move(fork);
      else watched.forbidden(board);
    }
    sizes.push(memory.buffer.byteLength);
  }
  assert.ok(sizes.at(-1) <= sizes[1] + (4 << 20), `${sizes}`);
});
