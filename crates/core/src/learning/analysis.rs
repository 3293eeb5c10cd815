//! From a conflict to the clause that is learnt from it.

use super::activity::Activity;
use super::clauses::Clauses;
use super::theory::Theory;
use super::trail::{Literal, Reason, Trail};

/// How far back a literal's reasons are followed, to show that a clause does not need it.
const MAX_DEPTH: u32 = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// In the clause, or implied by literals that are.
    Covered,
    NotCovered,
}

/// Where reasons are looked up.
pub(super) struct Reasons<'a> {
    pub(super) theory: &'a dyn Theory,
    pub(super) trail: &'a Trail,
    pub(super) clauses: &'a mut Clauses,
}

pub(super) struct Analysis {
    /// The clause. Its first literal is the only one of the conflict's level, and its second is of
    /// the highest level of the rest.
    pub(super) clause: Vec<Literal>,
    /// The number of levels among its literals.
    pub(super) levels: u32,
    marks: Vec<Mark>,
    marked: Vec<u32>,
    /// For each level, whether the clause has a literal of it.
    has_level: Vec<bool>,
}

impl Analysis {
    pub(super) fn new(variables: usize) -> Self {
        Self {
            clause: Vec::new(),
            levels: 0,
            marks: vec![Mark::Unseen; variables],
            marked: Vec::new(),
            has_level: vec![false; variables + 2],
        }
    }

    /// `causes` are false literals of which one must be true, and one is of the current level.
    /// Returns about the ticks that it took.
    pub(super) fn run(
        &mut self,
        causes: &mut Vec<Literal>,
        reasons: &mut Reasons,
        activity: &mut Activity,
    ) -> usize {
        let trail = reasons.trail;
        let (mut unresolved, mut position, mut ticks) = (0, trail.literals.len(), 0);
        self.clause.clear();
        self.clause.push(0);
        loop {
            ticks += 4 * causes.len();
            for cause in causes.drain(..) {
                let level = trail.assignment(cause).level;
                if level > 0 && self.marks[cause as usize / 2] == Mark::Unseen {
                    self.mark(cause, Mark::Covered);
                    activity.bump(cause / 2);
                    if level == trail.level() {
                        unresolved += 1;
                    } else {
                        self.clause.push(cause);
                    }
                }
            }
            let is_marked = |&it: &Literal| self.marks[it as usize / 2] == Mark::Covered;
            position = trail.literals[..position]
                .iter()
                .rposition(is_marked)
                .unwrap_or(0);
            let literal = trail.literals[position];
            unresolved -= 1;
            if unresolved == 0 {
                self.clause[0] = literal ^ 1;
                break;
            }
            match trail.assignment(literal).reason {
                Reason::None => {}
                Reason::Other(other) => causes.push(other),
                Reason::Clause(clause) => {
                    reasons.clauses.note_use(clause);
                    causes.extend_from_slice(reasons.clauses.literals(clause));
                }
                Reason::Rule(rule) => {
                    (reasons.theory).explain(rule, trail, position as u32, causes, &mut ticks);
                }
            }
        }
        self.shorten(reasons);
        ticks += 30 * self.marked.len();
        for variable in self.marked.drain(..) {
            self.marks[variable as usize] = Mark::Unseen;
        }
        ticks
    }

    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal as usize / 2] = mark;
        self.marked.push(literal / 2);
    }

    /// Drops the literals that the others imply, and puts the rest in order.
    fn shorten(&mut self, reasons: &Reasons) {
        let level = |literal: Literal| reasons.trail.assignment(literal).level as usize;
        let mut clause = std::mem::take(&mut self.clause);
        self.levels = 0;
        for &literal in &clause {
            self.levels += u32::from(!std::mem::replace(
                &mut self.has_level[level(literal)],
                true,
            ));
        }
        let mut kept = 1;
        for index in 1..clause.len() {
            if !self.follows(clause[index], reasons, 0) {
                clause.swap(kept, index);
                kept += 1;
            }
        }
        clause
            .iter()
            .for_each(|&it| self.has_level[level(it)] = false);
        clause.truncate(kept);
        if let Some(highest) = (1..kept).max_by_key(|&index| level(clause[index])) {
            clause.swap(1, highest);
        }
        self.clause = clause;
    }

    /// Whether every cause of `literal` being false is covered.
    fn follows(&mut self, literal: Literal, reasons: &Reasons, depth: u32) -> bool {
        match reasons.trail.assignment(literal).reason {
            Reason::Other(other) => self.is_covered(other, reasons, depth),
            Reason::Clause(clause) => {
                let mut causes = reasons.clauses.literals(clause).iter();
                causes.all(|&it| it == literal ^ 1 || self.is_covered(it, reasons, depth))
            }
            Reason::None | Reason::Rule(_) => false,
        }
    }

    #[inline]
    fn is_covered(&mut self, literal: Literal, reasons: &Reasons, depth: u32) -> bool {
        let level = reasons.trail.assignment(literal).level as usize;
        match self.marks[literal as usize / 2] {
            Mark::Unseen if level == 0 => true,
            Mark::Unseen if !self.has_level[level] || depth == MAX_DEPTH => false,
            Mark::Unseen => {
                let follows = self.follows(literal, reasons, depth + 1);
                self.mark(
                    literal,
                    if follows {
                        Mark::Covered
                    } else {
                        Mark::NotCovered
                    },
                );
                follows
            }
            mark => mark == Mark::Covered,
        }
    }
}
