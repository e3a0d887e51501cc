// Drawing clues and setting a puzzle, stroke by stroke, and changing a grid's size and rules.
import assert from "node:assert/strict";
import { EASY, EMPTY } from "../browser/support/puzzles.js";
import { page, pointer, scenario } from "./support/browser-tab.js";

const SMALL = { version: 1, size: 4, givens: ".".repeat(16) };
const cage = (sum, names) => ({ sum, cells: names.split(" ") });
const clue = (type, names, more) => ({ type, cells: names.split(" "), ...more });
const familyNamed = (name) => page.FAMILIES.find((family) => family.name === name);

/** The workspace on a tab's board, with a mouse and a keyboard. "r1c1.5" is an edge. */
class Hand {
  constructor(tab, document, start) {
    if (document) tab.paste(JSON.stringify({ version: 1, size: 9, givens: EMPTY, ...document }));
    page.openWorkspace(tab.session, start);
    this.workspace = tab.session.activity;
  }

  press(names) {
    for (const [index, name] of names.split(" ").entries()) {
      const [row, column] = name.match(/[\d.]+/g).map(Number);
      this.workspace.drag([column - 0.5, row - 0.5], index === 0);
    }
  }

  /** Each stroke is some cells' names. */
  draw(...strokes) {
    for (const names of strokes) {
      this.press(names);
      pointer.dispatchEvent(new Event("pointerup"));
    }
  }

  type(keys) {
    for (const key of keys.split(" ")) this.workspace.key({ key, code: "" });
  }

  leave() {
    this.workspace.status().onward.take();
  }

  get said() {
    const { headline, details = [] } = this.workspace.status();
    return [headline, ...details].map(({ code }) => code);
  }

  tinted(name) {
    return this.workspace.scene().cells.flatMap(({ tints }, cell) => (tints.has(name) ? cell : []));
  }

  async surveyed() {
    await Promise.all([this.workspace.survey.settled, this.workspace.session.analysis.settled]);
    return this.workspace.scene();
  }
}

scenario("true candidates and forced digits follow each stroke, from tool to tool", async (tab) => {
  const hand = new Hand(tab, SMALL, { tool: "thermo", isSetting: true });
  const firstRow = async () =>
    (await hand.surveyed()).cells
      .slice(0, 4)
      .map(({ digit, marks }) => digit || `${marks.toString(2)}`);
  hand.draw("r1c1", "r1c2");
  assert.deepEqual(await firstRow(), ["111", "1110", "0", "0"]);
  hand.draw("r1c3");
  assert.deepEqual(await firstRow(), ["11", "110", "1100", "0"]);
  hand.workspace.takeTool("digits");
  hand.type("2");
  assert.deepEqual(await firstRow(), [2, 3, 4, 1]);
  assert.ok(hand.said.includes("setting_forced"));
  tab.session.undo();
  assert.deepEqual(await firstRow(), ["11", "110", "1100", "0"]);
});

scenario("a puzzle that is being copied is not given away", async (tab) => {
  const hand = new Hand(tab, { givens: EASY }, { tool: "killer" });
  const { cells } = await hand.surveyed();
  assert.equal(cells.map(({ digit, marks }) => digit || marks || ".").join(""), EASY);
  assert.equal(hand.workspace.status().tone, "good");
});

scenario("redundant givens and clues are marked, and needed ones are not", async (tab) => {
  const constraints = ["r1c1 r1c2 r1c3 r1c4", "r2c1 r2c2", "r4c4 r4c3"].map((names) =>
    clue("thermo", names),
  );
  const hand = new Hand(
    tab,
    { ...SMALL, givens: "1...34..21......", constraints },
    { isSetting: true },
  );
  const { clues } = await hand.surveyed();
  assert.ok(hand.tinted("redundant").includes(0));
  assert.deepEqual([...clues], [[1, "redundant"]]);
});

