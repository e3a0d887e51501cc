// Whether steps may count on the puzzle having one solution. Some players hold that to be unfair.
import { storage } from "../../game/storage.js";

const stored = storage("shudu:setting:");

export const uniqueness = {
  isAllowed: stored.get("uniqueness") !== "off",

  /** @param {boolean} isAllowed */
  allow(isAllowed) {
    uniqueness.isAllowed = isAllowed;
    stored.set("uniqueness", isAllowed ? "on" : "off");
  },
};
