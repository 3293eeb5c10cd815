//! The fields beside a board that give its size, its candidates or its rules. Each is read, or makes
//! the board damage.

use std::borrow::Cow;

use sudokud_core::puzzle::{Puzzle, Rules};

use crate::defaults::Defaults;
use crate::error::{Cause, Reading, printable};
use crate::{text, unread_rules};

/// What a field says when there is nothing to say.
const NOTHING: [&str; 11] = [
    "", "0", "false", "no", "none", "null", "nan", "na", "n/a", "[]", "{}",
];
const CLASSIC: [&str; 8] = [
    "classic", "standard", "normal", "regular", "vanilla", "plain", "default", "sudoku",
];
/// Longer text is prose, which may name a rule only to say that it does not apply.
const MAX_LABEL: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RuleField {
    Size,
    BoxHeight,
    BoxWidth,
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
        let letters = own.chars().filter(char::is_ascii_alphabetic);
        Some(match &*letters.collect::<String>().to_lowercase() {
            "size" | "gridsize" | "boardsize" => Self::Size,
            "boxheight" | "blockheight" | "boxrows" | "boxh" => Self::BoxHeight,
            "boxwidth" | "blockwidth" | "boxcols" | "boxcolumns" | "boxw" => Self::BoxWidth,
            "candidates" => Self::Candidates,
            "region" | "regions" | "regionmap" | "jigsaw" | "jigmap" | "shapes" | "areas" => {
                Self::Regions
            }
            "variant" | "variants" | "rule" | "rules" | "ruleset" => Self::Variant,
            "type" | "kind" | "mode" | "style" | "puzzletype" | "sudokutype" | "gametype"
            | "tags" => Self::Label,
            "title" | "name" | "category" | "prompt" | "instruction" | "instructions"
            | "system" | "description" => Self::Prose,
            "constraints" | "inequalities" | "dots" | "parity" => Self::Rule,
            _ => unread_rules::variant_word(own).map(|_| Self::Rule)?,
        })
    }
}

/// The fields of one row that bear on its board, each with its name and its text.
pub(super) struct RuleFields<'a>(pub(super) Vec<(RuleField, &'a str, Cow<'a, str>)>);

impl RuleFields<'_> {
    fn number(&self, wanted: RuleField) -> Option<u32> {
        let (_, _, text) = self.0.iter().find(|it| it.0 == wanted)?;
        text.split(['x', '.']).next()?.trim().parse().ok()
    }

    /// The board that `read` gives, under these fields.
    pub(super) fn apply(
        &self,
        read: impl Fn(&Defaults) -> Reading,
        defaults: &Defaults,
    ) -> Reading {
        let size = self
            .number(RuleField::Size)
            .filter(|it| (4..=25).contains(it));
        let sides =
            [RuleField::BoxHeight, RuleField::BoxWidth].map(|it| self.number(it).unwrap_or(0));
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
            let boxes = Rules::from_fields(puzzle.size() as u32, sides, "")?.boxes();
            if let Some((height, width)) = boxes.filter(|_| boxes != puzzle.rules().boxes()) {
                puzzle = puzzle.under(puzzle.rules().clone().with_boxes(height, width)?);
            }
        }
        let mut fields = self.0.iter().filter(|it| {
            !NOTHING
                .iter()
                .any(|nothing| it.2.trim().eq_ignore_ascii_case(nothing))
        });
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
        RuleField::Size | RuleField::BoxHeight | RuleField::BoxWidth | RuleField::Candidates => {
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
            let is_classic = CLASSIC.iter().any(|it| text.to_lowercase().contains(it));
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
