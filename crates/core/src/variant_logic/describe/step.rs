//! Putting a step together. A supposition is the steps of its path, one to a line.

use std::collections::BTreeMap;

use super::draft::{Draft, Drawing};
use super::say;
use crate::language::{Phrase, Reason, lines, sentences};
use crate::logic::{LinkKind, OutOfWork, Step, Technique, Work};
use crate::puzzle::CellIndex;
use crate::variant_logic::grid::{Candidate, Effect, Grid};
use crate::variant_logic::pattern::{End, Nested, Pattern, WhatIf};
use crate::variant_logic::sets::ones;

/// The most steps of a path that are put into words.
const MAX_LINES: usize = 100;
/// About the ticks and the bytes of one pattern's words.
const LINE_TICKS: usize = 1_024;
const LINE_BYTES: usize = 4_096;

/// `effect` is that of `pattern` on `grid`.
pub(crate) async fn to_step(
    grid: &Grid<'_>,
    pattern: &Pattern,
    effect: &Effect,
    technique: Technique,
    work: &mut Work,
) -> Result<Step, OutOfWork> {
    let (model, mut drawing, mut claim) = (grid.model, Drawing::default(), work.claim());
    let length = if let Pattern::WhatIf(it) = pattern {
        it.path.len()
    } else {
        0
    };
    claim
        .announce(LINE_BYTES * (1 + length) + 32 * grid.cells.len())
        .await;
    work.count(LINE_TICKS).await;
    let [nudge, explanation] = match pattern {
        Pattern::WhatIf(what_if) => suppose(grid, what_if, &mut drawing, work).await?,
        _ => describe(grid, pattern, effect, technique, &mut drawing),
    };
    let (mut placed, mut removed) = (Vec::new(), Vec::new());
    match effect {
        Effect::Place(candidate) => placed.push(*candidate),
        Effect::Remove(marks) => removed.extend(
            marks
                .iter()
                .flat_map(|&(cell, set)| ones(set).map(move |it| Candidate::new(cell, it))),
        ),
        Effect::Broken => {}
    }
    let placements = |list| {
        Vec::from_iter(
            sorted(list)
                .into_iter()
                .map(|it: Candidate| it.placement(model)),
        )
    };
    Ok(Step {
        placements: placements(placed),
        eliminations: placements(removed),
        pattern: placements(drawing.pattern),
        area: sorted(drawing.area)
            .into_iter()
            .map(|it| model.position(it))
            .collect(),
        links: drawing.links,
        constraints: drawing.constraints,
        ..Step::new(technique, Reason { nudge, explanation })
    })
}

fn sorted<T: Ord>(mut list: Vec<T>) -> Vec<T> {
    list.sort_unstable();
    list.dedup();
    list
}

/// The nudge and the explanation. Only the nudge names the `technique`.
fn describe(
    grid: &Grid,
    pattern: &Pattern,
    effect: &Effect,
    technique: Technique,
    drawing: &mut Drawing,
) -> [Phrase; 2] {
    let mut draft = Draft::new(grid, effect, drawing);
    match pattern {
        Pattern::NakedSingle(cell) => draft.naked_single(*cell),
        Pattern::HiddenSingle(house, digit) => draft.hidden_single(*house, *digit),
        Pattern::Locked(it) => draft.locked(*it),
        Pattern::Subset(it) => draft.subset(*it),
        Pattern::Fish(it) => draft.fish(*it, technique),
        Pattern::Wing(it) => draft.wing(*it, technique),
        Pattern::Chain(it) => draft.chain(it, technique),
        Pattern::Rule(rule, look) => draft.rule(*rule, *look),
        Pattern::Required(it) => draft.required(*it),
        Pattern::Overlap(it) => draft.overlap(*it),
        Pattern::KillerSet(it) => draft.killer_set(it),
        Pattern::Comparison(it) => draft.comparison(*it),
        Pattern::WhatIf(it) => {
            let (cell, digit) = it.supposed.placement(grid.model);
            draft.say(say::what_if_inner(cell, digit));
        }
    }
    draft.finish()
}

