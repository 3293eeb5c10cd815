//! The rules of a board, and of each kind that is drawn, as they stand under a puzzle.
//!
//! Each comes with whether it is customary: whether players know it from the drawing alone.

use crate::puzzle::{ConstraintKind as Kind, Rules, symbol};

/// What its regions are called, if they demand more than its rows and columns do.
pub(super) fn regions(rules: &Rules) -> Option<&'static str> {
    match rules.boxes() {
        _ if rules.shape().is_some_and(|it| it.no_houses) => None,
        Some((height, width)) => (height.min(width) > 1).then_some("box"),
        None => Some("outlined region"),
    }
}

fn ends(rules: &Rules) -> [char; 2] {
    let range = rules.digit_range();
    [range.lowest(), range.highest()].map(|it| char::from(symbol(it)))
}

pub(super) fn board(rules: &Rules) -> (String, bool) {
    let ([low, high], size) = (ends(rules), rules.size());
    let digits = match high {
        ..='9' => format!("{low} to {high}"),
        'A' => format!("{low} to 9 and A"),
        _ => format!("{low} to 9 and A to {high}"),
    };
    let houses = regions(rules).map_or("row and column".into(), |it| {
        format!("row, column and {it}")
    });
    let of_grids = match rules.grids().len() {
        0 | 1 => String::new(),
        count => format!(" of each of the {count} grids"),
    };
    let mut text = match rules.shape() {
        Some(shape) if shape.no_houses => {
            format!("Fill each cell with one of {digits}; digits may repeat anywhere.")
        }
        Some(shape) if shape.rows.min(shape.columns) < size => {
            format!(
                "Fill each cell with one of {digits}, with no repeat in any {}{of_grids}.",
                houses.replace(" and ", " or ")
            )
        }
        _ => format!("Put {digits} once in every {houses}{of_grids}."),
    };
    let has_doubtful_grids = !rules.grids().is_empty() && regions(rules).is_none();
    if has_doubtful_grids {
        text += &format!(
            " Their top left cells are {}.",
            super::words::list(rules.grids())
        );
    }
    (text, rules.shape().is_none() && !has_doubtful_grids)
}

/// None if `kind` has no drawing, and is no rule of the whole board.
pub(super) fn of_kind(kind: Kind, value: u32, rules: &Rules) -> Option<(String, bool)> {
    let [low, high] = ends(rules);
    let region = regions(rules).unwrap_or("row");
    let text = match kind {
        Kind::Sandwich => format!(
            "Sandwich: a clue outside is the sum of the digits between the {low} and the {high} of its line."
        ),
        Kind::Whisper => format!("Whisper line: neighbours along it differ by at least {value}."),
        Kind::Modular => format!(
            "Modular line: any {value} cells in a row along it leave different remainders by {value}."
        ),
        Kind::SumLine => format!("Sum line: it can be cut into pieces that each sum to {value}."),
        Kind::Lockout => format!(
            "Two joined diamonds differ by at least {value}, and the digits on their line lie outside their range."
        ),
        Kind::RegionSumLine => {
            format!("Region sum line: each stretch of it within one {region} has the same sum.")
        }
        Kind::DisjointGroups => format!("Cells at the same place, each in its {region}, differ."),
        Kind::BoxIndexer => format!(
            "If the n-th cell of a {region} is marked B and holds x, its x-th cell holds n."
        ),
        _ => {
            return customary(kind)
                .map(|it| (it.into(), true))
                .or_else(|| Some((other(kind)?.into(), false)));
        }
    };
    Some((text, false))
}

pub(super) fn of_parity_letter(kind: Kind) -> Option<(String, bool)> {
    match kind {
        Kind::Odd => Some(("A cell marked O holds an odd digit.".into(), false)),
        Kind::Even => Some(("A cell marked E holds an even digit.".into(), false)),
        _ => None,
    }
}

