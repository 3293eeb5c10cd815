//! One board's rating in each output format.

use clap::ValueEnum;

use super::csv;
use super::json::{self, Object};
use crate::analysis::{Rated, Rating};
use crate::board::Board;
use crate::cli::bulk::Renderer;
use crate::cli::input::Location;
use crate::cli::output::Text;
use crate::job::RateJob;
use crate::proto::v1;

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

    fn reply(self, text: &mut Text, at: Location, board: &Board, rated: &Rated) {
        match self.0 {
            Format::Line => one_line(text, board, rated),
            Format::Csv => csv_row(text, at, board, rated),
            Format::Jsonl => jsonl(Object::at(text, at), board, rated),
        }
    }

    fn malformed(self, text: &mut Text, at: Location, cause: &str) {
        match self.0 {
            Format::Line => {
                text.push("malformed\t").line(at.describe(cause));
            }
            Format::Csv => {
                text.push(",malformed,,,,,,,")
                    .push(csv::field(&at.describe(cause)));
                csv::end_row(text, at.id);
            }
            Format::Jsonl => json::malformed(text, at, cause),
        }
    }
}

fn hardest(rating: &Rating) -> &'static str {
    rating.hardest.map_or("", |it| it.name())
}

fn one_line(text: &mut Text, board: &Board, rated: &Rated) {
    match rated.rating.filter(|it| !it.is_lower_bound) {
        Some(rating) => {
            text.tenths(rating.value)
                .push("\t")
                .push(rating.level().name());
            text.push("\t").push(hardest(&rating))
        }
        None => text
            .push(rated.outcome.name())
            .push("\t")
            .push(rated.detail(board)),
    };
    text.push("\n");
}

fn csv_row(text: &mut Text, at: Location, board: &Board, rated: &Rated) {
    text.push(board.to_ascii())
        .push(",")
        .push(rated.outcome.name())
        .push(",");
    if let Some(rating) = &rated.rating {
        csv_fields(text, rating);
        text.push(",").show(rating.is_lower_bound).push(",");
    } else {
        text.push(",,,,,,");
    }
    text.push(csv::field(&rated.detail(board)));
    csv::end_row(text, at.id);
}

fn jsonl(mut object: Object<'_>, board: &Board, rated: &Rated) {
    object.board(Some(&board.into()));
    object.word("outcome", rated.outcome.name());
    if let Some(rating) = &rated.rating {
        json_keys(&mut object, rating);
        object.flag("is_lower_bound", rating.is_lower_bound);
    }
    object.detail(&rated.detail(board));
    object.end();
}

/// `rating,pearl,diamond,level,hardest`.
pub(super) fn csv_fields(text: &mut Text, rating: &Rating) {
    for figure in [rating.value, rating.pearl, rating.diamond] {
        text.tenths(figure).push(",");
    }
    text.push(rating.level().name())
        .push(",")
        .push(hardest(rating));
}

/// The same, as keys.
pub(super) fn json_keys(object: &mut Object<'_>, rating: &Rating) {
    object.tenths("rating", rating.value);
    object.tenths("pearl", rating.pearl);
    object.tenths("diamond", rating.diamond);
    object.word("level", rating.level().name());
    if let Some(hardest) = rating.hardest {
        object.word("hardest", hardest.name());
    }
}
