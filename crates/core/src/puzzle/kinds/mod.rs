//! The kinds of constraint. Each is defined in a file of its own, and listed here.

mod all_black_dots_given;
mod all_different;
mod all_dots_given;
mod all_white_dots_given;
mod all_xv_given;
mod anti_king;
mod anti_knight;
mod arrow;
mod between;
mod black_dot;
mod cage;
mod cage_without_sum;
mod clone;
mod contain_at_least;
mod diagonals;
mod difference;
mod disjoint_groups;
mod even;
mod falling_diagonal;
mod greater_than;
mod little_killer;
mod maximum;
mod minimum;
mod non_consecutive;
mod odd;
mod palindrome;
mod pill_arrow;
mod quadruple;
mod ratio;
mod region_sum_line;
mod renban;
mod rising_diagonal;
mod same_values;
mod sandwich;
mod sum;
mod table;
mod thermo;
mod v;
mod whisper;
mod white_dot;
mod windoku;
mod x;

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
    /// The cells that lie between the 1 and the highest digit sum to the value.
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
}

impl fmt::Display for ConstraintKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
