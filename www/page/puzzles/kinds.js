// Choosing what kind of puzzle to make: the newspaper kinds in view, and the rest folded away.
import { html, nothing } from "lit";
import { FAMILIES } from "../../rules/book.js";
import { renderFamilies, renderOrder } from "../editor/form.js";
import { familyOfKind, kindOfFamily } from "../editor/kind.js";
import { folded } from "../forms/controls.js";

/** @import { Translate } from "../../messages/index.js" */
/** @import { Kind } from "../editor/kind.js" */

/** @typedef {(kind: Kind, choose: (kind: Kind) => void, t: Translate) => unknown} Chooser */

/** @type {Chooser} */
export const renderKinds = (kind, choose, t) =>
  renderFamilies(FAMILIES, familyOfKind(kind), (each) => choose(kindOfFamily(each, each.size)), t);

/** @type {Chooser} */
export const renderKindDetails = (kind, choose, t) =>
  familyOfKind(kind).grids
    ? nothing
    : folded(t("new_details"), html`${renderOrder(kind, choose, t)}`, `${kind.size}×${kind.size}`);
