// The kinds of puzzle on offer, each with its request to the generator.

import { ConstraintKind as Rule, Layout, Symmetry } from "sudokud";

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} rule What it adds to the classic rules.
 * @property {string[]} levels Those at which it can be made within seconds.
 * @property {Parameters<import("sudokud").Calls["generate"]>[0]} recipe
 */

export const LEVELS = ["easy", "medium", "hard", "diabolical", "extreme"];

/**
 * @param {string} name
 * @param {string} rule
 * @param {Kind["recipe"]} recipe
 * @param {number} levels How many, from the easiest.
 * @returns {Kind}
 */
const kind = (name, rule, recipe, levels = 4) => ({ name, rule, recipe, levels: LEVELS.slice(0, levels) });

/** @param {Layout} layout */
const invented = (layout) => ({ layout, version: 2 });

/** @param {NonNullable<Kind["recipe"]["variant"]>} variant */
const fixed = (variant) => ({ variant, symmetry: Symmetry.ROTATE_180, version: 2 });

/** @param {Rule} kind */
const withRule = (kind) => fixed({ constraints: [{ kind }] });

const SAMURAI = [[1, 1], [1, 13], [7, 7], [13, 1], [13, 13]].map(([row, column]) => ({ row, column }));

/** @type {Map<string, Kind>} By the name in the page's address. */
export const KINDS = new Map(
  Object.entries({
    classic: kind("Classic", "", { symmetry: Symmetry.ROTATE_180 }, 5),
    killer: kind("Killer", "The digits in a cage differ, and add up to its number.", invented(Layout.KILLER)),
    jigsaw: kind("Jigsaw", "", invented(Layout.JIGSAW)),
    thermo: kind("Thermo", "Digits rise from the bulb of a thermometer.", invented(Layout.THERMO)),
    arrow: kind("Arrow", "The digits on an arrow add up to its circle.", invented(Layout.ARROW)),
    kropki: kind("Kropki", "A white dot joins consecutive digits, and a black one a digit and its double. All such dots are given.", invented(Layout.KROPKI)),
    xv: kind("XV", "An X joins digits that add up to 10, and a V to 5. All of them are given.", invented(Layout.XV)),
    "greater-than": kind("Greater than", "A sign points to the smaller digit.", invented(Layout.GREATER_THAN)),
    sandwich: kind("Sandwich", "A clue is the sum of the digits between the 1 and the 9.", invented(Layout.SANDWICH)),
    skyscraper: kind("Skyscraper", "A clue counts the digits that are higher than all before them.", invented(Layout.SKYSCRAPER)),
    whisper: kind("Whisper", "Neighbours on a line differ by 5 or more.", invented(Layout.WHISPER)),
    renban: kind("Renban", "A line holds consecutive digits, in any order.", invented(Layout.RENBAN)),
    "odd-even": kind("Odd and even", "A circle holds an odd digit, and a square an even one.", invented(Layout.ODD_EVEN)),
    diagonal: kind("Diagonal", "The same holds on both long diagonals.", withRule(Rule.DIAGONALS), 5),
    windoku: kind("Windoku", "The same holds in each shaded window.", withRule(Rule.WINDOKU)),
    "anti-knight": kind("Anti-knight", "Cells that are a knight’s move apart differ.", withRule(Rule.ANTI_KNIGHT), 5),
    "anti-king": kind("Anti-king", "Cells that touch at a corner differ.", withRule(Rule.ANTI_KING)),
    disjoint: kind("Disjoint groups", "Cells at the same place in their boxes differ.", withRule(Rule.DISJOINT_GROUPS)),
    "non-consecutive": kind("Non-consecutive", "Cells that share a side are not consecutive.", withRule(Rule.NON_CONSECUTIVE), 3),
    samurai: kind("Samurai", "Each of the five grids has its own rows and columns.", fixed({ grids: SAMURAI })),
    "4x4": kind("4×4", "", fixed({ size: 4 }), 1),
    "6x6": kind("6×6", "", fixed({ size: 6 })),
    "12x12": kind("12×12", "", fixed({ size: 12 })),
    "16x16": kind("16×16", "", fixed({ size: 16 })),
  }),
);
