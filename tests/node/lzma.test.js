import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { compress } from "lzma1";
import { unpack } from "../../www/engine/lzma.js";

test("the widget's decoder gives back whatever the build's encoder packed", () => {
  // A few pieces, repeated in any order, call for every kind of match.
  const pieces = fc.array(fc.uint8Array({ minLength: 1, maxLength: 300, size: "max" }), {
    minLength: 1,
    maxLength: 6,
  });
  const order = fc.array(fc.tuple(fc.nat(5), fc.nat(300)), {
    minLength: 1,
    maxLength: 60,
    size: "max",
  });
  const roundTrip = fc.property(pieces, order, (parts, picks) => {
    const bytes = Buffer.concat(
      picks.map(([index, cut]) => parts[index % parts.length].subarray(0, cut + 1)),
    );
    assert.deepEqual(Buffer.from(unpack(compress(bytes, 2))), bytes);
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 40 });
});
