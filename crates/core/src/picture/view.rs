//! What is to be drawn, and drawing it as a job.

use super::figure::Picture;
use super::painter::Painter;
use super::{outside, svg};
use crate::analysis::{Analysis, Attempt, Replies, Searcher, Step, analysis_job};
use crate::pause::pause;
use crate::puzzle::{InvalidPuzzle, Position, Puzzle};

/// A puzzle, with any entries and pencil marks, and with any step of a hint.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    attempt: Attempt<Puzzle>,
    step: Option<Step>,
}

impl From<Puzzle> for View {
    fn from(puzzle: Puzzle) -> Self {
        Attempt::blank(puzzle).into()
    }
}

impl From<Attempt<Puzzle>> for View {
    fn from(attempt: Attempt<Puzzle>) -> Self {
        Self {
            attempt,
            step: None,
        }
    }
}

impl View {
    /// The most links of a step that is drawn.
    pub const MAX_LINKS: usize = 5_000;

    /// With `step` on top, unless that names a cell, digit or constraint which the puzzle lacks.
    pub fn with_step(self, step: Step) -> Result<Self, InvalidPuzzle> {
        let rules = self.attempt.puzzle.rules();
        let invalid = |field: &str, index, cause| {
            Err(InvalidPuzzle::new(format!("step.{field}[{index}]"), cause))
        };
        if step.links.len() > Self::MAX_LINKS {
            let cause = format!(
                "at most {} are drawn, and it has {}",
                Self::MAX_LINKS,
                step.links.len()
            );
            return Err(InvalidPuzzle::new("step.links", cause));
        }
        let check = |field, mut marks: &mut dyn Iterator<Item = (usize, &(Position, u8))>| {
            (&mut marks).try_for_each(|(index, &(cell, digit))| match rules.index(cell) {
                None => invalid(field, index, format!("{cell} is off the board")),
                Some(_) if rules.digits().contains(digit) => Ok(()),
                Some(_) => invalid(field, index, format!("{digit} is not a digit of the board")),
            })
        };
        check("placements", &mut step.placements.iter().enumerate())?;
        check("eliminations", &mut step.eliminations.iter().enumerate())?;
        check("pattern", &mut step.pattern.iter().enumerate())?;
        let links = step.links.iter().enumerate();
        check(
            "links",
            &mut links.flat_map(|(index, it)| [(index, &it.from), (index, &it.to)]),
        )?;
        if let Some(index) = step.area.iter().position(|&it| rules.index(it).is_none()) {
            invalid(
                "area",
                index,
                format!("{} is off the board", step.area[index]),
            )?;
        }
        let count = rules.constraints().len();
        if let Some(index) = step.constraints.iter().position(|&it| it >= count) {
            invalid(
                "constraints",
                index,
                format!("the puzzle has {count}, counted from 0"),
            )?;
        }
        Ok(Self {
            step: Some(step),
            ..self
        })
    }

    /// The puzzle, and the entries in it.
    pub fn attempt(&self) -> &Attempt<Puzzle> {
        &self.attempt
    }

    /// The step that is on top.
    pub fn step(&self) -> Option<&Step> {
        self.step.as_ref()
    }

    /// A whole SVG document, which may also stand within a page. It has no script, style sheet or id.
    pub fn to_svg(&self) -> String {
        svg::write(&self.to_picture())
    }

    /// The figures and the notes.
    #[doc(hidden)]
    pub fn to_picture(&self) -> Picture {
        let rules = self.attempt.puzzle.rules();
        let has_clues = rules
            .constraints()
            .iter()
            .any(|it| outside::may_be_outside(it.kind));
        let mut painter = Painter::new(rules, if has_clues { outside::RINGS } else { 0 });
        painter.board();
        painter.constraints();
        let places = painter.marks(&self.attempt, self.step.as_ref());
        if let Some(step) = &self.step {
            painter.step(step, &places);
        }
        painter.finish()
    }

    fn weight(&self) -> usize {
        let step = self.step.iter().map(|it| {
            let marks =
                it.placements.len() + it.eliminations.len() + it.pattern.len() + it.area.len();
            4 * marks + 8 * (it.links.len() + it.constraints.len())
        });
        self.attempt.weight() + step.sum::<usize>()
    }

    /// No less than its figures and their text take.
    fn bytes_to_draw(&self) -> usize {
        let Attempt {
            puzzle, entries, ..
        } = &self.attempt;
        let has_marks =
            self.step.is_some() || puzzle.has_pencil_marks() || entries.has_pencil_marks();
        let per_cell = if has_marks {
            puzzle.size() * (1 + 2 * usize::from(self.step.is_some()))
        } else {
            1
        };
        let links = self.step.as_ref().map_or(0, |it| it.links.len());
        512 * (puzzle.rules().cell_count() * per_cell + 2 * links) + 40 * puzzle.weight()
    }
}

analysis_job! {
    /// The job of [`View::to_svg`].
    DrawJob: (View, ()) -> String, weight: View::weight
}

impl Analysis for DrawJob {
    const GROUP_SIZE: usize = 1;

    async fn analyse(searcher: &mut Searcher, views: &[View], (): (), replies: &Replies<String>) {
        for view in views {
            let mut claim = searcher.work(0).claim();
            claim.announce(view.bytes_to_draw()).await;
            replies.give([view.to_svg()]);
            pause().await;
        }
    }
}
