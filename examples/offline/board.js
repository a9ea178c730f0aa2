// A board for two players, which marks Black's forbidden points. The referee runs in the page.
import { load } from "renjud";

const renju = await load();
const solver = new Worker(new URL("./solver.js", import.meta.url), { type: "module" });
const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {string[]} */
const moves = [];

const cells = Array.from({ length: 225 }, (_, place) => {
  const cell = element("board").appendChild(document.createElement("button"));
  cell.title = `${"abcdefghijklmno"[place % 15]}${15 - Math.floor(place / 15)}`;
  cell.onclick = () => play(cell.title);
  return cell;
});

/** @param {string} move */
function play(move) {
  const verdict = renju.move({ position: { moves }, move, on_forbidden: "reject" });
  if (verdict.applied) moves.push(move);
  draw(verdict.message);
}

/** @param {string} message */
function draw(message) {
  const { board, status } = renju.position({ position: { moves } });
  const stones = board.join("");
  const marks = status === "ongoing" ? renju.forbidden(stones) : "";
  for (const [place, cell] of cells.entries()) {
    cell.dataset.stone = stones[place];
    cell.textContent = marks.charAt(place).replace(".", "");
  }
  element("message").textContent = message;
}

element("undo").onclick = () => draw(moves.pop() ? "Taken back." : "Black to move.");
element("solve").onclick = () => solver.postMessage(moves);
solver.onmessage = ({ data }) => {
  if (`${data.moves}` === `${moves}`) draw(data.message);
};
draw("Black to move.");
