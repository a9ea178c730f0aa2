import { load, RenjuError, type Schemas } from "renjud";

const renju = await load();
const verdict: Schemas["Verdict"] = renju.move({ position: { moves: ["h8"] }, move: "h9" });
const solution = renju.solve({ position: { moves: verdict.move }, mode: "vct" });
export const line: string[] = solution.result === "win" ? solution.line : [];
export const codeOf = (error: unknown) => error instanceof RenjuError && error.problem.code === "bad_point";

// @ts-expect-error: the move is missing
renju.move({ position: { moves: [] } });
// @ts-expect-error: there are no such rules
renju.position({ position: { moves: [] }, rules: "chess" });
