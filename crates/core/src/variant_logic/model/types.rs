//! The parts of a model.

use crate::lists::Lists;
use crate::memory::{Claim, bytes_of};
use crate::pause::pause;
use crate::puzzle::{CellIndex, Filter, MAX_SIZE, Position, Relation, Rules};
use crate::puzzle::{House, HouseKind};
use crate::variant_logic::sets::{CellSets, cells_of};

pub(crate) type GroupIndex = usize;
pub(crate) type RuleIndex = usize;

/// Why no digit repeats in a group.
#[derive(Clone, Copy)]
pub(crate) enum Origin {
    House(House),
    /// Its index among the puzzle's.
    Constraint(usize),
}

/// The rules that are looked at together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    Cage,
    /// Any other sum that is stated, such as an arrow.
    Sum,
    /// A rule of one or two cells, or a rising line.
    Simple,
    /// A rule with a test of its own.
    Filter,
    /// All the parts of one constraint.
    Whole,
    /// A group that only follows from a rule of the whole board.
    ImpliedHouse,
    /// The innies or the outies of some houses.
    HiddenCage,
    /// What those leave of a cage.
    SplitCage,
    /// Innies less outies.
    Difference,
    Leftovers,
}

impl Class {
    pub(crate) const COUNT: usize = Self::Leftovers as usize + 1;
}

#[derive(Clone, Copy)]
pub(crate) struct Rule {
    pub(crate) class: Class,
    pub(crate) body: Body,
    pub(crate) source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    /// Its index among the puzzle's.
    Constraint(u32),
    /// An index into [`Model::derivations`].
    Derived(u32),
}

/// What a rule demands of its cells. The indices are into the model's lists of that name.
#[derive(Clone, Copy)]
pub(crate) enum Body {
    Within(u32),
    Pair {
        table: u32,
    },
    /// Each digit exceeds the one before by `gap`, 0 or 1, or more.
    Rising {
        gap: u8,
    },
    Sum {
        weights: u32,
        total: i64,
    },
    Filter {
        filter: u32,
    },
    /// So many rules from `first` on.
    Whole {
        first: u32,
        parts: u32,
    },
    /// Every digit once.
    EveryDigit,
    /// Both halves of the cells hold the same digits, as often and in any order.
    SameDigits,
}

pub(crate) struct Table {
    /// None for a table that the puzzle lists.
    pub(crate) relation: Option<Relation>,
    /// For each of the two cells and each of its digits: what the other may hold.
    pub(crate) partners: [[u32; MAX_SIZE]; 2],
}

/// What a derived rule follows from.
pub(crate) struct Derivation {
    /// Houses that do not overlap.
    pub(crate) houses: Vec<GroupIndex>,
    /// For leftovers: the regions that are set against those.
    pub(crate) regions: Vec<GroupIndex>,
    /// For a sum: the stated sums that are set against them.
    pub(crate) sums: Vec<RuleIndex>,
    /// For what is left of a cage: the hidden cage that is the rest of it. Its one sum is the cage.
    pub(crate) part: Option<RuleIndex>,
}

/// Houses that do not overlap, in order: the rows of a grid, its columns, or its regions.
pub(crate) struct Family {
    pub(crate) is_lines: bool,
    pub(crate) houses: Vec<GroupIndex>,
}

pub(crate) struct Model {
    pub(crate) puzzle_rules: Rules,
    /// The number of digits.
    pub(crate) size: usize,
    /// The true digit of bit 0.
    pub(crate) lowest: i64,
    pub(crate) groups: Lists<CellIndex>,
    pub(crate) origins: Vec<Origin>,
    /// Boxes and regions first.
    pub(crate) houses: Vec<GroupIndex>,
    /// How many of `houses` are boxes and regions.
    pub(crate) region_count: usize,
    pub(crate) families: Vec<Family>,
    /// Two families that cover the same cells, in each order.
    pub(crate) crossings: Vec<[usize; 2]>,
    /// For each cell, in ascending order.
    pub(crate) groups_of: Lists<u32>,
    pub(crate) peers: CellSets,
    pub(crate) rules: Vec<Rule>,
    pub(crate) rule_cells: Lists<CellIndex>,
    pub(crate) by_class: [Vec<u32>; Class::COUNT],
    /// For each cell, in ascending order, and so the stated rules first.
    pub(crate) rules_of: Lists<u32>,
    pub(crate) tables: Vec<Table>,
    pub(crate) weights: Lists<i32>,
    pub(crate) filters: Vec<Box<dyn Filter>>,
    pub(crate) derivations: Vec<Derivation>,
    /// What the filters and the derivations own.
    pub(super) boxed_bytes: usize,
    pub(super) claim: Claim,
}

impl Model {
    /// Drops it, with pauses if it is large.
    pub(crate) async fn release(mut self) {
        const FILTERS_IN_A_STEP: usize = 200;
        while let Some(len) = self.filters.len().checked_sub(FILTERS_IN_A_STEP) {
            self.filters.truncate(len);
            pause().await;
        }
    }

    #[inline]
    pub(crate) fn all_digits(&self) -> u32 {
        (1 << self.size) - 1
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.puzzle_rules.cell_count()
    }

