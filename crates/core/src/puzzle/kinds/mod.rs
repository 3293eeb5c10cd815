//! The kinds of constraint. Each is defined in a file of its own, and listed here.

mod all_black_dots_given;
mod all_different;
mod all_dots_given;
mod all_pairs_table;
mod all_white_dots_given;
mod all_xv_given;
mod and;
mod anti_king;
mod anti_knight;
mod anti_taxicab;
mod arrow;
mod automaton;
mod between;
mod black_dot;
mod box_indexer;
mod cage;
mod cage_without_sum;
mod clone;
mod column_indexer;
mod contain_at_least;
mod contain_exactly;
mod count_distinct;
mod counting_circles;
mod diagonals;
mod difference;
mod disjoint_groups;
mod doppelganger;
mod double_arrow;
mod dutch_flatmates;
mod entropic;
mod equal_sums;
mod equality_cage;
mod even;
mod falling_diagonal;
mod full_rank;
mod full_rank_with_ties;
mod global_entropy;
mod global_mod;
mod greater_than;
mod hidden_skyscraper;
mod little_killer;
mod lockout;
mod look_and_say;
mod lunchbox;
mod maximum;
mod minimum;
mod modular;
mod nabner;
mod no_rank_ties;
mod non_consecutive;
mod numbered_room;
mod odd;
mod one_of;
mod or;
mod pair_table;
mod palindrome;
mod pill_arrow;
mod quadruple;
mod ratio;
mod regex;
mod region_sum_line;
mod rellik_cage;
mod renban;
mod rising_diagonal;
mod row_indexer;
mod same_digits;
mod same_digits_in_houses;
mod same_values;
mod sandwich;
mod skyscraper;
mod slow_thermo;
mod sum;
mod sum_line;
mod sum_loop;
mod table;
mod thermo;
mod v;
mod value_indexing;
mod weighted_sum;
mod whisper;
mod white_dot;
mod windoku;
mod x;
mod x_sum;
mod zipper;

use std::fmt;

use super::definition::Definition;

macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident in $module:ident,)*) => {
        /// What a [`Constraint`](super::Constraint) demands. Displayed in lower case: `white_dot`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum ConstraintKind {
            $($(#[$doc])* $kind,)*
        }

        impl ConstraintKind {
            /// Every kind, in the order of their numbers in the schema.
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            pub(super) const fn definition(self) -> &'static Definition {
                match self {
                    $(Self::$kind => &$module::KIND,)*
                }
            }
        }
    };
}

