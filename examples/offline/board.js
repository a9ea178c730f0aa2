// A board for two players, which marks Black's forbidden points. The referee runs in the page.

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

const renju = await import("renjud")
  .then(({ load }) => load())
  .catch((error) => {
    element("message").textContent = `The referee did not load: ${error.message}`;
    throw error;
  });
const solver = new Worker(new URL("./solver.js", import.meta.url), { type: "module" });

/** @type {string[]} */
const moves = [];

const cells = Array.from({ length: 225 }, (_, place) => {
  const cell = element("board").appendChild(document.createElement("button"));
  const [column, row] = ["abcdefghijklmno".charAt(place % 15), `${15 - Math.floor(place / 15)}`];
  cell.title = column + row;
  if (column === "a") cell.dataset.row = row;
  if (row === "1") cell.dataset.column = column;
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
solver.onmessage = (/** @type {MessageEvent<{moves: string[], message: string}>} */ { data }) => {
  if (`${data.moves}` === `${moves}`) draw(data.message);
};
solver.onerror = () => draw("The solver did not load.");
draw("Black to move.");
