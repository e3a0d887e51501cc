import { screenshot } from "../../../bench/lib/pictures/screenshots.js";

const digitsOf = (line) => [...line].map((symbol) => Number(symbol) || 0);

/** An app's screenshot of these givens and entries. */
export function screenshotOf(browser, givens, entries = ".".repeat(givens.length)) {
  const marks = [...givens].map(() => []);
  const position = { givens: digitsOf(givens), entries: digitsOf(entries), marks };
  return screenshot(browser, { ...position, chosen: -1, wrong: -1 }, { font: "sans-serif" });
}

/** A newspaper's grid, as HTML. `cells` may replace the content of some. */
export function printed(givens, { side = 54, cells = {}, lines = "#222" } = {}) {
  const cell = (symbol, index) => {
    const width = (at) => (at % 3 === 2 ? 3 : 1);
    const border = `border-width: 0 ${width(index % 9)}px ${width(Math.floor(index / 9))}px 0`;
    return `<div style="display: grid; place-items: center; border: solid ${lines}; ${border}">${cells[index] ?? symbol.replace(".", "")}</div>`;
  };
  return `<div style="display: grid; grid: repeat(9, ${side}px) / repeat(9, ${side}px); width: min-content;
    border: solid ${lines}; border-width: 3px 0 0 3px; font: bold ${side * 0.64}px sans-serif">${[...givens].map(cell).join("")}</div>`;
}

/** A JPEG of a page with this on it, askew on a table and under a shadow. */
export async function photoOf(browser, html, { isAskew = true } = {}) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 1000 } });
  const askew = "transform: perspective(1400px) rotateX(16deg) rotate(-7deg); filter: blur(0.6px)";
  await page.setContent(`<body style="margin: 0; height: 100vh; display: grid; place-items: center; background: #654">
    <div style="display: flex; gap: 40px; padding: 40px; color: #222; ${isAskew ? askew : ""};
      background: linear-gradient(115deg, #ece6d8 50%, #a9a498 62%)">${html}</div>`);
  const bytes = await page.screenshot({ type: "jpeg", quality: 80 });
  await page.close();
  return bytes;
}
