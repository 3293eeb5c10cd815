//! One board with no others to share the lanes with.
//!
//! Its three diagonals take three lanes, so a sweep is a third of the instructions. That leaves room
//! for a second copy, which searches in the textbook's order while the first guesses as the fast search
//! does. Whichever can answer first does. A hard board is handed on to a [`Team`].
//!
//! ```text
//! lane    0  1  2  3    4  5  6  7
//!         textbook -    fast     -
//! ```
//!
//! It is only a short cut, for questions whose answer does not depend on the order of the search. When
//! it does not find that soon, the board is searched as any other.

use super::answer::{Answer, Mode, Options, Outcome, Stats, or_default};
use super::guess::{BandRanking, FirstCell};
use super::layout::{Frame, pack_board, unpack_solution};
use super::simd::EightLanes;
use super::spread::{AnyTeam, Stop, Task, Team};
use super::sweep::{Boxes, Triads, sweep_across};
use crate::board::{Board, Solution};

const TEXTBOOK: usize = 0;
const FAST: usize = 1;
/// The dead ends of the fast search after which a team is quicker.
const MAX_DEAD_ENDS: u32 = 3;
/// The sweeps, and then those of a team, before the board is searched as any other.
const MAX_SWEEPS: u32 = 256;
const MAX_TEAM_SWEEPS: u32 = 512;

/// One copy of the board: for each of the nine words of a diagonal, its four lanes.
type Half = [[u32; 4]; 9];

/// The answer, unless the board is to be searched as any other.
pub(super) fn solve<V: EightLanes>(
    zero: V,
    board: &Board,
    options: Options,
    stats: &mut Stats,
) -> Option<Answer> {
    let has_grids = match options.mode {
        Mode::CheckUnique => true,
        Mode::Count if or_default(options.count_limit, Options::DEFAULT_COUNT_LIMIT) == 2 => false,
        _ => return None,
    };
    // Under a low limit, the other search might give up where this one would not.
    if (1..Options::DEFAULT_WORK_LIMIT).contains(&options.work_limit) {
        return None;
    }
    let mut pair = Pair {
        boxes: [zero; 9],
        stacks: Default::default(),
        counts: [0; 2],
        grids: [Solution::UNFILLED; 3],
        first_open: 0,
    };
    let (count, grids) = match zero.with_features(
        #[inline(always)]
        || pair.search(board, has_grids, stats),
    )? {
        Ending::Decided(TEXTBOOK) => (pair.counts[TEXTBOOK], &pair.grids[..2]),
        Ending::Decided(_) => (pair.counts[FAST], &pair.grids[2..]),
        Ending::Hard => (
            pair.finish_in_team(zero, stats)
                .filter(|&it| it < 2 || !has_grids)?,
            &pair.grids[2..],
        ),
    };
    let grid = |index: usize| {
        grids
            .get(index)
            .filter(|_| has_grids && index < count)
            .map(|&it| it.into())
    };
    Some(Answer {
        outcome: match count {
            0 if board.has_clash() => Outcome::Conflict,
            0 => Outcome::Unsolvable,
            1 => Outcome::Unique,
            _ => Outcome::Multiple,
        },
        solution: grid(0),
        other_solution: grid(1),
        solution_count: count as u64,
        count_is_exact: count < 2,
        limit_reached: None,
    })
}

enum Ending {
    /// This copy has the answer.
    Decided(usize),
    Hard,
}

struct Pair<V> {
    boxes: Boxes<V>,
    /// For each copy. With each branch of the textbook's is the cell that it is a guess in.
    stacks: [Vec<(Half, usize)>; 2],
    counts: [usize; 2],
    /// The textbook's first two solutions, and one of the fast search's.
    grids: [Solution; 3],
    /// No cell before it is open in the textbook's copy.
    first_open: usize,
}

