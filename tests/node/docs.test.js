import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const ROOT = new URL("../../", import.meta.url);
const PAGES = [
  ...readdirSync(ROOT).filter((name) => name.endsWith(".md")),
  ...readdirSync(new URL("docs/", ROOT))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(new URL(page, ROOT), "utf8");

for (const page of ["README.md", "docs/libraries.md"]) {
  test(`the scripts in ${page} give the values in their comments`, async () => {
    const script = [...read(page).matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code).join("");
    const checked = script
      .replaceAll("./shudu.mjs", new URL("dist/shudu.mjs", ROOT).href)
      .replace(/^(.*); \/\/ (.*)$/gm, "assert.deepEqual($1, $2);");
    assert.match(checked, /assert\.deepEqual/);
    await import(
      `data:text/javascript,${encodeURIComponent(`import assert from "node:assert/strict";${checked}`)}`
    );
  });
}

test("every link between the docs leads to a file", () => {
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .filter(([, target]) => !existsSync(new URL(target, new URL(page, ROOT))))
      .map(([, target]) => `${page}: ${target}`),
  );
  assert.deepEqual(broken, []);
});

test("the README lists every page of the manual", () => {
  const readme = read("README.md");
  assert.deepEqual(
    PAGES.filter((page) => page.startsWith("docs/") && !readme.includes(page)),
    [],
  );
});
