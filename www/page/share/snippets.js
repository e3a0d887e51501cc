// The links and the HTML that carry a puzzle to somebody else.

/** @import { Mode } from "../../game/game.js" */

/**
 * @typedef {object} Embedding
 * @property {string} site The address of the folder that holds Shudu, with its last slash.
 * @property {string} fragment The puzzle, as `#p=…`. A daily board has none.
 * @property {number} size
 * @property {number} ruleCount How many sentences stand under the board.
 * @property {Mode} mode
 * @property {Record<string, string | undefined>} look The other attributes.
 * @property {string} label The text of a link to the puzzle, and the frame's title.
 */

/** @param {string} text */
const escapeHtml = (text) =>
  text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`).replaceAll("&#38;", "&amp;");

/** @param {Record<string, string | undefined>} values */
const present = (values) =>
  /** @type {[string, string][]} */ (Object.entries(values).filter(([, value]) => value));

/** @param {Record<string, string | undefined>} values */
const attributes = (values) =>
  present(values)
    .map(([name, value]) => ` ${name}="${escapeHtml(value)}"`)
    .join("");

/**
 * A link to the page, which opens in Enter unless it is told otherwise.
 * @param {string} page
 * @param {string} fragment
 * @param {Mode} mode
 */
export const pageLink = (page, fragment, mode) =>
  page + fragment + (fragment && mode === "play" ? "&mode=play" : "");

/**
 * The element's attributes. A puzzle that needs more than a line and rules goes in as its link,
 * which has no quotes or dots for a blog's editor to curl.
 * @param {Embedding} embedding
 */
export function boardAttributes({ fragment, mode, look }) {
  const [, line, rules] = /^#p=(\w+)(?:&rules=([\w,-]+))?$/.exec(fragment) ?? [];
  return { puzzle: line ?? fragment, rules, mode: mode === "enter" ? mode : undefined, ...look };
}

/** @param {Embedding} embedding */
function linkSnippet({ site, fragment, mode, label }) {
  return `<a${attributes({ href: pageLink(site, fragment, mode) })}>${escapeHtml(label)}</a>`;
}

/** @param {Embedding} embedding */
function elementSnippet(embedding) {
  // Markdown knows a <div> for a block of HTML, and so adds no paragraphs or line breaks to it.
  return [
    "<div>",
    `<script${attributes({ src: `${embedding.site}shudu-board.js` })}></script>`,
    `<shudu-board${attributes(boardAttributes(embedding))}>`,
    `  ${linkSnippet(embedding)}`,
    "</shudu-board>",
    "</div>",
  ].join("\n");
}

/** @param {Embedding} embedding */
function frameSnippet({ site, fragment, size, ruleCount, mode, look, label }) {
  const settings = present({ mode: mode === "enter" ? mode : undefined, ...look });
  const keys = settings.map(([name, value]) => `${name}=${value.replaceAll(" ", ",")}`);
  const src = `${site}embed.html#${[fragment.slice(1), ...keys].filter(Boolean).join("&")}`;
  const diagram = look.view === "diagram" && (look.step ? 660 : 500);
  const height = `${(diagram || (size > 9 ? 880 : 820)) + 40 * ruleCount}`;
  // Many themes set `height: auto`. A frame is see-through only in its own page's colour scheme.
  const style = `max-width:100%;height:${height}px;border:0;color-scheme:light dark`;
  const shape = { width: "480", height, style };
  return `<iframe${attributes({ src, title: label, ...shape, loading: "lazy" })}></iframe>`;
}

export const SNIPPETS = { element: elementSnippet, frame: frameSnippet, anchor: linkSnippet };
