// The types of <shudu-board>, for the DOM and for JSX. docs/embedding.md describes the element.
import type { PuzzleDocument } from "./shudu.js";

export interface ShuduBoardDetail {
  /** As the property. */
  puzzle: string;
  /** A line of all the digits on show. */
  grid: string;
  /** The time played. */
  seconds: number;
}

export type ShuduBoardEvent = CustomEvent<ShuduBoardDetail>;

export interface ShuduBoard extends HTMLElement {
  /** The puzzle on the board: a line, or a document as JSON where a line would lose something. */
  get puzzle(): string;
  set puzzle(value: string | PuzzleDocument | null | undefined);
}

export interface ShuduBoardAttributes {
  /** One puzzle, in any format that Shudu reads. */
  puzzle?: string;
  /** Rules to add to the puzzle's own, joined by commas. */
  rules?: string;
  mode?: "play" | "enter";
  lang?: string;
  theme?: "light" | "dark";
  hide?: "solve" | "hint" | "solve hint" | "hint solve";
  view?: "search" | "diagram" | "walkthrough" | "practice";
  /** The technique that a diagram shows, or that a practice asks for. */
  step?: string;
  /** Today's puzzle, at this level. */
  daily?: "easy" | "medium" | "hard" | "diabolical";
  /** Pins a daily puzzle's day, as in `2027-01-31`. */
  date?: string;
  /** A daily puzzle's number of rows. */
  size?: number | `${number}`;
}

/** React 19 sets `puzzle` as a property, and listens for the event that follows `on`. */
export interface ShuduBoardProps extends Omit<ShuduBoardAttributes, "puzzle"> {
  puzzle?: string | PuzzleDocument;
  "onshudu-change"?: (event: ShuduBoardEvent) => void;
  "onshudu-finish"?: (event: ShuduBoardEvent) => void;
  ref?: { current: ShuduBoard | null } | ((board: ShuduBoard | null) => void);
  key?: string | number;
  id?: string;
  class?: string;
  className?: string;
  style?: string | object;
  children?: unknown;
}

declare global {
  interface HTMLElementTagNameMap {
    "shudu-board": ShuduBoard;
  }

  interface GlobalEventHandlersEventMap {
    "shudu-change": ShuduBoardEvent;
    "shudu-finish": ShuduBoardEvent;
  }

  namespace JSX {
    interface IntrinsicElements {
      "shudu-board": ShuduBoardProps;
    }
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "shudu-board": ShuduBoardProps;
    }
  }
}