    pub(crate) fn position(&self, cell: CellIndex) -> Position {
        self.puzzle_rules.position(cell.into())
    }

    /// The true digit of a bit.
    pub(crate) fn digit(&self, index: usize) -> u8 {
        (index as i64 + self.lowest) as u8
    }

    pub(crate) fn has_several_grids(&self) -> bool {
        self.puzzle_rules.grids().len() > 1
    }

    /// The sum of all the digits.
    pub(crate) fn house_total(&self) -> i64 {
        (0..self.size as i64).map(|it| it + self.lowest).sum()
    }

    #[inline]
    pub(crate) fn is_house(&self, group: GroupIndex) -> bool {
        self.groups[group].len() == self.size
    }

    pub(crate) fn house_kind(&self, group: GroupIndex) -> Option<HouseKind> {
        match self.origins[group] {
            Origin::House(house) => Some(house.kind),
            Origin::Constraint(_) => None,
        }
    }

    pub(crate) fn is_region(&self, group: GroupIndex) -> bool {
        matches!(
            self.house_kind(group),
            Some(HouseKind::Box | HouseKind::Region)
        )
    }

    #[inline]
    pub(crate) fn sees(&self, one: CellIndex, other: CellIndex) -> bool {
        self.peers.contains(one.into(), other)
    }

    #[inline]
    pub(crate) fn peers_of(&self, cell: CellIndex) -> impl Iterator<Item = CellIndex> {
        cells_of(self.peers.words(cell.into()).iter().copied())
    }

    /// The cells that see all of `cells`, of which there is at least one.
    #[inline]
    pub(crate) fn common_peers(
        &self,
        cells: impl Iterator<Item = CellIndex> + Clone,
    ) -> impl Iterator<Item = CellIndex> {
        cells_of((0..self.peers.words(0).len()).map(move |word| {
            let each = cells.clone().map(|it| self.peers.words(it.into())[word]);
            each.reduce(|all, it| all & it).unwrap_or(0)
        }))
    }

    #[inline]
    pub(crate) fn groups_with(&self, cell: CellIndex) -> impl Iterator<Item = GroupIndex> {
        self.groups_of[cell.into()].iter().map(|&it| it as usize)
    }

    #[inline]
    pub(crate) fn rules_with(&self, cell: CellIndex) -> impl Iterator<Item = RuleIndex> {
        self.rules_of[cell.into()].iter().map(|&it| it as usize)
    }

    /// The groups that have all of `cells`: those of the board first, then those of constraints.
    pub(crate) fn groups_with_all(
        &self,
        cells: impl Iterator<Item = CellIndex> + Clone,
    ) -> impl Iterator<Item = GroupIndex> {
        let first = cells.clone().next().into_iter();
        let groups = first.flat_map(|it| self.groups_with(it));
        groups.filter(move |&group| cells.clone().all(|it| self.groups[group].contains(&it)))
    }

    pub(crate) fn rules_in(&self, class: Class) -> impl Iterator<Item = RuleIndex> {
        self.by_class[class as usize].iter().map(|&it| it as usize)
    }

    /// Whether it is one part of a constraint.
    #[inline]
    pub(crate) fn is_stated(&self, rule: RuleIndex) -> bool {
        matches!(
            self.rules[rule].class,
            Class::Cage | Class::Sum | Class::Simple | Class::Filter
        )
    }

    /// The weights and the total, if the rule is a sum.
    #[inline]
    pub(crate) fn sum(&self, rule: RuleIndex) -> Option<(&[i32], i64)> {
        match self.rules[rule].body {
            Body::Sum { weights, total } => Some((&self.weights[weights as usize], total)),
            _ => None,
        }
    }

    pub(super) fn add_rule(
        &mut self,
        class: Class,
        body: Body,
        source: Source,
        cells: &[CellIndex],
    ) {
        self.by_class[class as usize].push(self.rules.len() as u32);
        self.rules.push(Rule {
            class,
            body,
            source,
        });
        self.rule_cells.push(cells);
    }

    pub(super) fn sum_body(&mut self, weights: &[i32], total: i64) -> Body {
        self.weights.push(weights);
        let weights = self.weights.len() as u32 - 1;
        Body::Sum { weights, total }
    }

    /// Claims what it holds, and room to add so many bytes.
    pub(super) async fn claim_for(&mut self, more: usize) {
        let bytes = 2 * self.list_bytes() + self.other_bytes() + more;
        self.claim.announce(bytes).await;
    }

    /// What its lists hold, any of which may double when it is added to.
    pub(super) fn list_bytes(&self) -> usize {
        let lists = [
            self.groups.bytes(),
            self.groups_of.bytes(),
            self.rule_cells.bytes(),
            self.rules_of.bytes(),
            self.weights.bytes(),
        ];
        let plain = [
            bytes_of(&self.origins),
            2 * bytes_of(&self.houses),
            bytes_of(&self.rules),
            bytes_of(&self.tables),
            bytes_of(&self.filters),
            bytes_of(&self.derivations),
        ];
        let classes = self.by_class.iter().map(bytes_of);
        lists.into_iter().chain(plain).chain(classes).sum()
    }

    pub(super) fn other_bytes(&self) -> usize {
        self.boxed_bytes + CellSets::bytes(self.cell_count(), self.cell_count())
    }
}
