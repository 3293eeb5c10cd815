//! The fields beside a board that give its size, its candidates or its rules. Each is read, or makes
//! the board damage.

use std::borrow::Cow;

use sudokud_core::puzzle::{Puzzle, Rules};

use crate::defaults::Defaults;
use crate::error::{Cause, Reading, printable};
use crate::json_value::Json;
use crate::{names, text, unread_rules};

/// What a field says when there is nothing to say.
const NOTHING: [&str; 11] = [
    "", "0", "false", "no", "none", "null", "nan", "na", "n/a", "[]", "{}",
];
const CLASSIC: [&str; 11] = [
    "x", "rule", "apply", "classic", "standard", "normal", "regular", "vanilla", "plain",
    "default", "sudoku",
];
/// Longer text is prose, which may name a rule only to say that it does not apply.
const MAX_LABEL: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RuleField {
    Size,
    BoxHeight,
    BoxWidth,
    /// Both sides, as `3x2` or `[3, 2]`.
    Boxes,
    Candidates,
    Regions,
    /// Its name is that of a rule, as `cages` is.
    Rule,
    /// Its value is the kind of puzzle, or its rules.
    Variant,
    /// Its value may be, as that of `type` may.
    Label,
    Prose,
}

/// Whether a field of this name bears on the boards beside it.
pub(crate) fn gives_rules(name: &str) -> bool {
    RuleField::of(name).is_some()
}

impl RuleField {
    pub(super) fn of(name: &str) -> Option<Self> {
        let own = name.rsplit('.').next()?;
        let has = |list: &[&str]| names::words(own).any(|it| names::is_among(it, list));
        let is = |list: &[&str]| list.iter().any(|it| own.trim().eq_ignore_ascii_case(it));
        let is_box = has(&["box", "block", "subgrid"]);
        Some(match () {
            // `explain` writes these of the board's own constraints.
            _ if is(&["contradicting_constraints"])
                || name.starts_with("constraint_corrections") =>
            {
                return None;
            }
            _ if is_box && has(&["height", "row", "h"]) => Self::BoxHeight,
            _ if is_box && has(&["width", "col", "column", "w"]) => Self::BoxWidth,
            _ if is_box => Self::Boxes,
            _ if is(&["size", "grid_size", "gridSize", "board_size", "boardSize"]) => Self::Size,
            _ if is(&["candidates"]) => Self::Candidates,
            _ if has(&["region", "jigsaw", "jigmap", "shapes", "areas"]) => Self::Regions,
            _ if has(&["variant", "rule", "ruleset"]) => Self::Variant,
            _ if has(&["type", "subtype", "kind", "mode", "style", "tag"]) => Self::Label,
            _ if is(&[
                "title",
                "name",
                "category",
                "prompt",
                "instruction",
                "instructions",
                "system",
                "description",
            ]) =>
            {
                Self::Prose
            }
            _ if has(&["constraint", "inequalities", "dots", "parity", "sums"])
                || is(&["is_x", "isX"]) =>
            {
                Self::Rule
            }
            _ => unread_rules::variant_word(own).map(|_| Self::Rule)?,
        })
    }
}

fn says_nothing(text: &str) -> bool {
    let is_nothing = |text: &str| {
        NOTHING
            .iter()
            .any(|it| text.trim().eq_ignore_ascii_case(it))
    };
    let object = text
        .starts_with('{')
        .then(|| Json::first_in(text).ok())
        .flatten();
    is_nothing(text) || object.is_some_and(|it| it.members().all(|it| is_nothing(&it.1.text())))
}

/// The fields of one row that bear on its board, each with its name and its text.
pub(super) struct RuleFields<'a>(pub(super) Vec<(RuleField, &'a str, Cow<'a, str>)>);

