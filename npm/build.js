// Builds all that the package holds beside its source. npm pack runs it. It needs Go and Node,
// and fetches the tools that make and check the types.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

/**
 * Runs a program, and keeps its output apart from npm's own, which may be JSON.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [variables]
 */
function run(program, args, variables = {}) {
  execFileSync(program, args, { stdio: ["ignore", 2, 2], env: { ...process.env, ...variables } });
}

// Without inlining in these, the module is 3% smaller, and hardly slower.
const compilerFlags = ["github.com/go-json-experiment/json", "fmt", "time"].map((name) => `-gcflags=${name}=-l`);
run(
  "go",
  [
    "build",
    "-buildmode=c-shared",
    "-buildvcs=false",
    "-trimpath",
    "-ldflags=-s -w",
    ...compilerFlags,
    "-o",
    "renju.wasm",
    "../cmd/renju-wasm",
  ],
  { GOOS: "wasip1", GOARCH: "wasm" },
);

copyFileSync("../LICENSE", "LICENSE");
run("go", ["run", "../scripts/notices", "-wasm", "THIRD_PARTY_NOTICES"]);

const [generator, compiler] = ["node_modules/openapi-typescript/bin/cli.js", "node_modules/typescript/bin/tsc"];
if (!existsSync(generator) || !existsSync(compiler)) {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error("run npm ci first, or build with npm pack");
  run(process.execPath, [npm, "ci", "--include=dev", "--no-dry-run", "--no-audit", "--no-fund"]);
}
for (const stale of readdirSync(".").filter((name) => name.endsWith(".d.ts"))) rmSync(stale);
run(process.execPath, [generator, "../api/openapi.yaml", "--output", "api.d.ts"]);
run(process.execPath, [compiler]);