fn suppose<'a>(
    start: &'a Grid<'a>,
    what_if: &'a WhatIf,
    drawing: &'a mut Drawing,
    work: &'a mut Work,
) -> Nested<'a, [Phrase; 2]> {
    Box::pin(async move {
        let (mut grid, supposed) = (start.clone(), what_if.supposed);
        let (cell, digit) = supposed.placement(start.model);
        let (mut said, mut arrows) = (vec![say::what_if_start(cell, digit)], Arrows::default());
        arrows.place(&mut grid, supposed);
        drawing.pattern.push(supposed);
        for pattern in &what_if.path {
            let Some(effect) = pattern.effect(&grid, work).await? else {
                continue;
            };
            work.count(LINE_TICKS).await;
            if let Pattern::WhatIf(inner) = pattern {
                // Its path is not spelt out, but its constraints are used.
                let mut unseen = Drawing::default();
                suppose(&grid, inner, &mut unseen, work).await?;
                unseen
                    .constraints
                    .into_iter()
                    .for_each(|it| drawing.use_constraint(it));
            }
            let (marks, cells) = (drawing.pattern.len(), drawing.area.len());
            said.push(describe(&grid, pattern, &effect, Technique::WhatIf, drawing)[1].clone());
            let read = drawing
                .pattern
                .drain(marks..)
                .map(|it| it.cell)
                .chain(drawing.area.drain(cells..));
            let read = sorted(read.collect());
            if !matches!(pattern, Pattern::NakedSingle(_) | Pattern::HiddenSingle(..)) {
                arrows.name_sights(&grid, &read, drawing);
            }
            arrows.take(&mut grid, pattern, &effect, &read, drawing);
        }
        let end = match &what_if.end {
            End::EmptyCell(cell) => {
                drawing.area.push(*cell);
                arrows.draw_losses(&grid, &[*cell], !0, drawing);
                let mut draft = Draft::new(&grid, &Effect::Broken, drawing);
                draft.note_exclusions(*cell, start.marks(*cell));
                draft.say(say::what_if_empty_cell(grid.model.position(*cell)));
                draft.finish()[1].clone()
            }
            End::NoPlace(house, digit) => {
                arrows.draw_losses(&grid, &grid.model.groups[*house], 1 << digit, drawing);
                let mut draft = Draft::new(&grid, &Effect::Broken, drawing);
                let unit = draft.house(*house);
                for cell in start
                    .having(&grid.model.groups[*house], *digit)
                    .filter(|&it| grid.is_open(it))
                {
                    draft.note_exclusions(cell, 1 << digit);
                }
                draft.say(say::what_if_no_place(unit, grid.model.digit(*digit)));
                draft.finish()[1].clone()
            }
            End::Effect(pattern, effect) => {
                let (marks, cells) = (drawing.pattern.len(), drawing.area.len());
                let [_, explanation] = describe(&grid, pattern, effect, Technique::WhatIf, drawing);
                drawing.pattern.truncate(marks);
                let read = sorted(drawing.area[cells..].to_vec());
                arrows.draw_losses(&grid, &read, !0, drawing);
                arrows.name_sights(&grid, &read, drawing);
                explanation
            }
        };
        said.push(sentences([end, say::what_if_end(cell, digit)]));
        let near = Draft::new(start, &Effect::Broken, drawing).near(supposed.cell);
        let explanation = if what_if.path.len() > MAX_LINES {
            say::what_if_inner(cell, digit)
        } else {
            lines(said)
        };
        Ok([say::what_if_nudge(near), explanation])
    })
}