scenario("a line that cannot hold is marked under the finger, and then with its reason", (tab) => {
  const hand = new Hand(tab, SMALL, { tool: "thermo" });
  hand.press("r1c1 r1c4");
  assert.deepEqual(hand.tinted("clash"), []);
  hand.press("r1c1 r1c4 r2c4");
  assert.deepEqual(hand.tinted("clash"), [0, 1, 2, 3, 7]);
  hand.draw("r1c1 r1c4 r2c4");
  assert.equal(hand.workspace.status().tone, "bad");
});

scenario("a line that is drawn along another takes its place, and a branch does not", (tab) => {
  const hand = new Hand(tab, {}, { tool: "thermo" });
  hand.draw("r1c4 r1c1", "r1c1 r1c4");
  assert.deepEqual(tab.game.document.constraints, [clue("thermo", "r1c1 r1c2 r1c3 r1c4")]);
  hand.draw("r1c1 r1c3", "r1c1 r1c2 r2c2");
  const branches = [clue("thermo", "r1c1 r1c2 r1c3"), clue("thermo", "r1c1 r1c2 r2c2")];
  assert.deepEqual(tab.game.document.constraints, branches);
});

scenario("a row keeps the numbers at both of its ends", (tab) => {
  const hand = new Hand(tab, SMALL, { tool: "skyscraper" });
  for (const place of ["r1c0", "r1c5"]) {
    hand.draw(place);
    hand.type("2");
  }
  assert.equal(tab.game.document.constraints.length, 2);
});

scenario("every rule's tool makes a clue of that rule", (tab) => {
  const STROKES = {
    path: "r1c1 r1c4",
    set: "r1c1 r1c2",
    corner: "r1.5c1.5",
    line: "r1c0",
    slant: "r0c0",
    "magic-square": "r1c1 r1c3 r2c3 r2c1 r3c1 r3c3",
  };
  for (const { name, gesture, largest } of page.rulesFor(4)) {
    if (gesture === "switch") continue;
    const hand = new Hand(tab, SMALL, { tool: name });
    hand.draw(STROKES[name] ?? STROKES[gesture] ?? "r1c1 r1c2");
    hand.type(largest || gesture === "corner" ? "3 Enter" : "Enter");
    const { cages, constraints } = tab.game.document;
    assert.equal(cages ? "killer" : constraints?.[0].type, name);
    assert.ok(hand.workspace.scene().cells.length && hand.said.length);
  }
});

scenario(
  "a new cage takes its cells from the old, and Undo takes back a stroke",
  (tab, session) => {
    const hand = new Hand(
      tab,
      { ...SMALL, cages: [cage(6, "r1c1 r1c2 r1c3")] },
      { tool: "killer" },
    );
    hand.draw("r2c3 r1c3", "r2c4 r3c4");
    session.undo();
    hand.type("7");
    session.setMode("play");
    assert.equal(session.activity, undefined);
    assert.deepEqual(tab.game.document.cages, [cage(6, "r1c1 r1c2"), cage(7, "r1c3 r2c3")]);
  },
);

scenario("Erase takes back the last figure of a sum, even one that was saved", (tab) => {
  const hand = new Hand(tab, undefined, { tool: "killer" });
  hand.draw("r1c1 r1c2");
  hand.type("1 5 Backspace 6");
  hand.draw("r2c1 r2c2");
  hand.type("1 2 Backspace Backspace 9");
  hand.leave();
  assert.deepEqual(tab.game.document.cages, [cage(16, "r1c1 r1c2"), cage(9, "r2c1 r2c2")]);
});

scenario("a cage with no sum is neither merged nor dropped in silence", (tab, session) => {
  const hand = new Hand(tab, undefined, { tool: "killer" });
  hand.draw("r1c1 r1c2", "r5c5 r5c6");
  assert.deepEqual([hand.said[1], hand.tinted("picked")], ["cage_needs_sum", [0, 1]]);
  hand.draw("r9c9");
  assert.equal(hand.said[1], "cage_pieces");
  session.undo();
  hand.leave();
  hand.workspace.takeTool("thermo");
  assert.deepEqual([session.activity.tool.name, hand.said[1]], ["killer", "cage_needs_sum"]);
  hand.type("7");
  hand.workspace.takeTool("thermo");
  assert.deepEqual(tab.game.document.cages, [cage(7, "r1c1 r1c2")]);
});

