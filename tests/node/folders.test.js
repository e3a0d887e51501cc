// Folders side by side in www/ import each other in one direction only. What is loaded on first
// use, by `import()`, may call back up.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { test } from "node:test";

/** For each folder, the folders beside it that it imports. */
function importsByFolder() {
  const imports = new Map();
  for (const name of readdirSync("www", { recursive: true })) {
    if (!name.endsWith(".js")) continue;
    const file = join("www", name);
    for (const [, path] of readFileSync(file, "utf8").matchAll(/ from "(\.[^"]+)";/g)) {
      const ends = [file, join(dirname(file), path)].map((each) => dirname(each).split(sep));
      const depth = ends[0].findIndex((folder, at) => folder !== ends[1][at]);
      if (depth < 0 || !ends[1][depth]) continue;
      const [from, to] = ends.map((folders) => folders.slice(0, depth + 1).join("/"));
      imports.set(from, new Set(imports.get(from)).add(to));
    }
  }
  return imports;
}

test("no folders import each other in a circle", () => {
  const imports = importsByFolder();
  assert.ok(imports.get("www/page").has("www/board"));
  assert.ok(imports.get("www/board/status").has("www/board/grid"));
  const follow = (trail) => {
    for (const next of imports.get(trail.at(-1)) ?? []) {
      assert.ok(!trail.includes(next), [...trail, next].join(" → "));
      follow([...trail, next]);
    }
  };
  for (const folder of imports.keys()) follow([folder]);
});