/// The links of a path. One to a lost mark is drawn only when a later step looks at that.
#[derive(Default)]
struct Arrows {
    /// Each lost mark: why, and whether that has been drawn.
    lost: BTreeMap<Candidate, (Candidate, LinkKind, bool)>,
    /// Each candidate that was placed, or lost, in order.
    history: Vec<(Candidate, LinkKind)>,
}

impl Arrows {
    fn lose(&mut self, cell: CellIndex, digits: u32, (cause, kind): (Candidate, LinkKind)) {
        for mark in ones(digits).map(|it| Candidate::new(cell, it)) {
            self.lost.insert(mark, (cause, kind, false));
            self.history.push((mark, LinkKind::Nested));
        }
    }

    fn place(&mut self, grid: &mut Grid, placed: Candidate) {
        grid.apply(&Effect::Place(placed), |cell, before| {
            let digits = if cell == placed.cell {
                before & !placed.bit()
            } else {
                placed.bit()
            };
            self.lose(cell, digits, (placed, LinkKind::Weak));
        });
        self.history.push((placed, LinkKind::Weak));
    }

    fn draw_loss(&mut self, grid: &Grid, mark: Candidate, drawing: &mut Drawing) {
        let mut undrawn = Vec::new();
        let mut next = mark;
        while let Some((cause, kind, is_drawn @ false)) = self.lost.get_mut(&next) {
            *is_drawn = true;
            undrawn.push((*cause, *kind, next));
            next = *cause;
        }
        for (cause, kind, mark) in undrawn.into_iter().rev() {
            drawing.link(grid.model, cause, kind, mark);
        }
    }

    /// Names the constraints by which a placed digit has left the marks of `cells`, which are in order.
    fn name_sights(&self, grid: &Grid, cells: &[CellIndex], drawing: &mut Drawing) {
        let mut draft = Draft::new(grid, &Effect::Broken, drawing);
        for (mark, (cause, kind, _)) in &self.lost {
            if *kind == LinkKind::Weak
                && cause.digit == mark.digit
                && cells.binary_search(&mark.cell).is_ok()
            {
                draft.note_sight(cause.cell, mark.cell);
            }
        }
    }

    /// Draws why `cells` have lost any of `digits`, and returns those marks.
    fn draw_losses(
        &mut self,
        grid: &Grid,
        cells: &[CellIndex],
        digits: u32,
        drawing: &mut Drawing,
    ) -> Vec<Candidate> {
        let all = cells.iter().flat_map(|&cell| {
            ones(digits & grid.model.all_digits()).map(move |it| Candidate::new(cell, it))
        });
        let marks = Vec::from_iter(all.filter(|it| self.lost.contains_key(it)));
        marks
            .iter()
            .for_each(|&it| self.draw_loss(grid, it, drawing));
        marks
    }

    /// Takes a step that looks at the cells in `read`.
    fn take(
        &mut self,
        grid: &mut Grid,
        pattern: &Pattern,
        effect: &Effect,
        read: &[CellIndex],
        drawing: &mut Drawing,
    ) {
        let latest = self
            .history
            .iter()
            .rfind(|it| read.binary_search(&it.0.cell).is_ok());
        let cause = *latest.unwrap_or(&self.history[self.history.len() - 1]);
        let Effect::Place(placed) = *effect else {
            if let Effect::Remove(marks) = effect {
                marks.iter().for_each(|it| self.lose(it.0, it.1, cause));
            }
            return grid.apply(effect, |_, _| {});
        };
        let causes = match pattern {
            Pattern::HiddenSingle(house, _) => {
                self.draw_losses(grid, &grid.model.groups[*house], placed.bit(), drawing)
            }
            _ => {
                self.lose(placed.cell, grid.marks(placed.cell) & !placed.bit(), cause);
                self.draw_losses(grid, &[placed.cell], !0, drawing)
            }
        };
        causes
            .into_iter()
            .for_each(|it| drawing.link(grid.model, it, LinkKind::Strong, placed));
        drawing.pattern.push(placed);
        self.place(grid, placed);
    }
}
