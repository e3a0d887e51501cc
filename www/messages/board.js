// The sentences that the widget needs. The type below keeps the languages level.
import enBoard from "./en/board.json";
import enDiagnose from "./en/diagnose.json";
import enExplain from "./en/explain.json";
import enPuzzle from "./en/puzzle.json";
import enRead from "./en/read.json";
import enSearch from "./en/search.json";
import enWatch from "./en/watch.json";
import zhBoard from "./zh/board.json";
import zhDiagnose from "./zh/diagnose.json";
import zhExplain from "./zh/explain.json";
import zhPuzzle from "./zh/puzzle.json";
import zhRead from "./zh/read.json";
import zhSearch from "./zh/search.json";
import zhWatch from "./zh/watch.json";

export const en = {
  ...enBoard,
  ...enPuzzle,
  ...enRead,
  ...enDiagnose,
  ...enExplain,
  ...enSearch,
  ...enWatch,
};

/** @type {typeof en} */
export const zh = {
  ...zhBoard,
  ...zhPuzzle,
  ...zhRead,
  ...zhDiagnose,
  ...zhExplain,
  ...zhSearch,
  ...zhWatch,
};
