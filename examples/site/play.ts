// Two scripted players play a whole Taraguchi-10 game: npm run play -- URL LANGUAGE

import { type Action, type Choice, type Player, Table } from "./table.js";

const stones = ["h8", "i9", "h7", "k9"];
const offers = ["f8", "f7", "g7", "g6", "h6", "i6", "i7", "j7", "j8", "h9"];

/** Stands in for a player's click. A site would draw the choices instead. */
function decide(choices: Choice[], placed: number): Action {
  const choice = choices.find(({ type }) => type === "offer") ?? choices[0];
  switch (choice?.type) {
    case "move":
      return { type: "move", point: stones[placed] ?? "h6" };
    case "swap":
      return { type: "swap", swap: placed === 3 };
    case "declare":
      return { type: "declare", count: choice.min };
    case "offer":
    case "add":
      return { type: choice.type, points: offers.slice(0, choice.count) };
    case "choose":
      return { type: "choose", point: choice.points[0] ?? "" };
    case undefined:
      throw new Error("there is nothing to decide");
  }
}

const table = new Table(process.argv[2] ?? "http://127.0.0.1:8080", {
  options: { on_forbidden: "reject", draw_after: 200, language: process.argv[3] ?? "en" },
  procedure: "taraguchi-10",
  actions: [],
});

let state = await table.open();
while (!state.done) {
  const action = { ...decide(state.turn.actions, state.moves.length), player: state.turn.player };
  state = await table.open(action);
  if (!state.legal) throw new Error(state.message);
  console.log(JSON.stringify(action));
}
console.log(`${state.opening?.name}: ${state.moves.join(" ")}. The ${state.black_player} player has Black.`);

let player: Player = state.turn.player;
for (const move of "a1 g7 a3 g6 a5 g8 f7 a7 i7 a9 j7".split(" ")) {
  const verdict = await table.move(player, move);
  const marks = verdict.forbidden?.map(({ point }) => point).join(" ");
  console.log(verdict.message, marks ? `Forbidden: ${marks}.` : "");
  if (verdict.status !== "ongoing") {
    console.log(`Result: ${verdict.status} (${verdict.end}).`);
    break;
  }
  const line = await table.hint();
  if (line) console.log(`${verdict.to_move === "black" ? "Black" : "White"} could force a win: ${line.join(" ")}.`);
  if (verdict.applied) player = player === "first" ? "second" : "first";
}
