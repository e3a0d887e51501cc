// The script of embed.html: one board, set from the address and fitted to its frame.

/** The keys of the address that are attributes of the board. The rest are the puzzle. */
const SETTINGS = ["lang", "theme", "mode", "hide", "view", "step"];
/** Those that are attributes too, where the address holds no puzzle. */
const WITHOUT_PUZZLE = ["rules", "daily", "date", "size"];
/** Below this the text is too small to read, and the frame scrolls instead. */
const LEAST_ZOOM = 0.5;
const NARROWEST_PX = 280;

const board = document.createElement("shudu-board");

function followAddress() {
  const pairs = location.hash.slice(1).split("&").filter(Boolean);
  const hasPuzzle = pairs.some((pair) => pair.startsWith("p="));
  const names = hasPuzzle ? SETTINGS : [...SETTINGS, ...WITHOUT_PUZZLE];
  const isSetting = (/** @type {string} */ pair) => names.includes(pair.split("=")[0]);
  const settings = new URLSearchParams(pairs.filter(isSetting).join("&"));
  const rest = pairs.filter((pair) => !isSetting(pair));
  if (rest.length) settings.set("puzzle", `#${rest.join("&")}`);
  for (const name of ["puzzle", ...SETTINGS, ...WITHOUT_PUZZLE]) {
    const value = settings.get(name);
    if (value === null) board.removeAttribute(name);
    else if (value !== board.getAttribute(name)) board.setAttribute(name, value);
  }
  document.documentElement.lang = settings.get("lang") ?? navigator.language;
}

/** Shrinks the grid, and then everything, until the whole board is in view. */
function fit() {
  const fits = () => board.getBoundingClientRect().height <= innerHeight;
  board.style.zoom = "";
  for (let grid = 600; grid >= NARROWEST_PX; grid -= 8) {
    board.style.setProperty("--narrow-limit", `${grid}px`);
    board.style.setProperty("--wide-limit", `${grid}px`);
    if (fits()) break;
  }
  let zoom = Math.min(1, innerWidth / NARROWEST_PX);
  do {
    board.style.zoom = `${zoom}`;
    zoom -= 0.02;
  } while (!fits() && zoom >= LEAST_ZOOM);
}

followAddress();
document.querySelector("main")?.append(board);
addEventListener("hashchange", followAddress);
addEventListener("resize", fit);
// Only a board that has outgrown the frame is fitted again, so that it does not keep changing size.
new ResizeObserver(() => {
  if (board.getBoundingClientRect().height > innerHeight) requestAnimationFrame(fit);
}).observe(board);