scenario(
  "a photo's clue is mended where it stands, and the doubt and the pen stay",
  (tab, session) => {
    const doubt = { unread: ["drawings"], unchecked: ["r1c1"] };
    tab.paste(JSON.stringify({ ...SMALL, cages: [cage(3, "r1c1 r1c2")], ...doubt }));
    session.setTools({ pen: "mine" });
    const hand = new Hand(tab, undefined, { tool: "killer", cell: 1 });
    hand.type("5");
    hand.leave();
    assert.deepEqual(tab.game.document, { ...SMALL, cages: [cage(5, "r1c1 r1c2")], ...doubt });
    assert.equal(session.tools.pen, "mine");
  },
);

scenario("a region of the wrong size is marked with the reason, and can be mended", (tab) => {
  const hand = new Hand(tab, { ...SMALL, regions: "1111222233334444" }, { tool: "jigsaw" });
  hand.draw("r1c1 r2c1");
  assert.deepEqual([hand.said[1], hand.tinted("clash").length], ["region_size", 5 + 3]);
  hand.draw("r2c4 r1c4");
  assert.equal(tab.game.document.regions, "AAABABBBCCCCDDDD");
});

scenario(
  "another size keeps every chosen rule that it can have, and starts at r1c1",
  (tab, session) => {
    const constraints = [{ type: "one-diagonal", kind: "rising" }];
    tab.revise({ rules: ["windoku", "anti-knight"], constraints });
    session.pick(40);
    for (const size of [16, 7, 6]) page.reshape(session, { size });
    const { rules, size } = tab.game.document;
    assert.deepEqual([size, rules, session.cursor], [6, ["anti-knight"], 0]);
    assert.deepEqual(
      tab.game.document.constraints.map(({ kind }) => kind),
      ["rising"],
    );
    page.changeBoxes(session, "jigsaw");
    page.reshape(session, { size: 9 });
    assert.equal(page.kindOf(tab.game.document).boxes, "jigsaw");
    page.joinFamily(session, familyNamed("futoshiki"));
    for (const size of [5, 6]) page.reshape(session, { size }, familyNamed("futoshiki"));
    assert.deepEqual(tab.game.document.rules, ["latin"]);
  },
);

scenario("clues that another kind of puzzle puts away come back, after a reload too", (tab) => {
  const constraints = [clue("thermo", "r1c1 r1c2")];
  tab.paste(JSON.stringify({ ...SMALL, constraints, cages: [cage(3, "r4c1 r4c2")] }));
  page.joinFamily(tab.session, familyNamed("classic"));
  assert.deepEqual(tab.game.document, SMALL);
  tab.reload();
  page.joinFamily(tab.session, familyNamed("killer"));
  new Hand(tab, undefined, { tool: "thermo" }).workspace.tool.commands[0].take();
  assert.deepEqual(tab.game.document, { ...SMALL, constraints, cages: [cage(3, "r4c1 r4c2")] });
  assert.equal(tab.game.shelved, undefined);
});

scenario("a new puzzle is ordered with the rules of the one on the board", (tab) => {
  const orderFor = (more) => {
    tab.paste(JSON.stringify({ ...SMALL, ...more }));
    return page.orderOf(page.kindOf(tab.game.document));
  };
  const constraints = [clue("thermo", "r1c1 r1c2"), clue("renban", "r2c1 r2c2")];
  assert.deepEqual(orderFor({ rules: ["diagonal"], cages: [cage(3, "r4c1 r4c2")], constraints }), {
    size: 4,
    rules: "diagonal,killer,thermo",
    boxes: "2x2",
  });
  const signs = [clue("greater-than", "r1c1 r1c2")];
  assert.deepEqual(orderFor({ rules: ["latin"], constraints: signs }), {
    size: 4,
    rules: "futoshiki",
  });
  assert.deepEqual(orderFor({ regions: "AABBACBBACDDCCDD" }), { size: 4, rules: "jigsaw" });
});
