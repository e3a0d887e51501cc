// Every rule, in the order that they are named and offered.
import antiKing from "./anti-king.js";
import antiKnight from "./anti-knight.js";
import arrow from "./arrow.js";
import between from "./between.js";
import classic from "./boxes.js";
import calcudoku from "./calcudoku.js";
import clone from "./clone.js";
import consecutive from "./consecutive.js";
import consecutiveNegative from "./consecutive-negative.js";
import diagonal from "./diagonal.js";
import disjoint from "./disjoint.js";
import doubleArrow from "./double-arrow.js";
import entropic from "./entropic.js";
import extraRegion from "./extra-region.js";
import fortress from "./fortress.js";
import greaterThan from "./greater-than.js";
import indexing from "./indexing.js";
import jigsaw from "./jigsaw.js";
import killer from "./killer.js";
import kropki from "./kropki.js";
import kropkiNegative from "./kropki-negative.js";
import latin from "./latin.js";
import littleKiller from "./little-killer.js";
import lockout from "./lockout.js";
import modular from "./modular.js";
import nabner from "./nabner.js";
import nonConsecutive from "./non-consecutive.js";
import oddEven from "./odd-even.js";
import oneDiagonal from "./one-diagonal.js";
import palindrome from "./palindrome.js";
import pillArrow from "./pill-arrow.js";
import quadruple from "./quadruple.js";
import ratioNegative from "./ratio-negative.js";
import regionSum from "./region-sum.js";
import renban from "./renban.js";
import sandwich from "./sandwich.js";
import skyscraper from "./skyscraper.js";
import slowThermo from "./slow-thermo.js";
import sum from "./sum.js";
import sumlessCage from "./sumless-cage.js";
import thermo from "./thermo.js";
import whispers from "./whispers.js";
import windoku from "./windoku.js";
import xSums from "./x-sums.js";
import xv from "./xv.js";
import xvNegative from "./xv-negative.js";
import zipper from "./zipper.js";

export const RULES = [
  classic,
  latin,
  jigsaw,
  diagonal,
  windoku,
  killer,
  oneDiagonal,
  antiKnight,
  antiKing,
  nonConsecutive,
  disjoint,
  extraRegion,
  thermo,
  slowThermo,
  arrow,
  pillArrow,
  doubleArrow,
  sumlessCage,
  sum,
  calcudoku,
  littleKiller,
  sandwich,
  xSums,
  regionSum,
  zipper,
  whispers,
  renban,
  nabner,
  palindrome,
  between,
  lockout,
  entropic,
  modular,
  kropki,
  consecutive,
  xv,
  greaterThan,
  fortress,
  quadruple,
  oddEven,
  clone,
  indexing,
  skyscraper,
  kropkiNegative,
  consecutiveNegative,
  ratioNegative,
  xvNegative,
];
