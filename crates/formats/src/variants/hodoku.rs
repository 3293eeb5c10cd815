//! HoDoKu's library lines, `:0000:x:cells:deleted:...`. The candidates that are deleted are each a
//! digit, a row and a column. What comes before the cells and after that list may be left out.

use sudokud_core::puzzle::{DigitSet, Position};

use crate::cells::{self, Symbol};
use crate::defaults::Defaults;
use crate::error::Reading;

pub(super) fn find(line: &str, defaults: &Defaults) -> Option<Reading> {
    let symbols = |field: &str| {
        Vec::from_iter(
            field
                .chars()
                .filter(|&it| it != '+')
                .map(Symbol::of_character),
        )
    };
    let mut fields = line.split(':').skip_while(|it| symbols(it).len() != 81);
    let (symbols, deleted) = (symbols(fields.next()?), fields.next()?);
    let candidate = |word: &str| match *word.as_bytes() {
        [digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] => {
            Some((digit - b'0', Position::new(row - b'0', column - b'0')?))
        }
        _ => None,
    };
    let deleted: Vec<_> = deleted
        .split_whitespace()
        .map(candidate)
        .collect::<Option<_>>()?;
    if deleted.is_empty() || defaults.likeliest_size() != 9 {
        return None;
    }
    Some(cells::read(&symbols, 9, defaults).map(|board| {
        deleted.into_iter().fold(board, |board, (digit, at)| {
            board.with(at, board.candidates(at) - DigitSet::only(digit))
        })
    }))
}
