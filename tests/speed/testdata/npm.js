// Reads a board a line, and prints the nanoseconds that each kind of call takes in its quickest pass.
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { load } from "renjud";

const renju = await load();
const boards = readFileSync(0, "utf8").split("\n");
const url = `${process.argv[2]}/v1/move`;
const fork = { position: { moves: "f8a1g8b1h6a2h7b3" }, move: "h8" };

async function time(calls, pass) {
  let best = Infinity;
  for (let round = 0; round < 20; round++) {
    const start = performance.now();
    await pass(calls);
    best = Math.min(best, performance.now() - start);
  }
  return (best * 1e6) / calls;
}

const oneByOne = (call) => async (calls) => {
  for (let i = 0; i < calls; i++) await call();
};
const post = () => new Promise((answered) => request(url, { method: "POST" }, answered).end(JSON.stringify(fork)));

console.log(
  JSON.stringify({
    Forbidden: await time(boards.length, () => {
      for (const board of boards) renju.forbidden(board);
    }),
    Move: await time(2000, (calls) => {
      for (let i = 0; i < calls; i++) renju.move(fork);
    }),
    Fetch: await time(
      200,
      oneByOne(async () => (await fetch(url, { method: "POST", body: JSON.stringify(fork) })).json()),
    ),
    HTTP: await time(
      200,
      oneByOne(async () => json(await post())),
    ),
  }),
);
