//! From the engine's answers, explanations and grades to the generated responses.

use super::v1;
use crate::analysis::{Explanation, Grade, Verdict};
use crate::board::{Board, Cell, Solution};
use crate::engine::{Answer, Outcome};

/// The `detail` that goes with an outcome of `board`, where there is one.
pub(crate) fn detail(board: &Board, outcome: Outcome) -> Option<String> {
    match outcome {
        Outcome::Conflict => board.conflict().map(|conflict| conflict.to_string()),
        Outcome::GaveUp => Some("the work limit was reached; a higher one may decide it".into()),
        _ => None,
    }
}

fn cells(cells: Vec<Cell>) -> Vec<v1::Cell> {
    cells.into_iter().map(Into::into).collect()
}

fn placements(placements: Vec<(Cell, u8)>) -> Vec<v1::Placement> {
    let placement = |(cell, digit): (Cell, u8)| v1::Placement {
        cell: Some(cell.into()),
        digit: digit.into(),
    };
    placements.into_iter().map(placement).collect()
}

impl v1::SolveResponse {
    pub(crate) fn new(index: u64, id: String, board: &Board, answer: &Answer) -> Self {
        let conflict = (answer.outcome == Outcome::Conflict).then(|| board.conflict());
        Self {
            index,
            id,
            outcome: v1::Outcome::from(answer.outcome).into(),
            solution: answer.solution.as_ref().map(Into::into),
            other_solution: answer.other_solution.as_ref().map(Into::into),
            solution_count: answer.solution_count,
            count_is_exact: answer.count_is_exact,
            detail: detail(board, answer.outcome).unwrap_or_default(),
            conflicts: (conflict.flatten())
                .map_or_else(Vec::new, |conflict| cells(conflict.cells().to_vec())),
        }
    }
}

impl v1::ExplainResponse {
    pub(crate) fn new(board: &Board, explanation: Explanation) -> Self {
        let corrections = (explanation.corrections.iter()).map(|&(cell, digits)| v1::Correction {
            cell: Some(cell.into()),
            digits: digits.iter().map(Into::into).collect(),
        });
        Self {
            outcome: v1::Outcome::from(explanation.outcome).into(),
            corrections: corrections.collect(),
            contradiction: cells(explanation.contradiction),
            forced: placements(explanation.forced),
            suggested_givens: placements(explanation.suggested_givens),
            redundant_givens: cells(explanation.redundant_givens),
            detail: detail(board, explanation.outcome).unwrap_or_default(),
        }
    }
}

impl v1::EnumerateSolutionsResponse {
    /// With `end`, the last message.
    pub(crate) fn new(board: &Board, solutions: &[Solution], end: Option<&Answer>) -> Self {
        Self {
            solutions: solutions.iter().map(Into::into).collect(),
            outcome: end.map_or(0, |end| v1::Outcome::from(end.outcome).into()),
            complete: end.is_some_and(|end| end.count_is_exact),
            detail: (end.and_then(|end| detail(board, end.outcome))).unwrap_or_default(),
        }
    }
}

impl From<Grade> for v1::AttemptResult {
    fn from(grade: Grade) -> Self {
        let verdict = match grade.verdict {
            Verdict::PuzzleHasNoSolution => v1::Verdict::PuzzleHasNoSolution,
            Verdict::GivenChanged => v1::Verdict::GivenChanged,
            Verdict::RuleBroken => v1::Verdict::RuleBroken,
            Verdict::DeadEnd => v1::Verdict::DeadEnd,
            Verdict::OnTrack => v1::Verdict::OnTrack,
            Verdict::Complete => v1::Verdict::Complete,
            Verdict::GaveUp => v1::Verdict::GaveUp,
        };
        Self {
            verdict: verdict.into(),
            cells: cells(grade.cells),
            detail: grade.detail,
        }
    }
}
