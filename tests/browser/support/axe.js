import axe from "axe-core";

/** The accessibility rules that the page breaks as it stands, each with where. */
export async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  // Describing what passes takes most of axe's time.
  const options = { resultTypes: ["violations"] };
  const found = await page.evaluate(async (run) => (await window.axe.run(run)).violations, options);
  return found.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}
