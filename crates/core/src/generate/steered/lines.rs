//! Laying lines as a setter would: in gentle turns, apart from each other, and spread over the board.
//!
//! A line and its images seldom all suit a given grid. So the first lines are laid on an empty board
//! and bring their own digits. The grid is then made around those, and the others are found in it.

use super::maker::{Made, Maker};
use crate::generate::canvas::Canvas;
use crate::generate::grid::HouseDigits;
use crate::generate::random::Random;
use crate::puzzle::{DigitSet, FullGrid, Puzzle, Rules};

/// The lines that are tried in a known grid, for each cell.
const TRIES: usize = 160;

#[derive(Clone, Copy)]
pub(super) struct LineRule {
    /// The fewest and the most cells.
    pub(super) lengths: [usize; 2],
    /// Whether it may start with these digits, given its length and the number of digits.
    pub(super) fits: fn(&[u8], usize, usize) -> bool,
    /// Whether it may go from corner to corner.
    pub(super) has_diagonals: bool,
}

/// The lines so far.
#[derive(Clone)]
struct Lines {
    all: Vec<Vec<usize>>,
    is_used: Vec<bool>,
    /// How many cells of each region are used.
    counts: Vec<usize>,
    /// Each cell's digit, or 0.
    digits: Vec<u8>,
    houses: HouseDigits,
}

impl Maker<'_> {
    /// A grid, and lines that fit it and cover about half of the board. With `fills` false, only those
    /// that the grid was made for.
    pub(super) async fn lay_lines(
        &mut self,
        rule: LineRule,
        fills: bool,
    ) -> Made<(FullGrid, Vec<Vec<usize>>)> {
        let rules = self.plan.recipe.rules();
        let (cells, mut start) = (rules.cell_count(), Puzzle::new(rules.clone()));
        let mut lines = Lines::new(&start);
        // More digits than this leave a large board hard to complete.
        let most_digits = match rules.size() {
            ..=9 => cells / 3,
            10..=16 if self.canvas.is_symmetric() => cells / 5,
            _ => 0,
        };
        for _ in 0..2 * cells {
            if lines.all.concat().len() >= most_digits {
                break;
            }
            self.work.spend(cells).await?;
            let length = rule.lengths[0] + self.random.below(rule.lengths[1] - rule.lengths[0] + 1);
            let Some(more) = lines.with_more(self.canvas, rules, rule, length, &mut self.random)
            else {
                continue;
            };
            let set = |&it: &u8| {
                if it == 0 {
                    rules.digits()
                } else {
                    DigitSet::only(it)
                }
                .bits()
            };
            let fuller = Puzzle::from_sets(rules.clone(), more.digits.iter().map(set).collect());
            if self.trials.any_solution(fuller.clone()).await?.is_some() {
                (lines, start) = (more, fuller);
            }
        }
        let grid = self.grid(start).await?;
        lines.digits = grid.digits().collect();
        let (tries, mut used) = (TRIES * cells * usize::from(fills), lines.all.concat().len());
        for tried in 0..tries {
            if 2 * used >= cells {
                break;
            }
            self.work.spend(16).await?;
            // The longest are the rarest, and have the first choice.
            let length = rule.lengths[1] - (rule.lengths[1] - rule.lengths[0] + 1) * tried / tries;
            if let Some(more) = lines.with_more(self.canvas, rules, rule, length, &mut self.random)
            {
                (used, lines) = (more.all.concat().len(), more);
            }
        }
        Ok((grid, lines.all))
    }
}

impl Lines {
    /// None yet. The cells of the puzzle's own lines count as used.
    fn new(start: &Puzzle) -> Self {
        let (rules, cells) = (start.rules(), start.rules().cell_count());
        let mut is_used = vec![false; cells];
        let own = rules.constraints().iter().filter(|it| it.kind.is_line());
        own.flat_map(|it| &it.cells)
            .filter_map(|&it| rules.index(it))
            .for_each(|it| is_used[it] = true);
        Self {
            all: Vec::new(),
            is_used,
            counts: vec![0; cells],
            digits: vec![0; cells],
            houses: HouseDigits::of(start),
        }
    }

