//! A long listing, in row-major order.
//!
//! The textbook's guesses cut the tree into *pieces*, in order. A team finds all the solutions of a
//! piece in any order, and sorts them. Helpers work on the pieces ahead.
//!
//! A piece's size cannot be known beforehand, so its number of candidates stands for it. The most that
//! a piece may have grows while pieces are small. One that proves too large is cut again.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};

use super::helper::{Helper, lock};
use super::team::{AnyTeam, NewTeam, Stop, Task};
use crate::board::{CELLS, Solution};
use crate::engine::answer::Stats;
use crate::engine::board_search::{BoardSearch, Next};
use crate::engine::guess::FirstCell;
use crate::engine::layout::Frame;

/// The most solutions in a piece, and the most sweeps of a team for one: under a millisecond.
const MAX_SOLUTIONS: u64 = 2_048;
const MAX_STEPS: u32 = 4_096;
/// The most candidates in the first piece, and how many fewer it may have after one that is large.
const FIRST_MAX_CANDIDATES: u32 = CELLS as u32 + 40;
const SHRINK: u32 = 6;
/// The pieces that are cut ahead once there are helpers, which bounds the memory.
const PIECES_AHEAD: usize = 16;
/// No helper is asked for until so many pieces have been listed since the last was.
const PIECES_PER_HELPER: u32 = 4;

const PIECE_BYTES: usize = MAX_SOLUTIONS as usize * size_of::<Solution>();
/// Alone it has one piece at a time, whose list may double as it passes the most.
pub(super) const OWN_BYTES: usize = 2 * PIECE_BYTES + 64 * 1024;
/// What a listing may hold beyond [`Job::memory`](crate::job::Job::memory) once it has had a helper.
pub const HELPED_LISTING_BYTES: usize = (PIECES_AHEAD + 1) * PIECE_BYTES;

pub(in crate::engine) struct Listing {
    new_team: NewTeam,
    team: Box<dyn AnyTeam>,
    patience: u64,
    /// In order. They come before the frames on the stack.
    pieces: Arc<Mutex<VecDeque<Arc<Piece>>>>,
    pieces_ahead: usize,
    max_candidates: u32,
    /// The piece that the team is in.
    current: Option<Work>,
    /// A finished piece, and how many of its solutions have been listed.
    ready: Option<(Arc<Piece>, usize)>,
    guesses_in_vain: u64,
    pieces_since_helper: u32,
}

struct Piece {
    frame: Frame,
    is_taken: AtomicBool,
    found: OnceLock<Found>,
}

struct Found {
    stop: Stop,
    stats: Stats,
    /// In order. Empty unless the piece was exhausted.
    solutions: Vec<Solution>,
}

struct Work {
    piece: Arc<Piece>,
    task: Task,
    steps_left: u32,
}

impl Listing {
    pub(super) fn new(new_team: NewTeam, patience: u64) -> Self {
        Self {
            new_team,
            team: new_team(),
            patience,
            pieces: Arc::default(),
            pieces_ahead: 1,
            max_candidates: FIRST_MAX_CANDIDATES,
            current: None,
            ready: None,
            guesses_in_vain: 0,
            pieces_since_helper: 0,
        }
    }

    /// Listing a solution is a step.
    pub(super) fn advance(
        &mut self,
        stack: &mut Vec<Frame>,
        search: &mut BoardSearch,
        listed: &mut Vec<Solution>,
        steps: &mut u32,
    ) -> (Stop, Stats) {
        let mut stats = Stats::default();
        while *steps > 0 {
            if let Some((piece, done)) = self.ready.take() {
                let solutions = &piece.found.wait().solutions[done..];
                let count = solutions.len().min(*steps as usize);
                *steps -= count as u32;
                for solution in &solutions[..count] {
                    if matches!(search.found(|grid| *grid = *solution, listed), Next::Stop) {
                        return (Stop::Enough, stats);
                    }
                }
                self.ready = (count < solutions.len()).then_some((piece, done + count));
            } else if let Some(work) = self.current.take() {
                self.current = work.advance(&mut *self.team, steps);
            } else if self.guesses_in_vain > self.patience {
                self.put_back(stack);
                return (Stop::Stuck, stats);
            } else if !self.take_finished(stack, &mut stats) {
                let waiting = lock(&self.pieces).len();
                *steps -= 1;
                if waiting < self.pieces_ahead
                    && let Some(frame) = stack.pop()
                {
                    self.cut(&frame, stack, &mut stats);
                } else if waiting == 0 {
                    return (Stop::Exhausted, stats);
                } else {
                    // Sooner than wait for a helper, it does the same piece.
                    let again = || {
                        Some(Work::new(
                            lock(&self.pieces).front()?.clone(),
                            self.patience,
                        ))
                    };
                    self.current = Work::take(&self.pieces, self.patience).or_else(again);
                }
            }
        }
        (Stop::Paused, stats)
    }

    /// Makes `frame` a piece if it is small enough, and else splits it.
    fn cut(&mut self, frame: &Frame, stack: &mut Vec<Frame>, stats: &mut Stats) {
        let Some(frame) = self.team.settle(frame, stats) else {
            return;
        };
        match FirstCell::of(0, |word| frame[word]) {
            Some(guess) if candidates(&frame) > self.max_candidates => {
                for removed in [guess.digit, guess.others] {
                    let mut branch = frame;
                    branch[guess.word] ^= removed;
                    stack.push(branch);
                }
                stats.guesses += 1;
                self.guesses_in_vain += 1;
            }
            _ => lock(&self.pieces).push_back(Arc::new(Piece {
                frame,
                is_taken: AtomicBool::new(false),
                found: OnceLock::new(),
            })),
        }
    }

