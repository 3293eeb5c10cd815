//! Inventing a killer's cages.
//!
//! Cells are joined at random. Wherever the techniques then get stuck, a cage is cut in two, until
//! they finish. Cages of one cell, which give their digit away, are then joined to others where that
//! keeps the puzzle within its range; and so are more cages, if it is too easy.

use super::maker::{Judged, Made, Maker, UNFINISHED};
use crate::logic::{Level, Tenths};
use crate::puzzle::{Constraint, ConstraintKind, FullGrid, Puzzle};

/// The most moves that are tried to be rid of single cells.
const REGROUPINGS: usize = 200;

/// The sides between cells, in sets that the symmetry keeps together.
type Sides = Vec<[usize; 2]>;

/// What is the same for every set of cages of one try.
struct Killer {
    grid: FullGrid,
    /// With the fixed rules and any givens.
    start: Puzzle,
    sides: Vec<Sides>,
    max_cells: usize,
}

#[derive(Clone)]
struct Cages {
    /// The indices of the sets of sides across which cells are joined.
    joined: Vec<usize>,
    /// Each cell's cage, which has the number of one of its cells.
    numbers: Vec<usize>,
    /// For each such number: a bit for each digit in the cage.
    digits: Vec<u32>,
}

impl Cages {
    fn size_at(&self, cell: usize) -> usize {
        self.digits[self.numbers[cell]].count_ones() as usize
    }

    fn singles(&self) -> usize {
        (0..self.numbers.len())
            .filter(|&it| self.size_at(it) == 1)
            .count()
    }
}

impl Killer {
    /// `joined` is within a list that [`Self::join`] has made.
    fn cages(&self, joined: impl Iterator<Item = usize>) -> Cages {
        let digits = Vec::from_iter(self.grid.digits().map(|it| 1 << it));
        let mut cages = Cages {
            joined: Vec::new(),
            numbers: (0..digits.len()).collect(),
            digits,
        };
        joined.for_each(|it| _ = self.merge(&mut cages, it));
        cages
    }

    /// None if that changes nothing, repeats a digit in a cage, or makes one too large.
    fn join(&self, cages: &Cages, sides: usize) -> Option<Cages> {
        let [one, other] = self.sides[sides][0].map(|it| cages.digits[cages.numbers[it]]);
        let mut cages = (one & other == 0).then(|| cages.clone())?;
        self.merge(&mut cages, sides).then_some(cages)
    }

    fn merge(&self, cages: &mut Cages, sides: usize) -> bool {
        cages.joined.push(sides);
        self.sides[sides].iter().all(|side| {
            let [kept, gone] = side.map(|it| cages.numbers[it]);
            let is_clash = kept != gone && cages.digits[kept] & cages.digits[gone] != 0;
            cages.digits[kept] |= cages.digits[gone];
            cages
                .numbers
                .iter_mut()
                .for_each(|it| *it = if *it == gone { kept } else { *it });
            !is_clash && cages.size_at(side[0]) <= self.max_cells
        })
    }

    fn cut(&self, cages: &Cages, sides: usize) -> Cages {
        self.cages(cages.joined.iter().copied().filter(|&it| it != sides))
    }

    /// The sizes of the cages on the two sides.
    fn sizes(&self, cages: &Cages, sides: usize) -> [usize; 2] {
        self.sides[sides][0].map(|it| cages.size_at(it))
    }

    /// How far the sum of the two cages together is from the least or the greatest. Sums near those
    /// have few combinations.
    fn looseness(&self, cages: &Cages, sides: usize) -> usize {
        let digits = self.sides[sides][0]
            .iter()
            .fold(0, |all, &it| all | cages.digits[cages.numbers[it]]);
        let (count, size) = (digits.count_ones() as usize, self.start.size());
        let sum: usize = (1..=size).filter(|it| digits >> it & 1 == 1).sum();
        (count * (size - count)).saturating_sub((2 * sum).abs_diff(count * (size + 1)))
    }

    fn puzzle(&self, cages: &Cages) -> Option<Puzzle> {
        let rules = self.start.rules();
        let mut all = vec![Constraint::new(ConstraintKind::Cage, []); cages.numbers.len()];
        for ((cell, &cage), digit) in rules
            .positions()
            .zip(&cages.numbers)
            .zip(self.grid.digits())
        {
            all[cage].cells.push(cell);
            all[cage].value += u32::from(digit);
        }
        all.retain(|it| !it.cells.is_empty());
        all.sort_by_key(|it| it.cells[0]);
        Some(self.start.under(rules.clone().with_constraints(all).ok()?))
    }
}

