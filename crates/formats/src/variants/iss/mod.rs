//! The text of Interactive Sudoku Solver: items such as `.Cage~15~R1C3~R1C4`, each a name and its
//! fields. An item with no name holds givens: `.~R1C1_5`.

mod board;
mod custom;
mod item;
mod packed;
mod rules;

use std::collections::BTreeMap;

use sudokud_core::puzzle::Constraint;
use sudokud_core::puzzle::ConstraintKind as Kind;

pub(crate) use self::board::box_of;
use self::item::{Item, named};
pub(crate) use self::rules::{FLAGS, LINES, OUTSIDE, VALUED};
use super::draft::Draft;
use crate::error::{Cause, Reading};

/// The most fields that are read, with those of every copy.
const MAX_FIELDS: usize = 200_000;
const MAX_DEPTH: usize = 8;
/// The items that open a group.
const OPENERS: [&str; 3] = ["And", "Or", "Replicate"];
/// The items that are read before all others, and so cannot be one branch of a choice.
const OF_WHOLE_BOARD: &str =
    "Shape Jigsaw RegionSize Var NoBoxes Doppelganger Diagonal FullRankTies";

/// What comes before the items of a line, and the items with no white space.
pub(crate) fn find(line: &str) -> Option<(&str, String)> {
    let starts_word = |&at: &usize| at == 0 || line[..at].ends_with([' ', '\t', ',', ';', '"']);
    let mut dots = line
        .match_indices('.')
        .map(|(at, _)| at)
        .filter(starts_word);
    let (before, text) = line.split_at(
        dots.find(|&at| is_item(line[at + 1..].strip_prefix('.').unwrap_or(&line[at + 1..])))?,
    );
    // Other columns or a comment may follow.
    let text = match text.split_once([',', ';', '\t', '"', '#']) {
        Some((items, rest)) if !rest.contains('~') && !is_item(rest.trim_matches([' ', '.'])) => {
            items
        }
        _ => text,
    };
    Some((before, text.replace(char::is_whitespace, "")))
}

fn is_item(text: &str) -> bool {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_alphabetic());
    match &text.as_bytes()[..text.len() - rest.len()] {
        [] => ["~R", "~r", "~V"].iter().any(|it| rest.starts_with(it)),
        [b'A'..=b'Z', ..] if rest.starts_with('~') => true,
        // An item with no fields, which need not be a known one.
        [b'A'..=b'Z', b'a'..=b'z', _, _, _, ..] | b"Or" | b"And" | b"End" => {
            rest.trim_start().is_empty() || rest.trim_start().starts_with(['.', '#', ','])
        }
        _ => false,
    }
}

/// The names of the cells that `items` give digits to, outside any group. `depth` is the number of
/// groups that are open before them, and then after them.
pub(crate) fn given_cells<'a>(items: &'a str, depth: &mut usize) -> Vec<&'a str> {
    let mut cells = Vec::new();
    for mut fields in items.split('.').map(|it| it.split('~')) {
        match fields.next().unwrap_or_default() {
            "" | "Given" if *depth == 0 => {
                cells.extend(fields.filter_map(|it| it.split('_').next()))
            }
            "End" => *depth = depth.saturating_sub(1),
            name => *depth += usize::from(OPENERS.contains(&name)),
        }
    }
    cells
}

/// How many of `items` are not givens.
pub(crate) fn rule_count(items: &str) -> usize {
    let names = items.split('.').filter_map(|it| it.split('~').next());
    names.filter(|it| !matches!(*it, "" | "Given")).count()
}

pub(crate) fn read(text: &str) -> Reading {
    let items = text.split('.').filter(|it| !it.is_empty()).map(|item| {
        let mut parts = item.split('~');
        let name = parts.next().unwrap_or_default();
        let fields = parts.collect();
        Item {
            name,
            fields,
            shift: [0; 2],
            groups: &[],
        }
    });
    let mut items: Vec<_> = items.collect();
    check_one_clue_in_each_place(&items)?;
    let (mut draft, groups) = board::read(&items)?;
    items.iter_mut().for_each(|it| it.groups = &groups);
    let has_diagonal = |it| named(&items, "Diagonal").any(|item| item.fields == [it]);
    draft.add_diagonals(has_diagonal("1"), has_diagonal("-1"))?;
    let options = rules::Options {
        is_strict_xv: named(&items, "StrictXV").next().is_some(),
        has_jigsaw: named(&items, "Jigsaw").next().is_some(),
        window_size: match named(&items, "RegionSize").next() {
            Some(_) => board::region_size(&items, &draft.rules)?,
            None => draft.size(),
        },
        ranks_may_tie: named(&items, "FullRankTies").any(|it| it.fields == ["any"]),
    };
    let mut reader = Reader {
        draft,
        options,
        fields_read: 0,
    };
    reader.add_all(&items, [0; 2], 0)?;
    reader.draft.finish()
}

struct Reader {
    draft: Draft,
    options: rules::Options,
    fields_read: usize,
}