    /// Takes the first piece if it is finished, and returns whether it was.
    fn take_finished(&mut self, stack: &mut Vec<Frame>, stats: &mut Stats) -> bool {
        let first = lock(&self.pieces).front().cloned();
        let Some((piece, found)) = first.as_ref().and_then(|it| Some((it, it.found.get()?))) else {
            return false;
        };
        *stats = stats.plus(found.stats);
        let (count, smaller) = (
            found.solutions.len() as u64,
            candidates(&piece.frame).saturating_sub(SHRINK),
        );
        self.guesses_in_vain = match found.stop {
            Stop::Exhausted if count > 0 => 0,
            Stop::Exhausted | Stop::Stuck => self.guesses_in_vain + found.stats.guesses,
            Stop::Enough | Stop::Paused => self.guesses_in_vain,
        };
        if found.stop != Stop::Exhausted || count > MAX_SOLUTIONS / 2 {
            self.max_candidates = self.max_candidates.min(smaller);
        } else if count < MAX_SOLUTIONS / 8 {
            self.max_candidates = (self.max_candidates + 1).min(9 * CELLS as u32);
        }
        if found.stop == Stop::Exhausted {
            self.ready = lock(&self.pieces).pop_front().map(|piece| (piece, 0));
            self.pieces_since_helper = self.pieces_since_helper.saturating_add(1);
        } else {
            self.put_back(stack);
        }
        true
    }

    fn put_back(&mut self, stack: &mut Vec<Frame>) {
        stack.extend(lock(&self.pieces).drain(..).rev().map(|piece| piece.frame));
    }

    pub(super) fn helper(&mut self) -> Option<Helper> {
        if self.pieces_since_helper < PIECES_PER_HELPER {
            return None;
        }
        (self.pieces_since_helper, self.pieces_ahead) = (0, PIECES_AHEAD);
        let (pieces, patience) = (Arc::downgrade(&self.pieces), self.patience);
        let mut team = (self.new_team)();
        Some(Box::new(move || {
            let work = pieces.upgrade().and_then(|it| Work::take(&it, patience));
            work.map(|it| it.advance(&mut *team, &mut { MAX_STEPS }))
                .is_some()
        }))
    }
}

impl Work {
    /// Begins the first piece that nobody has taken.
    fn take(pieces: &Mutex<VecDeque<Arc<Piece>>>, patience: u64) -> Option<Self> {
        let piece = lock(pieces)
            .iter()
            .find(|it| !it.is_taken.swap(true, Relaxed))
            .cloned()?;
        Some(Self::new(piece, patience))
    }

    fn new(piece: Arc<Piece>, patience: u64) -> Self {
        let task = Task::new(vec![piece.frame], MAX_SOLUTIONS, patience).keeping_grids();
        Self {
            piece,
            task,
            steps_left: MAX_STEPS,
        }
    }

    /// Returns itself unless the piece is finished.
    fn advance(mut self, team: &mut dyn AnyTeam, steps: &mut u32) -> Option<Self> {
        let allowed = self.steps_left.min(*steps);
        let mut left = allowed;
        let stop = team.run(&mut self.task, &mut left);
        *steps -= allowed - left;
        self.steps_left -= allowed - left;
        if stop == Stop::Paused && self.steps_left > 0 && self.piece.found.get().is_none() {
            return Some(self);
        }
        team.unload(&mut self.task.stack);
        let grids = self.task.grids.filter(|_| stop == Stop::Exhausted);
        let solutions = sorted(&grids.unwrap_or_default(), &self.piece.frame);
        self.piece.found.get_or_init(|| Found {
            stop,
            stats: self.task.stats,
            solutions,
        });
        None
    }
}

fn candidates(frame: &Frame) -> u32 {
    frame.iter().map(|word| word.count_ones()).sum()
}

/// The `solutions` of `frame` in order. They are sorted as numbers: the 28 cells from its first open
/// one, at four bits each, and then an index. Those cells nearly always decide.
fn sorted(solutions: &[Solution], frame: &Frame) -> Vec<Solution> {
    let first = FirstCell::of(0, |word| frame[word]).map_or(0, |it| it.cell);
    let key = |(index, solution): (u16, &Solution)| {
        let (eights, _) = solution.as_bytes()[first.min(CELLS - 32)..][..32].as_chunks();
        let digits = eights
            .iter()
            .fold(0, |key, &it| key << 32 | u128::from(nibbles(it)));
        digits >> 16 << 16 | u128::from(index)
    };
    let mut keys = Vec::from_iter((0..).zip(solutions).map(key));
    keys.sort_unstable();
    let solution = |key: u128| &solutions[usize::from(key as u16)];
    for alike in keys.chunk_by_mut(|a, b| a >> 16 == b >> 16) {
        alike.sort_unstable_by_key(|&it| solution(it));
    }
    keys.into_iter().map(|it| *solution(it)).collect()
}

/// The low half of each byte, with the first on top.
fn nibbles(bytes: [u8; 8]) -> u32 {
    let ones = u64::from_be_bytes(bytes) & 0x0f0f_0f0f_0f0f_0f0f;
    let twos = (ones | ones >> 4) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos | twos >> 8) & 0x0000_ffff_0000_ffff;
    (fours | fours >> 16) as u32
}
