import { html, nothing } from "lit";

/** Outlines on a 24 by 24 square. */
export const ICONS = {
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m16 5 4 4-4 4m4-4H10a5.5 5.5 0 0 0 0 11h3",
  erase: "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6",
  zoom: "M10.5 4a6.5 6.5 0 1 0 .01 0M20 20l-5-5m-7.5-4.5h6m-3-3v6",
  pencil: "m4 20 1-4L16 5l3 3L8 19zM14 7l3 3",
  skip: "M4 12h15m-5-5 5 5-5 5",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 .01 0",
  more: "M5 11.4a.6.6 0 1 0 .01 0M12 11.4a.6.6 0 1 0 .01 0M19 11.4a.6.6 0 1 0 .01 0",
  pause: "M9 6v12M15 6v12",
  previous: "m14 6-6 6 6 6",
  next: "m10 6 6 6-6 6",
  close: "m6 6 12 12M18 6 6 18",
  good: "m5 13 4.5 4.5L19 7",
  bad: "M12 3a9 9 0 1 0 .01 0M12 7.5V13m0 3.4v.1",
};

/** These step through something, so each of several quick taps counts. */
const STEPPING = [ICONS.undo, ICONS.redo, ICONS.previous, ICONS.next];

/** @param {string} outline */
export const icon = (outline) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${outline} /></svg>`;

/**
 * A button that shows only an icon. It stays focusable while it is off, so that pressing it for
 * the last time does not drop the keyboard's focus.
 * @param {string} outline
 * @param {string} label
 * @param {() => void} press
 * @param {{ off?: boolean, pressed?: boolean }} [state]
 */
export function iconButton(outline, label, press, { off = false, pressed } = {}) {
  return html`<button class="bare" part="button" aria-label=${label} title=${label}
    aria-disabled=${off} aria-pressed=${pressed ?? nothing} ?data-repeats=${STEPPING.includes(outline)}
    @click=${() => off || press()}>${icon(outline)}</button>`;
}