impl Reader {
    /// Adds `items`, moved by `shift`. They are within so many groups.
    fn add_all(
        &mut self,
        mut items: &[Item],
        shift: [isize; 2],
        depth: usize,
    ) -> Result<(), Cause> {
        while let Some(item) = items.split_off_first() {
            let item = Item {
                shift,
                ..item.clone()
            };
            self.fields_read += 1 + item
                .fields
                .iter()
                .map(|it| 1 + it.len() / 16)
                .sum::<usize>();
            if self.fields_read > MAX_FIELDS || depth > MAX_DEPTH {
                return Err(item.fault("it is nested or copied too often"));
            }
            let shifts = match (item.name, &item.fields[..]) {
                ("Or", []) => {
                    let (group, rest) = items.split_at(group_length(items));
                    self.add_choice(group, shift, depth + 1)?;
                    items = rest.get(1..).unwrap_or_default();
                    continue;
                }
                ("And", []) => vec![shift],
                ("Replicate", [targets]) => self.shifts(&item, targets, "R1C1")?,
                ("Replicate", [targets, origin]) => self.shifts(&item, targets, origin)?,
                ("And" | "Or" | "Replicate" | "End", _) => return Err(item.malformed()),
                _ => {
                    item.add_to(&mut self.draft, self.options)?;
                    continue;
                }
            };
            let (group, rest) = items.split_at(group_length(items));
            self.fields_read += group.len() + shifts.len();
            shifts
                .into_iter()
                .try_for_each(|it| self.add_all(group, it, depth + 1))?;
            items = rest.get(1..).unwrap_or_default();
        }
        Ok(())
    }

    /// Each of the `items`, with the group that it opens, is one branch.
    fn add_choice(
        &mut self,
        mut items: &[Item],
        shift: [isize; 2],
        depth: usize,
    ) -> Result<(), Cause> {
        if let Some(item) = items
            .iter()
            .find(|item| OF_WHOLE_BOARD.split(' ').any(|it| it == item.name))
        {
            return Err(Cause::unsupported(&format!("{} within Or", item.name)));
        }
        let (mut branches, mut always_holds) = (Vec::new(), false);
        while let Some((first, rest)) = items.split_first() {
            let length = if opens_group(first) {
                2 + group_length(rest)
            } else {
                1
            };
            let own;
            (own, items) = items.split_at(length.min(items.len()));
            let branch = Draft::of(self.draft.rules.clone());
            let whole = std::mem::replace(&mut self.draft, branch);
            self.add_all(own, shift, depth)?;
            let branch = std::mem::replace(&mut self.draft, whole).into_constraint();
            self.fields_read += self.draft.rules.cell_count() / 8
                + branch
                    .as_ref()
                    .map_or(0, |it| it.counts().iter().sum::<usize>() / 4);
            always_holds |= branch.is_none();
            branches.extend(branch);
        }
        match always_holds {
            true => Ok(()),
            false => self
                .draft
                .push(Constraint::new(Kind::Or, []).with_constraints(branches)),
        }
    }

    /// The shifts that take `origin` to each of the `targets`, which count cells on from it.
    fn shifts(&self, item: &Item, targets: &str, origin: &str) -> Result<Vec<[isize; 2]>, Cause> {
        let origin = item.place(&self.draft, item.cell(&self.draft, origin)?);
        let (group, from) = origin.ok_or_else(|| item.malformed())?;
        let steps =
            packed::set_bits(targets).filter(|it| it.iter().all(|step| from + step < group.count));
        let steps = steps.ok_or_else(|| item.bad_field("a set of cells of the board", targets))?;
        let place =
            |cell: usize| [cell / group.columns, cell % group.columns].map(|it| it as isize);
        let shift = |step| {
            [0, 1].map(|axis| item.shift[axis] + place(from + step)[axis] - place(from)[axis])
        };
        Ok(steps.into_iter().map(shift).collect())
    }
}

fn opens_group(item: &Item) -> bool {
    OPENERS.contains(&item.name)
}

/// How many of `items` come before the `End` of the group that they are in.
fn group_length(items: &[Item]) -> usize {
    let mut depth = 1;
    let is_end = |item: &Item| {
        depth += i32::from(opens_group(item)) - i32::from(item.name == "End");
        depth == 0
    };
    items.iter().position(is_end).unwrap_or(items.len())
}

/// Of two clues in one place, ISS keeps only the later, which their author may not have meant.
fn check_one_clue_in_each_place(items: &[Item]) -> Result<(), Cause> {
    let (mut clues, mut depth) = (BTreeMap::new(), 0);
    for item in items {
        depth += i32::from(opens_group(item)) - i32::from(item.name == "End");
        let (fields, is_outside) = (
            &item.fields[..],
            rules::OUTSIDE.iter().any(|it| it.0 == item.name),
        );
        // The place of each clue, its end of a line, and what it says.
        let own = match (item.name, fields) {
            _ if depth > 0 => continue,
            ("Quad", [place, ..]) | ("Sandwich" | "LittleKiller", [_, place, ..]) => {
                vec![(place, 0, fields)]
            }
            (_, [place, ends @ ..]) if is_outside => {
                Vec::from_iter(ends.chunks(1).enumerate().map(|it| (place, it.0, it.1)))
            }
            _ => continue,
        };
        for (place, end, clue) in own.into_iter().filter(|it| it.2 != [""]) {
            if clues
                .insert((item.name, place, end), clue)
                .is_some_and(|it| it != clue)
            {
                return Err(item.fault("there are two in one place"));
            }
        }
    }
    Ok(())
}
