import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The release build, unless the variable `SHUDU` names another. */
export const SHUDU =
  process.env.SHUDU ?? fileURLToPath(new URL("../../target/release/shudu", import.meta.url));

/**
 * Runs the command, and times it from start to exit.
 * @param {string[]} args
 * @param {{ input?: string | Uint8Array, output?: number }} streams `output` is an open file
 */
export function runShudu(args, { input, output }) {
  const start = performance.now();
  const run = spawnSync(SHUDU, args, {
    input,
    stdio: ["pipe", output ?? "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const milliseconds = performance.now() - start;
  if (run.status !== 0 && run.status !== 1) throw run.error ?? new Error(run.stderr);
  return { text: run.stdout, milliseconds };
}
