// Stands in for messages/board.js in the widget, which carries its sentences packed.
import packed from "built:sentences";
import { bytesOfBase64 } from "../engine/base64.js";
import { unpack } from "../engine/lzma.js";

/** @type {string[][]} */
const [codes, ...languages] = JSON.parse(new TextDecoder().decode(unpack(bytesOfBase64(packed))));

export const [en, zh] = languages.map((sentences) =>
  Object.fromEntries(codes.map((code, index) => [code, sentences[index]])),
);
