//! The ways to follow an assumption, and the bonus that a long proof earns.

use crate::logic::technique::{Technique, Tenths};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) enum Method {
    /// Within one digit. What is turned off leaves the grid.
    Nishio,
    /// The grid never changes, so each node has one parent.
    Static,
    /// What is turned off leaves the grid. From level 1 patterns help when the links run out,
    /// and from level 2 chains do.
    Dynamic { level: u8 },
}

impl Method {
    pub(in crate::logic) const fn technique(self) -> Technique {
        match self {
            Self::Nishio => Technique::Nishio,
            Self::Static => Technique::CellForcingChain,
            Self::Dynamic { level: 0 } => Technique::DynamicForcingChain,
            Self::Dynamic { level: 1 } => Technique::DynamicForcingChainPlus,
            Self::Dynamic { .. } => Technique::NestedForcingChain,
        }
    }

    pub(in crate::logic) const fn lowest_rating(self) -> Tenths {
        self.technique().lowest_rating() + 5 * self.level().saturating_sub(2)
    }

    pub(super) const fn level(self) -> u8 {
        match self {
            Self::Dynamic { level } => level,
            Self::Nishio | Self::Static => 0,
        }
    }

    /// The methods that help this one, in order. Simple chains come before them at levels 2 and 3.
    pub(super) const fn nested(self) -> &'static [Self] {
        match self.level() {
            3 => &[Self::Static],
            4 => &[Self::Dynamic { level: 0 }],
            5 => &[Self::Dynamic { level: 0 }, Self::Dynamic { level: 2 }],
            _ => &[],
        }
    }
}

/// A tenth for each of 4, 6, 8, 12, 16, 24, 32 and so on that `complexity - 2` exceeds.
pub(super) fn bonus(complexity: usize) -> Tenths {
    let thresholds = (1..).flat_map(|power| [2 << power, 3 << power]);
    thresholds.take_while(|it| it + 2 < complexity).count() as Tenths
}
