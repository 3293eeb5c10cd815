//! One board's rating in each output format.

use clap::ValueEnum;
use serde::Serialize;

use super::board_text::{BoardKeys, puzzle_field};
use super::{csv, json};
use crate::analysis::{Rated, Rating};
use crate::cli::bulk::Renderer;
use crate::cli::input::Location;
use crate::cli::output::Text;
use crate::job::RateJob;
use crate::proto::v1;
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Format {
    /// The rating, level and hardest technique between tabs; or else the outcome
    Line,
    /// board,outcome,rating,pearl,diamond,level,hardest,is_lower_bound,detail
    Csv,
    /// A JSON object on each line
    Jsonl,
}

#[derive(Clone, Copy)]
pub(crate) struct RatingRenderer(pub(crate) Format);

impl Renderer for RatingRenderer {
    type Operation = RateJob;
    type Request = v1::RateRequest;

    fn header(self, has_id: bool) -> &'static str {
        match self.0 {
            Format::Csv if has_id => {
                "board,outcome,rating,pearl,diamond,level,hardest,is_lower_bound,detail,id\n"
            }
            Format::Csv => {
                "board,outcome,rating,pearl,diamond,level,hardest,is_lower_bound,detail\n"
            }
            _ => "",
        }
    }

    fn reply(self, text: &mut Text, at: Location, board: &Puzzle, rated: &Rated) {
        match self.0 {
            Format::Line => one_line(text, board, rated),
            Format::Csv => csv_row(text, at, board, rated),
            Format::Jsonl => jsonl(text, at, board, rated),
        }
    }

    fn malformed(self, text: &mut Text, at: Location, cause: &str) {
        match self.0 {
            Format::Line => {
                text.push("malformed\t").line(at.describe(cause));
            }
            Format::Csv => {
                let (rating, detail) = (RatingFields::csv(None), csv::field(&at.describe(cause)));
                csv::write(text, ("", "malformed", rating, "", detail), at.id);
            }
            Format::Jsonl => json::malformed(text, at, cause),
        }
    }
}

fn one_line(text: &mut Text, board: &Puzzle, rated: &Rated) {
    match rated.rating.filter(|it| !it.is_lower_bound) {
        Some(rating) => {
            text.tenths(rating.value)
                .push("\t")
                .push(rating.level().name());
            text.push("\t")
                .push(rating.hardest.map_or("", |it| it.name()))
        }
        None => text
            .push(rated.outcome.name())
            .push("\t")
            .push(rated.detail(board)),
    };
    text.push("\n");
}

fn csv_row(text: &mut Text, at: Location, board: &Puzzle, rated: &Rated) {
    let fields = (
        puzzle_field(board),
        rated.outcome.name(),
        RatingFields::csv(rated.rating),
        rated.rating.map(|it| it.is_lower_bound),
        csv::field(&rated.detail(board)),
    );
    csv::write(text, fields, at.id);
}

#[derive(Serialize)]
struct Record {
    #[serde(flatten)]
    board: BoardKeys,
    outcome: &'static str,
    #[serde(flatten)]
    rating: Option<RatingFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    is_lower_bound: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scale: Option<&'static str>,
}

fn jsonl(text: &mut Text, at: Location, board: &Puzzle, rated: &Rated) {
    let record = Record {
        board: BoardKeys::from(board),
        outcome: rated.outcome.name(),
        rating: rated.rating.map(Into::into),
        is_lower_bound: rated.rating.map(|it| it.is_lower_bound),
        scale: rated.rating.map(|it| it.scale.name()),
    };
    json::write(text, at, record, &rated.detail(board));
}

/// A rating as keys of a JSON record. Each figure is a whole number of tenths, so it is written
/// with one decimal.
#[derive(Clone, Copy, Serialize)]
pub(super) struct RatingFields {
    rating: f64,
    pearl: f64,
    diamond: f64,
    level: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    hardest: Option<&'static str>,
}

impl From<Rating> for RatingFields {
    fn from(rating: Rating) -> Self {
        Self {
            rating: rating.value,
            pearl: rating.pearl,
            diamond: rating.diamond,
            level: rating.level().name(),
            hardest: rating.hardest.map(|it| it.name()),
        }
    }
}

impl RatingFields {
    /// The same as five fields of a row, which are empty if there is no rating.
    pub(super) fn csv(rating: Option<Rating>) -> impl Serialize {
        let fields = rating.map(Self::from);
        (
            fields.map(|it| it.rating),
            fields.map(|it| it.pearl),
            fields.map(|it| it.diamond),
            fields.map(|it| it.level),
            fields.and_then(|it| it.hardest),
        )
    }
}