#[rustfmt::skip]
fn customary(kind: Kind) -> Option<&'static str> {
    Some(match kind {
        Kind::Cage => "The digits in a cage sum to its number, and do not repeat.",
        Kind::CageWithoutSum => "No digit repeats in a cage.",
        Kind::AllDifferent | Kind::Windoku => "No digit repeats in a shaded region.",
        Kind::Diagonals | Kind::RisingDiagonal | Kind::FallingDiagonal => "No digit repeats on a marked diagonal.",
        Kind::Thermo => "Digits rise along a thermometer, from its bulb.",
        Kind::Arrow => "The digits along an arrow sum to the digit in its circle.",
        Kind::PillArrow => "The digits along an arrow sum to the number in its pill.",
        Kind::Between => "The digits on a line between two circles lie strictly between those in the circles.",
        Kind::WhiteDot => "A white dot joins consecutive digits.",
        Kind::BlackDot => "A black dot joins a digit and its double.",
        Kind::Difference => "A white dot with a number joins digits that differ by it.",
        Kind::Ratio => "A black dot with a number joins a digit and that many times the digit.",
        Kind::X => "An X joins digits that sum to 10.",
        Kind::V => "A V joins digits that sum to 5.",
        Kind::GreaterThan | Kind::Minimum | Kind::Maximum => "A sign between two cells points to the smaller digit.",
        Kind::Odd => "A grey circle holds an odd digit.",
        Kind::Even => "A grey square holds an even digit.",
        Kind::Quadruple => "The digits in a small circle occur in the four cells around it.",
        Kind::LittleKiller => "A clue with an arrow is the sum of that diagonal, on which digits may repeat.",
        _ => return None,
    })
}

#[rustfmt::skip]
fn other(kind: Kind) -> Option<&'static str> {
    Some(match kind {
        Kind::Sum => "The digits in a dotted cage sum to its number, and may repeat.",
        Kind::RellikCage => "In a cage marked ≠, no digit repeats, and no choice of its digits sums to the number.",
        Kind::EqualityCage => "A cage marked = has as many odd digits as even and as many low as high, with no repeat and no middle digit.",
        Kind::LookAndSay => "A cage's quoted clue is pairs of a count and a digit that occurs so often in it.",
        Kind::Clone => "Shaded shapes with the same K number hold the same digits, cell for cell.",
        Kind::RowIndexer => "If a cell marked R in row r holds x, row x of its column holds r.",
        Kind::ColumnIndexer => "If a cell marked C in column c holds x, column x of its row holds c.",
        Kind::CountingCircles => "A digit in a dotted circle occurs in that many dotted circles.",
        Kind::SlowThermo => "Digits never fall along a thermometer with a hollow bulb.",
        Kind::DoubleArrow => "The digits along a double arrow have the same sum as its two circles.",
        Kind::Renban => "Renban line: it holds consecutive digits in any order, with no repeat.",
        Kind::Nabner => "Nabner line: no two of its digits are equal or consecutive.",
        Kind::Palindrome => "Palindrome: it reads the same from both ends.",
        Kind::Entropic => "Entropic line: any three cells in a row along it hold a low, a middle and a high digit.",
        Kind::Zipper => "Zipper line: digits that mirror each other have one sum, which is the middle digit if it has one.",
        Kind::Lunchbox => "Sandwich: a clue outside is the sum of the digits between the lowest and the highest of its line.",
        Kind::Skyscraper => "Skyscraper: a clue outside counts the digits, seen from it, that are higher than all before them.",
        Kind::HiddenSkyscraper => "Hidden skyscraper: a clue outside is the first digit, seen from it, with a higher one before it.",
        Kind::XSum => "X-sum: a clue outside is the sum of the first X digits, where X is the first.",
        Kind::NumberedRoom => "Numbered room: a clue outside is the X-th digit from it, where X is the first.",
        Kind::FullRank => "Rank: a clue outside is its line's place, from the least, among all lines read both ways as numbers. No other ties with it.",
        Kind::FullRankWithTies => "Rank: a clue outside is its line's place, from the least, among all lines read both ways as numbers. Equal lines share the lowest.",
        Kind::AntiKnight => "Cells a knight's move apart differ.",
        Kind::AntiKing => "Cells that touch at a corner differ.",
        Kind::NonConsecutive => "Cells that share a side are not consecutive.",
        Kind::AllDotsGiven => "All possible dots are given.",
        Kind::AllWhiteDotsGiven => "Neighbours with no dot are not consecutive.",
        Kind::AllBlackDotsGiven => "Neighbours with no dot are not a digit and its double.",
        Kind::AllXvGiven => "Neighbours with no X or V sum to neither 10 nor 5.",
        Kind::GlobalEntropy => "Every 2×2 has a low, a middle and a high digit.",
        Kind::GlobalMod => "Every 2×2 has a digit with each remainder by 3.",
        Kind::DutchFlatmates => "Each middle digit has the lowest digit above it, or the highest below it.",
        Kind::AntiTaxicab => "Two cells that both hold d are never d steps apart, along rows and columns.",
        Kind::NoRankTies => "No two rows or columns are the same number, read either way.",
        Kind::SameDigitsInHouses => "All the longest rows, columns and regions hold the same digits.",
        _ => return None,
    })
}
