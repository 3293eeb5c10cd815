//! An argument of a command that is a board itself, or a reply.

use sudokud_core::free_text::{has_marked_answer, has_reasoning};

use crate::entries::Entries;
use crate::options::Options;
use crate::record::Record;
use crate::text;

/// Reads an argument as the record of a `line`, in any form that a field of a file may have.
/// `None` if it is nothing like one, and may be a mistyped file name.
pub fn parse_argument(argument: &str, line: u64, options: &Options) -> Option<Record> {
    let defaults = &options.defaults_for_target();
    let board = text::find_in_argument(argument, defaults);
    if !defaults.is_attempt {
        return Some(Record::new(line, board?));
    }
    let is_reply =
        has_reasoning(argument) || has_marked_answer(argument) || argument.contains('\n');
    let entries =
        (board.is_some() || is_reply).then(|| Entries::of_text(argument.into(), defaults))?;
    Some(Record::of_attempt(line, entries))
}
