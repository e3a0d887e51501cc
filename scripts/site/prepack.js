// Stops `npm pack` from making a package that lacks the built files.
import { existsSync, readFileSync } from "node:fs";

/** @type {{ files: string[] }} */
const { files } = JSON.parse(readFileSync("package.json", "utf8"));
const missing = files.filter((name) => name.startsWith("dist/") && !existsSync(name));
if (missing.length) {
  console.error(`The package needs ${missing.join(", ")}. Run scripts/build, then pack again.`);
  process.exitCode = 1;
}
