//! One step of a walkthrough, as a screen draws it.

use super::candidates::{Candidate, Candidates};
use super::technique::Technique;
use crate::language::{Language, Reason};
use crate::puzzle::Position;

/// One deduction. It either places one digit, or eliminates candidates. Its lists of cells and
/// candidates are in row-major order. Steps that show the same are equal, with or without `reason`.
#[derive(Clone, Debug, Eq)]
pub struct Step {
    /// The kind of reasoning.
    pub technique: Technique,
    /// The digits that it places. Each also leaves the pencil marks of the cells that see it: see
    /// [`Rules::groups`](crate::puzzle::Rules::groups).
    pub placements: Vec<(Position, u8)>,
    /// The pencil marks that it removes.
    pub eliminations: Vec<(Position, u8)>,
    /// The candidates to highlight.
    pub pattern: Vec<(Position, u8)>,
    /// The cells to shade: the rows, columns or boxes in which the pattern lies. May be empty.
    pub area: Vec<Position>,
    /// The arrows to draw, in the order of the argument. Empty unless the step follows links.
    pub links: Vec<Link>,
    /// The positions of the constraints that it uses, from 0. A classic puzzle has none.
    pub constraints: Vec<usize>,
    /// What `nudge` and `explanation` were made from. A server sends only the words.
    pub reason: Option<Reason>,
    /// The technique's name, as it stands in a sentence.
    pub title: String,
    /// What the technique is, in one sentence.
    pub definition: String,
    /// Where to look. It names no cell and no digit. The wording may change.
    pub nudge: String,
    /// Why the step holds. The wording may change.
    pub explanation: String,
}

impl Step {
    /// With no effect, nothing to draw, and no words yet.
    pub(crate) fn new(technique: Technique, reason: Reason) -> Self {
        Self {
            technique,
            placements: Vec::new(),
            eliminations: Vec::new(),
            pattern: Vec::new(),
            area: Vec::new(),
            links: Vec::new(),
            constraints: Vec::new(),
            reason: Some(reason),
            title: String::new(),
            definition: String::new(),
            nudge: String::new(),
            explanation: String::new(),
        }
    }

    /// Makes its four texts anew, if it has its `reason`.
    pub fn put_into_words(&mut self, language: &Language) {
        if let Some(reason) = &self.reason {
            self.title = self.technique.title_in(language);
            self.definition = self.technique.definition(language);
            self.nudge = language.say(&reason.nudge);
            self.explanation = language.say(&reason.explanation);
        }
    }

    fn shown(&self) -> impl PartialEq + '_ {
        let marks = [&self.placements, &self.eliminations, &self.pattern];
        let texts = [
            &self.title,
            &self.definition,
            &self.nudge,
            &self.explanation,
        ];
        (
            self.technique,
            marks,
            &self.area,
            &self.links,
            &self.constraints,
            texts,
        )
    }
}

impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        self.shown() == other.shown()
    }
}

/// One inference of a chain, from one candidate to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The cause.
    pub from: (Position, u8),
    /// The consequence.
    pub to: (Position, u8),
    /// What follows from what.
    pub kind: LinkKind,
    /// The case that it belongs to, from 0, in a step that tries several.
    pub branch: u8,
}

/// What a [`Link`] says. Where several links of a branch end at one candidate, all are needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LinkKind {
    /// `from` is false, so `to` is true: it is the last candidate of its cell, or the last place
    /// of its digit in a row, column or box.
    Strong,
    /// `from` is true, so `to` is false: they share a cell, or a digit and see each other, or a
    /// constraint forbids both.
    Weak,
    /// `from` is false, so `to` is false, by a group of places, a pattern or a chain inside this one.
    Nested,
    /// A newer server's kind, which this release does not know. Only a client gives it.
    Unknown,
}

impl LinkKind {
    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Strong => "strong",
            Self::Weak => "weak",
            Self::Nested => "nested",
            Self::Unknown => "unknown",
        }
    }
}

impl Link {
    pub(super) fn new(from: Candidate, kind: LinkKind, to: Candidate) -> Self {
        Self {
            from: from.into(),
            to: to.into(),
            kind,
            branch: 0,
        }
    }

    /// From each of `causes` to each of `results`, with those to one result together.
    pub(super) fn between(
        causes: &Candidates,
        kind: LinkKind,
        results: &Candidates,
    ) -> impl Iterator<Item = Self> + use<> {
        let to = |to| causes.iter().map(move |from| Self::new(from, kind, to));
        Vec::from_iter(results.iter().flat_map(to)).into_iter()
    }

    /// The links along `candidates`: strong first, then weak, by turns.
    pub(super) fn alternating(candidates: &[Candidate]) -> Vec<Self> {
        let kinds = [LinkKind::Strong, LinkKind::Weak].into_iter().cycle();
        let pairs = candidates.windows(2).zip(kinds);
        pairs
            .map(|(pair, kind)| Self::new(pair[0], kind, pair[1]))
            .collect()
    }
}

impl From<Candidate> for (Position, u8) {
    fn from(candidate: Candidate) -> Self {
        (candidate.cell.into(), candidate.digit.value())
    }
}