kinds! {
    /// No digit repeats among the cells.
    AllDifferent in all_different,
    /// No digit repeats on either long diagonal. No cells.
    Diagonals in diagonals,
    /// No digit repeats in the four 3×3 windows at r2c2, r2c6, r6c2 and r6c6. No cells; 9×9 only.
    Windoku in windoku,
    /// No digit repeats among the cells at the same place in their regions. No cells.
    DisjointGroups in disjoint_groups,
    /// Cells that are a knight's move apart differ. No cells.
    AntiKnight in anti_knight,
    /// Cells that touch at a corner differ. No cells.
    AntiKing in anti_king,
    /// Cells that share a side are not consecutive. No cells.
    NonConsecutive in non_consecutive,
    /// The cells sum to the value, and no digit repeats among them.
    Cage in cage,
    /// The cells sum to the value, and digits may repeat.
    Sum in sum,
    /// The digits rise from the first cell to the last.
    Thermo in thermo,
    /// The first cell is the sum of the others.
    Arrow in arrow,
    /// Two cells are consecutive.
    WhiteDot in white_dot,
    /// One of two cells is twice the other.
    BlackDot in black_dot,
    /// Cells that share a side and have no dot fit neither kind of dot. No cells.
    AllDotsGiven in all_dots_given,
    /// Cells that share a side sum to 5 or 10 only if an X, a V or a `Sum` says so. No cells.
    AllXvGiven in all_xv_given,
    /// Each cell differs from the next by the value or more.
    Whisper in whisper,
    /// The cells hold consecutive digits in any order, with no repeat.
    Renban in renban,
    /// The cells read the same from either end.
    Palindrome in palindrome,
    /// The inner cells lie strictly between the first and the last.
    Between in between,
    /// Each stretch of the line within one region has the same sum.
    RegionSumLine in region_sum_line,
    /// The cells that lie between the lowest and the highest digit sum to the value.
    Sandwich in sandwich,
    /// Each of the digits occurs among the cells, as often as it is listed.
    Quadruple in quadruple,
    /// Every cell is odd.
    Odd in odd,
    /// Every cell is even.
    Even in even,
    /// The cells hold one of the tuples that the digits list, one after another.
    Table in table,
    /// No digit repeats on the diagonal from the bottom left to the top right. No cells.
    RisingDiagonal in rising_diagonal,
    /// No digit repeats on the diagonal from the top left to the bottom right. No cells.
    FallingDiagonal in falling_diagonal,
    /// Cells that share a side and have no dot are not consecutive. No cells.
    AllWhiteDotsGiven in all_white_dots_given,
    /// Of cells that share a side and have no dot, neither is twice the other. No cells.
    AllBlackDotsGiven in all_black_dots_given,
    /// No digit repeats in a cage that shows no sum.
    CageWithoutSum in cage_without_sum,
    /// The cells of a diagonal, listed from its clue, sum to the value. Digits may repeat.
    LittleKiller in little_killer,
    /// Two cells sum to 10.
    X in x,
    /// Two cells sum to 5.
    V in v,
    /// The first of two cells is the greater.
    GreaterThan in greater_than,
    /// The first cell is less than each of the others.
    Minimum in minimum,
    /// The first cell is greater than each of the others.
    Maximum in maximum,
    /// Two cells differ by the value. It counts as a dot.
    Difference in difference,
    /// One of two cells is the other times the value. It counts as a dot.
    Ratio in ratio,
    /// The first half of the cells holds the same digits as the second, in the same order.
    Clone in clone,
    /// All the cells hold the same digit.
    SameValues in same_values,
    /// Each of the digits occurs in a group of any shape, at least as often as it is listed.
    ContainAtLeast in contain_at_least,
    /// The first cells, as many as the value, which is 2 or 3, spell the sum of the others in
    /// decimal. Only the first of them may be above 9.
    PillArrow in pill_arrow,
    /// The digits never fall from the first cell to the last.
    SlowThermo in slow_thermo,
    /// No two of the cells are equal or consecutive.
    Nabner in nabner,
    /// Any cells in a row, as many as the value, leave different remainders by the value.
    Modular in modular,
    /// Any three cells in a row hold a low, a middle and a high digit. The size must divide by 3.
    Entropic in entropic,
    /// The ends differ by the value or more, and the inner cells lie outside the range that they
    /// span.
    Lockout in lockout,
    /// The first and the last cell have the same sum as the cells between them.
    DoubleArrow in double_arrow,
    /// Cells that mirror each other have one sum, which is the middle cell if there is one.
    Zipper in zipper,
    /// The groups that `lengths` cuts the cells into have one sum.
    EqualSums in equal_sums,
    /// The digits, each times its weight, sum to the value.
    WeightedSum in weighted_sum,
    /// The line can be cut into pieces that each sum to the value.
    SumLine in sum_line,
    /// As `SumLine`, and a piece may run on from the last cell to the first.
    SumLoop in sum_loop,
    /// The value counts the digits that exceed all before them. List the cells from the clue.
    Skyscraper in skyscraper,
    /// The value is the first digit that has a higher one before it. List the cells from the clue.
    HiddenSkyscraper in hidden_skyscraper,
    /// If the first cell is x, the first x cells sum to the value. List the cells from the clue.
    XSum in x_sum,
    /// If the first cell is x, the x-th cell holds the value. List the cells from the clue.
    NumberedRoom in numbered_room,
    /// If a cell in row r holds x, row x of its column holds r.
    RowIndexer in row_indexer,
    /// If a cell in column c holds x, column x of its row holds c.
    ColumnIndexer in column_indexer,
    /// If the n-th cell of a region holds x, the x-th cell of that region holds n.
    BoxIndexer in box_indexer,
    /// If the second cell is x, the x-th of the cells after it equals the first.
    ValueIndexing in value_indexing,
    /// No digit repeats, and the cells between the lowest and the highest of them sum to the value.
    Lunchbox in lunchbox,
    /// No digit repeats, and no choice of the cells sums to the value.
    RellikCage in rellik_cage,
    /// No digit repeats. As many digits are odd as even, and as many low as high, with no middle
    /// one.
    EqualityCage in equality_cage,
    /// Each of the digits occurs among the cells exactly as often as it is listed. Others are free.
    ContainExactly in contain_exactly,
    /// The pattern is pairs of a count and a digit: `1203` is one 2 and no 3.
    LookAndSay in look_and_say,
    /// Each digit among the cells occurs there as often as it says.
    CountingCircles in counting_circles,
    /// The first cell is the number of different digits in the others, among which it may be listed
    /// again.
    CountDistinct in count_distinct,
    /// The cells, cut into as many equal groups as the value, hold each digit as often in every
    /// group.
    SameDigits in same_digits,
    /// Every 2×2 has a low, a middle and a high digit. No cells; the size must divide by 3.
    GlobalEntropy in global_entropy,
    /// Every 2×2 has a digit with each remainder by 3. No cells.
    GlobalMod in global_mod,
    /// The middle digit has a 1 above it, or the highest digit below it. No cells.
    DutchFlatmates in dutch_flatmates,
    /// Two cells that both hold d are never d steps apart, along rows and columns. No cells.
    AntiTaxicab in anti_taxicab,
    /// Each cell and the next hold one of the pairs that the digits list.
    PairTable in pair_table,
    /// Every two cells, the earlier first, hold one of the pairs that the digits list.
    AllPairsTable in all_pairs_table,
    /// The digits, in order, match the pattern as a whole.
    Regex in regex,
    /// The digits, in order, drive the machine to an accepting state.
    Automaton in automaton,
    /// The value is the place of the cells, a whole line, among all rows and columns read both ways
    /// as numbers. No other ties with it.
    FullRank in full_rank,
    /// As `FullRank`, but lines may tie with it. They share the lowest of their places.
    FullRankWithTies in full_rank_with_ties,
    /// No two rows or columns are the same number, read either way. No cells.
    NoRankTies in no_rank_ties,
    /// Every cell holds one of the digits. It states a given within an `Or`.
    OneOf in one_of,
    /// All of its constraints hold. It makes one branch of an `Or`. No cells.
    And in and,
    /// One or more of its constraints holds. No cells.
    Or in or,
    /// The digits are 0 to n on a board of n × n. Each house has a 0, and the cells, which are extra,
    /// hold the digit that each row, each column and each region lacks. Houses of one sort lack
    /// different digits, and so do those that meet at a 0.
    Doppelganger in doppelganger,
    /// All the largest houses hold the same digits. No cells.
    SameDigitsInHouses in same_digits_in_houses,
}

impl ConstraintKind {
    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        self.definition().name
    }

    /// Whether it is a rule of the whole board, and so takes no cells.
    pub const fn is_global(self) -> bool {
        matches!(self.definition().cells, super::definition::Cells::None)
    }

    /// Whether setters write it outside the board, before a whole row or column.
    #[rustfmt::skip]
    pub(crate) const fn is_outside_clue(self) -> bool {
        use ConstraintKind::*;
        matches!(
            self,
            Sandwich | Skyscraper | HiddenSkyscraper | XSum | NumberedRoom | FullRank | FullRankWithTies
        )
    }

    /// Whether setters draw it as a line through its cells.
    #[rustfmt::skip]
    pub(crate) const fn is_line(self) -> bool {
        use ConstraintKind::*;
        matches!(
            self,
            Thermo | SlowThermo | Arrow | PillArrow | DoubleArrow | Whisper | Renban | Nabner | Palindrome
                | Between | Lockout | RegionSumLine | Modular | Entropic | Zipper | SumLine | SumLoop
        )
    }
}

impl fmt::Display for ConstraintKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