impl<V: EightLanes> Pair<V> {
    #[inline(always)]
    fn search(&mut self, board: &Board, has_grids: bool, stats: &mut Stats) -> Option<Ending> {
        pack_board(
            board,
            #[inline(always)]
            |index, word| {
                *self.word_mut(TEXTBOOK, index) = word;
                *self.word_mut(FAST, index) = word;
            },
        );
        let (mut triads, mut dead_ends) = (Triads::of(&self.boxes), [0; 2]);
        for _ in 0..MAX_SWEEPS {
            let verdicts = sweep_across(&mut self.boxes, &mut triads);
            stats.sweeps += 1;
            let mut has_branched = false;
            // While the textbook's guesses all succeed, the other's would only slow it.
            for copy in TEXTBOOK..=if dead_ends[TEXTBOOK] > 0 {
                FAST
            } else {
                TEXTBOOK
            } {
                let lanes = 0b111 << (4 * copy);
                let is_dead = verdicts.dead & lanes != 0;
                if self.counts[copy] == 2 || !(is_dead || verdicts.stalled & lanes == lanes) {
                    continue;
                }
                has_branched = true;
                if !is_dead && verdicts.solved & lanes != lanes {
                    stats.guesses += u64::from(self.guess(copy, &triads));
                    continue;
                }
                if !is_dead {
                    let grid = if copy == FAST { 2 } else { self.counts[copy] };
                    let boxes = &self.boxes;
                    unpack_solution(
                        #[inline(always)]
                        |word| boxes[word % 9].lanes()[4 * copy + word / 9],
                        &mut self.grids[grid],
                    );
                    self.counts[copy] += 1;
                }
                dead_ends[copy] += u32::from(is_dead);
                let is_decided = match self.counts[copy] {
                    2 => copy == TEXTBOOK || !has_grids,
                    _ => !self.backtrack(copy),
                };
                if is_decided {
                    return Some(Ending::Decided(copy));
                }
            }
            if dead_ends[FAST] >= MAX_DEAD_ENDS && self.counts[FAST] < 2 {
                return Some(Ending::Hard);
            }
            if has_branched {
                triads = Triads::of(&self.boxes);
            }
        }
        None
    }

    /// False if sweeps will finish the copy with no guess.
    #[inline(always)]
    fn guess(&mut self, copy: usize, triads: &Triads<V>) -> bool {
        let mut other = self.half(copy);
        if copy == TEXTBOOK {
            let Some(guess) = FirstCell::of(
                self.first_open,
                #[inline(always)]
                |word| other[word % 9][word / 9],
            ) else {
                return false;
            };
            other[guess.word % 9][guess.word / 9] &= !guess.digit;
            *self.word_mut(copy, guess.word) &= !guess.others;
            self.first_open = guess.cell;
        } else {
            let triads = triads.with_neighbours();
            let Some(guess) = BandRanking::of(&triads).guess(&triads, 4 * FAST) else {
                return false;
            };
            for word in guess.inside() {
                other[word % 9][word / 9] &= !guess.digit;
            }
            for word in guess.outside() {
                *self.word_mut(copy, word) &= !guess.digit;
            }
        }
        if self.stacks[copy].capacity() == 0 {
            self.stacks[copy].reserve(16);
        }
        self.stacks[copy].push((other, self.first_open));
        true
    }

    /// False if the copy has no branch left.
    #[inline(always)]
    fn backtrack(&mut self, copy: usize) -> bool {
        let Some((half, cell)) = self.stacks[copy].pop() else {
            return false;
        };
        for (vector, lanes) in self.boxes.iter_mut().zip(half) {
            vector.lanes_mut()[4 * copy..][..4].copy_from_slice(&lanes);
        }
        if copy == TEXTBOOK {
            self.first_open = cell;
        }
        true
    }

    /// The number of solutions up to 2, if a team finds it soon in what the fast search has left.
    fn finish_in_team(&mut self, zero: V, stats: &mut Stats) -> Option<usize> {
        let halves = self.stacks[FAST]
            .iter()
            .map(|it| it.0)
            .chain([self.half(FAST)]);
        let mut stack = Vec::with_capacity(64);
        stack.extend(
            halves.map(|half| -> Frame { std::array::from_fn(|word| half[word % 9][word / 9]) }),
        );
        let known = self.counts[FAST];
        let mut task = Task::new(stack, 2 - known as u64, u32::MAX.into()).keeping_grids();
        let stop = Team::new(zero).run(&mut task, &mut { MAX_TEAM_SWEEPS });
        *stats = stats.plus(task.stats);
        if let Some(&solution) = task.grids?.first() {
            self.grids[2] = solution;
        }
        (stop != Stop::Paused).then_some((known + task.count as usize).min(2))
    }

    #[inline(always)]
    fn half(&self, copy: usize) -> Half {
        let mut half = [[0; 4]; 9];
        for (lanes, vector) in half.iter_mut().zip(&self.boxes) {
            lanes.copy_from_slice(&vector.lanes()[4 * copy..][..4]);
        }
        half
    }

    #[inline(always)]
    fn word_mut(&mut self, copy: usize, word: usize) -> &mut u32 {
        &mut self.boxes[word % 9].lanes_mut()[4 * copy + word / 9]
    }
}
