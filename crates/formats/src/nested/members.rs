//! Which members of an object are its records.

use super::value::Value;
use crate::error::Cause;
use crate::names::Role;
use crate::record::Record;
use sudokud_core::puzzle::Puzzle;

/// A value within an array or object.
pub(super) struct Child {
    pub(super) value: Value,
    pub(super) line: u64,
    pub(super) role: Role,
    pub(super) is_scalar: bool,
}

impl Child {
    pub(super) fn has_boards(&self) -> bool {
        matches!(self.value, Value::Boards(_))
    }

    pub(super) fn is_full_grid(&self) -> bool {
        self.value.as_board().is_some_and(Puzzle::is_full)
    }

    pub(super) fn into_records(self) -> Vec<Record> {
        self.value.into_records(self.line)
    }
}

/// The records among the members of an object that starts on `line`, if any member has boards.
pub(super) fn select_records(mut members: Vec<Child>, line: u64) -> Option<Vec<Record>> {
    let is_marks = |member: &Child| member.role == Role::Candidates && member.is_scalar;
    let marks = members
        .iter()
        .position(|member| is_marks(member) && member.has_boards())
        .map(|index| members.remove(index));
    let names_puzzle = members.iter().any(|member| member.role.is_puzzle());
    members.retain(Child::has_boards);

    let named = members.iter().find(|member| member.role.is_puzzle());
    let (has_named, puzzle) = (
        named.is_some(),
        named.and_then(|named| named.value.as_board().cloned()),
    );
    // Beside a named variant, any other string is its source or a grid that lacks its rules.
    let is_stated = |member: &Child| {
        member
            .value
            .as_board()
            .is_some_and(|it| it.as_board().is_none())
    };
    if members
        .iter()
        .any(|it| it.role.is_puzzle() && is_stated(it))
    {
        members.retain(|member| member.role.is_puzzle() || !member.is_scalar);
    }
    let has_others = members.iter().any(|member| !member.role.is_answer());
    members.retain_mut(|member| {
        let Value::Boards(records) = &mut member.value else {
            return false;
        };
        let is_aside = member.role.is_answer() || member.role == Role::Candidates;
        if member.role.is_puzzle() || !(is_aside || (has_named && records.len() == 1)) {
            return true;
        }
        // Beside a puzzle, these are its solution, however mangled, or a step towards it.
        let is_derived = |board: &Puzzle| {
            board.is_full()
                || puzzle
                    .as_ref()
                    .is_some_and(|puzzle| continues(board, puzzle))
        };
        let is_single = records.len() == 1;
        records.retain(|record| {
            record
                .board
                .as_ref()
                .map_or(!(has_others && is_single), |board| !is_derived(board))
        });
        !records.is_empty()
    });
    if names_puzzle || !members.iter().all(Child::is_full_grid) {
        let is_only = members.len() == 1;
        members.retain(|member| !member.is_full_grid() || (is_only && member.role.is_puzzle()));
    }
    match (marks, &members[..]) {
        (None, []) => None,
        (Some(marks), [cells]) => {
            let both = marks.value.as_board().zip(cells.value.as_board());
            let both = both.filter(|(marks, cells)| marks.size() == cells.size());
            let board = both.map(|(marks, cells)| Ok(cells.intersection(marks)));
            Some(match board {
                Some(board) => vec![Record::new(line, board)],
                None if marks.value.as_board().is_none() => marks.into_records(),
                None => members.into_iter().flat_map(Child::into_records).collect(),
            })
        }
        (Some(marks), []) => Some(marks.into_records()),
        _ => Some(members.into_iter().flat_map(Child::into_records).collect()),
    }
}

/// Whether `board` has every given of `puzzle` and no other rules, as a game in progress does.
fn continues(board: &Puzzle, puzzle: &Puzzle) -> bool {
    let keeps = |cell| {
        puzzle
            .digit(cell)
            .is_none_or(|it| board.digit(cell) == Some(it))
    };
    (board.stated_rules().is_none() || board.rules() == puzzle.rules())
        && puzzle.rules().positions().all(keeps)
}

/// As [`select_records`], in a file of attempts.
pub(super) fn select_attempts(
    mut members: Vec<Child>,
    line: u64,
    needs_answer_key: bool,
) -> Option<Vec<Record>> {
    let damaged = |cause: Cause| Some(vec![Record::damaged(line, cause.into())]);
    let best = members.iter().map(|member| member.role).max()?;
    // The solution may be the right answer, kept beside an attempt with a name that says nothing.
    let is_rival = |member: &Child| {
        let is_same =
            |it: &Child| it.role == best && it.value.as_board() == member.value.as_board();
        member.role == Role::Other && member.is_full_grid() && !members.iter().any(is_same)
    };
    if best == Role::Solution && members.iter().any(is_rival) {
        return damaged(Cause::UnnamedAttempt);
    }
    if best.is_answer() {
        members.retain(|member| member.role == best);
        if !members.iter().any(Child::has_boards) {
            return damaged(members[0].value.why_no_board());
        }
        members.retain(Child::has_boards);
    } else if members.iter().any(Child::has_boards) {
        members.retain(|member| {
            member.has_boards()
                && member.role >= Role::Other
                && !(needs_answer_key && member.is_scalar)
        });
    } else {
        return None;
    }
    let is_single =
        |member: &Child| matches!(&member.value, Value::Boards(records) if records.len() == 1);
    match &members[..] {
        [] => damaged(Cause::Missing),
        [_, _, ..] if best.is_answer() || members.iter().all(is_single) => {
            damaged(Cause::UnnamedAttempt)
        }
        _ => Some(members.into_iter().flat_map(Child::into_records).collect()),
    }
}