impl RuleFields<'_> {
    /// The numbers in the first field of this kind.
    fn numbers(&self, wanted: RuleField) -> Vec<u32> {
        let text = self
            .0
            .iter()
            .find(|it| it.0 == wanted)
            .map_or("", |it| it.2.trim_end_matches(".0"));
        text.split(|it: char| !it.is_ascii_digit())
            .filter_map(|it| it.parse().ok())
            .take(3)
            .collect()
    }

    /// The board that `read` gives, under these fields.
    pub(super) fn apply(
        &self,
        read: impl Fn(&Defaults) -> Reading,
        defaults: &Defaults,
    ) -> Reading {
        let first = |kind| self.numbers(kind).first().copied();
        let size = first(RuleField::Size).filter(|it| (4..=25).contains(it));
        let sides = match self.numbers(RuleField::Boxes)[..] {
            [height @ 1..=25, width @ 1..=25] => [height, width],
            _ => [RuleField::BoxHeight, RuleField::BoxWidth].map(|it| first(it).unwrap_or(0)),
        };
        let size =
            size.or((sides[0] > 0 && sides[1] > 0).then(|| sides[0].saturating_mul(sides[1])));
        let sized = size.map(|size| Defaults {
            size: Some(size as usize),
            ..defaults.clone()
        });
        // A `size` that does not fit the board means something else.
        let sized =
            sized.filter(|it| it.size != Some(defaults.likeliest_size()) && it.size <= Some(25));
        let mut puzzle = match sized.map(|it| read(&it)) {
            Some(Ok(puzzle)) => puzzle,
            _ => read(defaults)?,
        };
        if sides != [0, 0] && puzzle.rules().regions().is_none() {
            let shape = puzzle.rules().shape().unwrap_or_default();
            let boxes = Rules::from_fields(puzzle.size() as u32, shape, [], sides, "")?.boxes();
            if let Some((height, width)) = boxes.filter(|_| boxes != puzzle.rules().boxes()) {
                puzzle = puzzle.under(puzzle.rules().clone().with_boxes(height, width)?);
            }
        }
        let mut fields = self.0.iter().filter(|it| !says_nothing(&it.2));
        fields.try_fold(puzzle, |puzzle, (kind, name, text)| {
            apply_one(puzzle, *kind, name, text.trim(), defaults)
        })
    }
}

fn apply_one(
    puzzle: Puzzle,
    kind: RuleField,
    name: &str,
    text: &str,
    defaults: &Defaults,
) -> Reading {
    let is_structure = text.starts_with(['[', '{']);
    let (word, is_certain) = match kind {
        RuleField::Candidates if puzzle.size() == 9 && !is_structure && text.len() > 81 => {
            return Ok(puzzle.intersection(&text::candidates(text, &Defaults::default())?));
        }
        RuleField::Size
        | RuleField::BoxHeight
        | RuleField::BoxWidth
        | RuleField::Boxes
        | RuleField::Candidates => {
            return Ok(puzzle);
        }
        _ if defaults.is_attempt => return Ok(puzzle),
        RuleField::Regions => match text::find_regions(text) {
            Some(labels) => return text::with_regions(&puzzle, &labels),
            None if is_structure || text.len() >= puzzle.rules().cell_count() => {
                (Some(name.to_owned()), true)
            }
            None => (unread_rules::variant_word(name), true),
        },
        RuleField::Rule => (
            Some(name.to_owned()),
            text.parse::<f64>().is_err() || text == "1",
        ),
        RuleField::Variant | RuleField::Label => {
            let is_classic = !text.eq_ignore_ascii_case("x")
                && names::words(text).all(|it| names::is_among(it, &CLASSIC));
            let is_unknown =
                !is_classic && (kind == RuleField::Variant || text.eq_ignore_ascii_case("x"));
            match unread_rules::variant_word(text) {
                Some(word) => (Some(word), is_structure || text.len() <= MAX_LABEL),
                None => (is_unknown.then(|| text.to_owned()), false),
            }
        }
        RuleField::Prose => (unread_rules::variant_word(text), false),
    };
    let Some(word) = word
        .filter(|_| !defaults.ignores_drawings)
        .map(|it| printable(&it))
    else {
        return Ok(puzzle);
    };
    let rules = puzzle.rules();
    let known = unread_rules::variant_word(&word).unwrap_or_else(|| word.clone());
    let is_named = |rule: &str| {
        rule.replace('_', "").contains(known.trim_end_matches('s'))
            || (rule == "diagonals" && known.contains('x'))
    };
    let is_given = defaults.kinds.iter().any(|it| is_named(it.name()));
    // A label only names the rules of a board that states its own.
    let is_stated = kind != RuleField::Rule
        && kind != RuleField::Regions
        && !is_structure
        && (rules.regions().is_some() || rules.constraints().len() > defaults.kinds.len());
    match is_certain {
        _ if (is_given && !is_structure) || is_stated => Ok(puzzle),
        true => Err(Cause::RulesBeside(word).into()),
        false => unread_rules::check_word(puzzle, &word, defaults),
    }
}
