import { html } from "lit";

/** 数独 in strokes, since a system with no Chinese font would show two empty boxes. */
export const WORDMARK = html`<svg viewBox="0 0 48 24" role="img" aria-label="数独" lang="zh-Hans"
  fill="none" stroke="currentColor" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round">
  <path d="M2.6 2.4l1.2 2M10.8 2.4l-1.3 2M1.6 6.6h10.6M6.8 1.4v9.8M6.4 7Q4.6 9.6 1.4 11M7.4 7.4l4 2.8" />
  <path d="M6 12.8 3.4 18q4.2 1.2 7.6 3.4M10.2 14.8Q9 20.8 1.6 22.4M1.4 14.8H12" />
  <path d="M16 1.4q-.8 6-3 9.8M15.2 6.2h7.4M20.8 6.4q-.6 11.6-8.2 16M14.8 9q2 9.4 7.8 13.4" />
  <path d="M32.6 2q-2.6 4-6.6 6.4M26.6 2.2q5 4.4 4.8 13 0 6.6-1.4 7h-2.4M31 10.8q-2 3.4-5.2 5.4" />
  <path d="M35 6.4h10.2v8H35zM40.1 1.4v19.2M33.6 21.2l12-1.2M44 17.2l2.6 5.2" />
</svg>`;
