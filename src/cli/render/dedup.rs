//! The record of one board for `dedup`, with its text in each output format.

use clap::ValueEnum;

use super::board_text::BoardKeys;
use super::{csv, json};
use crate::board::Board;
use crate::cli::bulk::Renderer;
use crate::cli::dedup::write_record;
use crate::cli::input::Location;
use crate::cli::output::Text;
use crate::job::CanonicalizeJob;
use crate::proto::v1;
use crate::puzzle::Puzzle;
use crate::service::Reply;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Format {
    /// 81 characters on each line
    Line,
    /// The column board, and any id
    Csv,
    /// A JSON object on each line, which says where the board was
    Jsonl,
}

/// With no format, the boards are only to be excluded.
#[derive(Clone, Copy)]
pub(crate) struct KeyRenderer(pub(crate) Option<Format>);

impl Renderer for KeyRenderer {
    type Operation = CanonicalizeJob;
    type Request = v1::CanonicalizeRequest;

    fn header(self, has_id: bool) -> &'static str {
        match self.0 {
            Some(Format::Csv) if has_id => "board,id\n",
            Some(Format::Csv) => "board\n",
            _ => "",
        }
    }

    fn reply(self, text: &mut Text, at: Location, board: &Board, reply: &Reply<CanonicalizeJob>) {
        let form = match reply {
            Ok(canonical) => &canonical.board,
            Err(cause) => return self.malformed(text, at, &cause.detail(board)),
        };
        write_record(text, Some(form), |text| match self.0 {
            Some(Format::Line) => _ = text.push(board.to_ascii()).push("\n"),
            Some(Format::Csv) => csv::write(text, board.to_string(), at.id),
            Some(Format::Jsonl) => json::write(text, at, BoardKeys::from(&Puzzle::from(board)), ""),
            None => {}
        });
    }

    fn malformed(self, text: &mut Text, at: Location, cause: &str) {
        write_record(text, None, |text| _ = text.push(at.describe(cause)));
    }
}
