// Reads a call a line, as [method, request], and writes its answer or its problem.
import { createInterface } from "node:readline";
import { load } from "renjud";

const renju = await load();
for await (const line of createInterface({ input: process.stdin })) {
  const [method, request] = JSON.parse(line);
  try {
    console.log(JSON.stringify(renju[method](request)));
  } catch (error) {
    console.log(JSON.stringify(error.problem));
  }
}
