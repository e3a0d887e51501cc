export const EMPTY = ".".repeat(81);
export const EASY =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const EASY_SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/** EASY with a 4 for the 7 at r9c8: no clash, and no solution. */
export const MISTYPED = `${EASY.slice(0, 79)}49`;
/** EASY without the 8 at r3c3. */
export const AMBIGUOUS = `${EASY.slice(0, 20)}.${EASY.slice(21)}`;
export const LATIN =
  "67.45.2132.5.147681...9365791378.54.89.67143..4.12.87.7.15.9324.57236981568...192";
export const LATIN_SOLUTION =
  "679458213235914768124893657913782546892671435346125879781569324457236981568347192";
/** Needs subsets, a skyscraper, a wing and chains. */
export const HARD =
  "..2.6.9.........5...58.1...3..5...76.6..2..9.49...3..2...2.64...4.........9.5.7..";
export const HARD_SOLUTION =
  "872465931914372658635891247328549176561728394497613582753286419146937825289154763";

/** Step 14 of its walkthrough is a chain of over 20 links, and step 9 has three cases. */
export const LONG_CHAIN =
  ".9......1...58.2.....1..85..3761...8.........2...9543..54..7.....9.61...6......8.";
/** Its first digit takes nested forcing chains. */
export const HARDEST =
  "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
