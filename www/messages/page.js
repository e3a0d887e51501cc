// The sentences that only the page needs. The type below keeps the languages level.
import enBatch from "./en/batch.json";
import enEditor from "./en/editor.json";
import enGenerate from "./en/generate.json";
import enPage from "./en/page.json";
import enShare from "./en/share.json";
import enWrite from "./en/write.json";
import zhBatch from "./zh/batch.json";
import zhEditor from "./zh/editor.json";
import zhGenerate from "./zh/generate.json";
import zhPage from "./zh/page.json";
import zhShare from "./zh/share.json";
import zhWrite from "./zh/write.json";

export const en = { ...enPage, ...enWrite, ...enGenerate, ...enShare, ...enBatch, ...enEditor };

/** @type {typeof en} */
export const zh = { ...zhPage, ...zhWrite, ...zhGenerate, ...zhShare, ...zhBatch, ...zhEditor };
