//! Rating a puzzle: solve it by the easiest steps, and keep the hardest.

use std::fmt;
use std::ops::RangeInclusive;

use super::entries::Entries;
use super::families::{self, BEYOND_THE_SCALE, Repertoire};
use super::finding::{Effect, Finding};
use super::grid::Grid;
use super::scale::singles;
use super::technique::{Technique, Tenths};
use super::work::Work;
use crate::board::Board;

/// How hard a puzzle is. Each figure is a whole number of tenths, and is 0 for a full grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The rating of the hardest step, from 1.0 to about 11.9. It is 20.0 if the scale's
    /// techniques cannot finish the puzzle.
    pub value: f64,
    /// The rating of the hardest step up to the first placement.
    pub pearl: f64,
    /// The rating of the first step.
    pub diamond: f64,
    /// The technique of the first step with the rating `value`. None for a full grid.
    pub hardest: Option<Technique>,
    /// A limit was reached, so each true figure is this one or higher.
    pub is_lower_bound: bool,
    /// What the figures are on.
    pub scale: Scale,
}

/// What a rating is measured on. Displayed in lower case: `general`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scale {
    /// Sudoku Explainer 1.2.1's, exactly. It is for classic boards.
    Explainer,
    /// This crate's own, for any other puzzle. A technique has the rating that it has on a classic
    /// board, and the levels have the same ranges.
    General,
    /// A newer server's scale, which this release does not know. Only a client gives it.
    Unknown,
}

impl Scale {
    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Explainer => "explainer",
            Self::General => "general",
            Self::Unknown => "unknown",
        }
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Rating {
    /// The range in which `value` lies.
    pub fn level(&self) -> Level {
        let mut levels = Level::ALL.iter().copied();
        levels
            .find(|it| it.tenths().contains(&self.tenths()))
            .unwrap_or(Level::Extreme)
    }

    pub(crate) fn tenths(&self) -> Tenths {
        (self.value * 10.0).round() as Tenths
    }
}

/// A range of ratings. Displayed in lower case: `easy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Below 1.5.
    Easy,
    /// Below 2.5.
    Medium,
    /// Below 5.0.
    Hard,
    /// Below 9.0.
    Diabolical,
    /// 9.0 and above.
    Extreme,
}

impl Level {
    /// Every level, the easiest first.
    pub const ALL: &[Self] = &[
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Diabolical,
        Self::Extreme,
    ];

    /// The ratings of its puzzles.
    pub(crate) const fn tenths(self) -> RangeInclusive<Tenths> {
        match self {
            Self::Easy => 0..=14,
            Self::Medium => 15..=24,
            Self::Hard => 25..=49,
            Self::Diabolical => 50..=89,
            Self::Extreme => 90..=BEYOND_THE_SCALE,
        }
    }

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Diabolical => "diabolical",
            Self::Extreme => "extreme",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The figures of the steps so far.
#[derive(Default)]
pub(crate) struct Figures {
    pub(crate) highest: Tenths,
    hardest: Option<Technique>,
    pearl: Option<Tenths>,
    diamond: Option<Tenths>,
}

impl Figures {
    #[inline]
    pub(crate) fn add(&mut self, technique: Technique, rating: Tenths, is_placement: bool) {
        if rating > self.highest {
            (self.highest, self.hardest) = (rating, Some(technique));
        }
        self.diamond.get_or_insert(rating);
        if is_placement {
            self.pearl.get_or_insert(self.highest);
        }
    }

    /// Places singles while they are the next step, or as good as that. Which digits the singles
    /// and direct steps place between them does not depend on their order. So once a naked single
    /// cannot raise the rating, it need not wait for the searches before it.
    fn place_singles(&mut self, grid: &mut Grid) {
        loop {
            let naked_is_free = self.highest >= Technique::NakedSingle.lowest_rating();
            let naked = naked_is_free.then(|| singles::naked(grid)).flatten();
            let Some(single) = naked.or_else(|| singles::hidden(grid)) else {
                return;
            };
            self.add(single.technique(), single.rating(), true);
            grid.place(single.candidate);
        }
    }

    pub(crate) fn rating(&self, is_lower_bound: bool) -> Rating {
        let value = |tenths: Tenths| f64::from(tenths) / 10.0;
        Rating {
            value: value(self.highest),
            pearl: value(self.pearl.unwrap_or(self.highest)),
            diamond: value(self.diamond.unwrap_or(self.highest)),
            hardest: self.hardest,
            is_lower_bound,
            scale: Scale::Explainer,
        }
    }
}

/// `board` must have exactly one solution.
pub(crate) async fn rate(board: &Board, mut work: Work) -> Rating {
    rate_up_to(board, BEYOND_THE_SCALE, &mut work).await
}

/// As [`rate`], but it stops as soon as the rating is known to be above `ceiling`.
pub(crate) async fn rate_up_to(board: &Board, ceiling: Tenths, work: &mut Work) -> Rating {
    let (mut grid, mut figures) = (Grid::new(board), Figures::default());
    loop {
        figures.place_singles(&mut grid);
        if grid.is_full() || figures.highest > ceiling {
            return figures.rating(false);
        }
        match families::next(&grid, &Entries::NONE, Repertoire::Scale, ceiling, work).await {
            Ok(finding) => {
                let effect = finding.effect(&grid);
                figures.add(
                    finding.technique(),
                    finding.rating(),
                    matches!(effect, Effect::Place(_)),
                );
                effect.apply(&mut grid);
            }
            Err(stopped) => {
                figures.add(stopped.technique, stopped.rating, false);
                return figures.rating(stopped.is_out_of_work);
            }
        }
    }
}

/// Whether full houses and hidden singles, rated `ceiling` or less, fill `board`. That proves it
/// unique, so unlike a rating this needs only that it has a solution.
pub(crate) fn yields_to_scanning(board: &Board, ceiling: Tenths) -> bool {
    let mut grid = Grid::new(board);
    while let Some(single) = singles::hidden(&grid).filter(|it| it.rating() <= ceiling) {
        grid.place(single.candidate);
    }
    grid.is_full()
}