    /// With one more line and its images, if a random one fits.
    fn with_more(
        &self,
        canvas: &Canvas,
        rules: &Rules,
        rule: LineRule,
        length: usize,
        random: &mut Random,
    ) -> Option<Self> {
        let path = self.walk(canvas, rule, length, rules.size(), random)?;
        let (images, mut more) = (canvas.images(&path), None);
        images
            .iter()
            .all(|it| self.may_fit(it, rule, length, rules.size()))
            .then_some(())?;
        for line in images {
            let lines = more.get_or_insert_with(|| self.clone());
            (lines.take(canvas, rules, &line)
                && lines.fill(&line, &mut Vec::new(), rule, rules, random))
            .then_some(())?;
            lines.all.push(line);
        }
        more
    }

    /// Whether its digits fit, as far as they are known.
    fn may_fit(&self, cells: &[usize], rule: LineRule, length: usize, size: usize) -> bool {
        let known = Vec::from_iter(
            cells
                .iter()
                .map(|&it| self.digits[it])
                .take_while(|&it| it > 0),
        );
        known.is_empty() || (rule.fits)(&known, length, size)
    }

    /// A path over free cells that mostly goes straight, and never turns by more than a right angle.
    fn walk(
        &self,
        canvas: &Canvas,
        rule: LineRule,
        length: usize,
        size: usize,
        random: &mut Random,
    ) -> Option<Vec<usize>> {
        let mut path = vec![random.below(canvas.cell_count())];
        let is_diagonal = rule.has_diagonals && random.below(4) == 0;
        let mut direction = 2 * random.below(4) + usize::from(is_diagonal);
        loop {
            let (&last, before) = path.split_last()?;
            let is_free = !self.is_used[last] && !before.contains(&last);
            (is_free && self.may_fit(&path, rule, length, size)).then_some(())?;
            if path.len() == length {
                return Some(path);
            }
            path.push(canvas.step(last, direction)?);
            // In eighths of a turn, clockwise.
            let turns = [
                [0, 0, 0, 0, 2, 6, 2, 6, 1, 7],
                [0, 0, 0, 0, 1, 7, 1, 7, 1, 7],
            ];
            direction += turns[direction % 2][random.below(10)];
        }
    }

    /// Marks its cells as used, unless one is, or it would cross a line or crowd a region.
    fn take(&mut self, canvas: &Canvas, rules: &Rules, line: &[usize]) -> bool {
        let crosses = |step: &[usize]| {
            let corners = canvas
                .neighbours(step[0])
                .filter(|it| canvas.neighbours(step[1]).any(|other| other == *it));
            corners
                .filter(|&it| self.is_used[it] || line.contains(&it))
                .count()
                == 2
        };
        // A later line must not cross this one either, which the same test sees to.
        !line.windows(2).any(crosses)
            && line.iter().all(|&cell| {
                let count = &mut self.counts[usize::from(rules.region_numbers()[cell])];
                *count += 1;
                !std::mem::replace(&mut self.is_used[cell], true)
                    && *count <= (rules.size() * 3).div_ceil(4)
            })
    }

    /// Gives the cells of `line` after those of `chosen` digits that fit, where they have none.
    fn fill(
        &mut self,
        line: &[usize],
        chosen: &mut Vec<u8>,
        rule: LineRule,
        rules: &Rules,
        random: &mut Random,
    ) -> bool {
        let Some(&cell) = line.get(chosen.len()) else {
            return true;
        };
        let known = self.digits[cell];
        let mut options = match known {
            0 => Vec::from_iter((rules.digits() - self.houses.taken(cell)).iter()),
            _ => vec![known],
        };
        random.shuffle(&mut options);
        options.into_iter().any(|digit| {
            chosen.push(digit);
            self.digits[cell] = digit;
            self.houses.add(cell, DigitSet::only(digit));
            let is_filled = (rule.fits)(chosen, line.len(), rules.size())
                && self.fill(line, chosen, rule, rules, random);
            if !is_filled {
                chosen.pop();
                self.digits[cell] = known;
                self.houses.remove(cell, DigitSet::only(digit));
            }
            is_filled
        })
    }
}