impl Maker<'_> {
    pub(super) async fn killer(&mut self) -> Made<Option<Judged>> {
        let killer = self.new_killer().await?;
        let mut cages = self.join_at_random(&killer).await?;
        let mut best = loop {
            let Some((judged, marks)) = self.judge_cages(&killer, &cages).await? else {
                return Ok(None);
            };
            if judged.distance < UNFINISHED {
                break judged;
            }
            let open = marks.iter().filter(|&&it| it > 0).count();
            for _ in 0..1 + open / 100 {
                cages = self.cut_where_stuck(&killer, &cages, &marks).await?;
            }
            if cages.joined.is_empty() {
                return Ok(None);
            }
        };
        for wants_harder in [false, true] {
            for sides in self.shuffled(killer.sides.len()) {
                let is_wanted = match wants_harder {
                    false => killer.sizes(&cages, sides).contains(&1),
                    true => best.distance > 0,
                };
                if let Some(joined) = is_wanted.then(|| killer.join(&cages, sides)).flatten()
                    && let Some((other, _)) = self.judge_cages(&killer, &joined).await?
                    && other.distance <= best.distance
                {
                    (cages, best) = (joined, other);
                }
            }
        }
        for _ in 0..REGROUPINGS.min(4 * cages.numbers.len()) {
            if best.distance > 0 || cages.singles() <= cages.numbers.len() / 40 {
                break;
            }
            if let Some(moved) = self
                .regroup(&killer, &cages)
                .filter(|it| it.singles() <= cages.singles())
                && let Some((other, _)) = self.judge_cages(&killer, &moved).await?
                && other.distance == 0
            {
                (cages, best) = (moved, other);
            }
        }
        // The easiest puzzles need some digits to start from.
        let share = if self.plan.aim <= *Level::Easy.tenths().end() {
            6
        } else {
            12
        };
        let most = cages.numbers.len() / share + self.failures as usize / 4;
        Ok((cages.singles() <= most).then_some(best))
    }

    async fn new_killer(&mut self) -> Made<Killer> {
        let (plan, mut orbits) = (self.plan, self.canvas.orbits());
        let blank = Puzzle::new(plan.recipe.rules().clone());
        let grid = self.grid(blank.clone()).await?;
        self.random.shuffle(&mut orbits);
        let mut given = plan.pattern.clone().unwrap_or_default();
        for orbit in orbits {
            let (fewest, most) = (*plan.givens.start() as usize, *plan.givens.end() as usize);
            if given.len() < fewest && given.len() + orbit.len() <= most {
                given.extend(orbit);
            }
        }
        let for_level = [Level::Easy, Level::Medium].map(|it| plan.aim > *it.tenths().end());
        let for_size = [6..=25, 9..=9].map(|it| it.contains(&blank.size()));
        let larger = for_level
            .into_iter()
            .zip(for_size)
            .filter(|it| it.0 && it.1);
        Ok(Killer {
            start: Self::given(&blank, &grid, given),
            grid,
            sides: self.canvas.side_orbits(),
            max_cells: 3 + larger.count(),
        })
    }

    fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut order = Vec::from_iter(0..count);
        self.random.shuffle(&mut order);
        order
    }

    /// First pairs are made, then single cells join them, and then some of the cages join. For an easy
    /// puzzle, cages with few combinations come first.
    async fn join_at_random(&mut self, killer: &Killer) -> Made<Cages> {
        let mut cages = killer.cages(std::iter::empty());
        let is_hard = self.plan.aim > *Level::Medium.tenths().end();
        for round in 0..2 + usize::from(is_hard) {
            let mut order = self.shuffled(killer.sides.len());
            if !is_hard {
                order.sort_by_key(|&it| killer.looseness(&cages, it));
            }
            for sides in order {
                let [one, other] = killer.sizes(&cages, sides);
                let is_wanted = match round {
                    0 => one + other == 2,
                    1 => one.min(other) == 1,
                    _ => self.random.below(8) == 0,
                };
                if let Some(joined) = is_wanted.then(|| killer.join(&cages, sides)).flatten() {
                    self.work.spend(cages.numbers.len()).await?;
                    cages = joined;
                }
            }
        }
        Ok(cages)
    }

    /// Of a few cuts between open cells, the one that leaves the fewest single cells.
    async fn cut_where_stuck(
        &mut self,
        killer: &Killer,
        cages: &Cages,
        marks: &[u8],
    ) -> Made<Cages> {
        let mut joined = cages.joined.clone();
        self.random.shuffle(&mut joined);
        let filled = |&sides: &usize| {
            let each = |side: &[usize; 2]| side.iter().filter(|&&it| marks[it] == 0).count();
            killer.sides[sides].iter().map(each).min()
        };
        let fewest = joined.iter().map(filled).min();
        joined.retain(|it| Some(filled(it)) == fewest);
        let mut cuts = Vec::new();
        for sides in joined.into_iter().take(6) {
            self.work
                .spend(marks.len() * cages.joined.len() / 32)
                .await?;
            cuts.push(killer.cut(cages, sides));
        }
        Ok(cuts
            .into_iter()
            .min_by_key(Cages::singles)
            .unwrap_or_else(|| cages.clone()))
    }

    /// With a single cell joined to a neighbour, whose own cage is cut somewhere.
    fn regroup(&mut self, killer: &Killer, cages: &Cages) -> Option<Cages> {
        let beside = Vec::from_iter(
            (0..killer.sides.len()).filter(|&it| killer.sizes(cages, it).contains(&1)),
        );
        let sides = *beside.get(self.random.below(beside.len()))?;
        let touched = killer.sides[sides][0].map(|it| cages.numbers[it]);
        let is_within = |&it: &usize| {
            killer.sides[it]
                .iter()
                .any(|it| touched.contains(&cages.numbers[it[0]]))
        };
        let within = Vec::from_iter(cages.joined.iter().copied().filter(is_within));
        match within.get(self.random.below(within.len() + 1)) {
            Some(&cut) => killer.join(&killer.cut(cages, cut), sides),
            None => killer.join(cages, sides),
        }
    }

    /// With the marks that each cell was left with.
    async fn judge_cages(
        &mut self,
        killer: &Killer,
        cages: &Cages,
    ) -> Made<Option<(Judged, Vec<u8>)>> {
        let Some(puzzle) = killer.puzzle(cages) else {
            return Ok(None);
        };
        // Chains and suppositions take long to fail on a puzzle with a second solution.
        let hard = *Level::Hard.tenths().end();
        let is_hopeless = self.plan.aim > hard && !self.trials.is_unique(puzzle.clone()).await?;
        let rater = self
            .rater(puzzle.rules(), if is_hopeless { hard } else { Tenths::MAX })
            .await?;
        let progress = rater.solve(&puzzle, &[], &mut self.work).await?;
        Ok(Some((self.judged(puzzle, &progress), progress.marks)))
    }
}
