//! Counting results by their outcome, for metrics, summaries and exit codes.

/// An outcome or a verdict.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Label {
    /// Tells the labels of one operation apart, and orders them.
    rank: usize,
    pub(crate) name: &'static str,
    pub(crate) is_success: bool,
}

impl Label {
    pub(crate) const MALFORMED: Self = Self::new(usize::MAX, "malformed", false);
    /// For a board that was read, and that its operation does not take. Unlike the above it is a reply.
    pub(super) const UNSUITABLE: Self = Self::new(usize::MAX - 1, "malformed", false);

    pub(super) const fn new(rank: usize, name: &'static str, is_success: bool) -> Self {
        Self {
            rank,
            name,
            is_success,
        }
    }
}

/// Results of one operation. It has no list of labels, so a new outcome cannot be left out.
#[derive(Debug, Default)]
pub(crate) struct Tally(
    /// In order of rank.
    Vec<(Label, u64)>,
);

impl Tally {
    #[inline]
    pub(crate) fn add(&mut self, label: Label, count: u64) {
        match self.0.iter_mut().find(|(it, _)| it.rank == label.rank) {
            Some((_, total)) => *total += count,
            None => self.insert(label, count),
        }
    }

    #[cold]
    fn insert(&mut self, label: Label, count: u64) {
        let position = self.0.partition_point(|(it, _)| it.rank < label.rank);
        self.0.insert(position, (label, count));
    }

    /// The labels that have occurred, with their counts.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Label, u64)> {
        self.0.iter().copied()
    }

    pub(crate) fn total(&self) -> u64 {
        self.iter().map(|(_, count)| count).sum()
    }

    /// The results that are not for malformed entries.
    pub(crate) fn replies(&self) -> u64 {
        let replies = self
            .iter()
            .filter(|(it, _)| it.rank != Label::MALFORMED.rank);
        replies.map(|(_, count)| count).sum()
    }
}
