// Uses the playground in Firefox. Usage: node firefox.js FIREFOX URL
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";

const [executablePath, root] = process.argv.slice(2);
const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
try {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.setDefaultTimeout(90_000);
  await page.setViewport({ width: 1440, height: 900 });

  const shows = (selector, words) =>
    page.waitForFunction((s, w) => document.querySelector(s).textContent.includes(w), {}, selector, words);
  const linkIs = (link) => page.waitForFunction((hash) => location.hash === hash, {}, `#${link}`);
  const press = async (selector) => {
    await page.waitForSelector("body:not(.busy)");
    await page.click(selector);
  };
  const play = async (points) => {
    const edge = await page.$eval("#board .edge", (element) => element.getBoundingClientRect().toJSON());
    for (const point of points.split(" ")) {
      const [x, y] = [point.charCodeAt(0) - 97, 15 - Number(point.slice(1))];
      await page.mouse.click(edge.x + (edge.width * x) / 14, edge.y + (edge.height * y) / 14);
    }
  };

  await page.goto(root);
  await shows("#verdict", "Forbidden: double three");
  await press("#new-game");
  await play("f8 a1 g8 b1 h6 a2 h7 b3 h8");
  await shows("#status", "White wins");
  await press("#proof button");
  await page.waitForSelector("#board .imagined");
  await page.reload();
  await page.waitForSelector("#board .imagined");
  await press("#undo");
  await linkIs("moves=f8a1g8b1h6a2h7b3");
  await page.keyboard.press("ArrowLeft");
  await linkIs("moves=f8a1g8b1h6a2h7b3&ply=7");

  await press("#panel [value=load]");
  await page.type("#record", "h8 a1 i8 a15 j8 o1 o15 a8 k8");
  await press("#load-text");
  await linkIs("moves=h8a1i8a15j8o1o15a8k8");
  await press("#review");
  await shows("#mistakes", "Move 7: Black misses a win");
  await press("[data-key=missed_win-7]");
  await shows("#status", "Black wins");
  await page.evaluate(() => history.back());
  await linkIs("moves=f8a1g8b1h6a2h7b3&ply=7");
  await shows("#status", "White to move");
  assert.deepEqual(errors, []);
} finally {
  await browser.close();
}
