//! The lines of a text that hold a board of other rules or another size.

use super::drawing::Finding;
use super::{Previous, TextParser, label_role, remarks};
use crate::error::Cause;
use crate::lines::Line;
use crate::queue::RecordQueue;
use crate::record::Record;
use crate::variants;

impl TextParser {
    /// Reports a drawn variant as one damaged record.
    pub(super) fn reject_drawing(&mut self, finding: Finding, line: u64, output: &mut RecordQueue) {
        match finding {
            Finding::Remainder => return,
            Finding::Variant { top } => {
                self.other_rows.drop_from(top);
                self.grids.drop_from(top);
                self.end_other_rows(output);
                self.begin_record(Previous::Other, output);
                output.forget_skipped();
                output.push_damage(top + 1, Cause::DrawnVariant);
            }
            Finding::UndrawnRules => {
                let earlier = output.len();
                self.end_other_rows(output);
                self.begin_record(Previous::Other, output);
                output.reject_last(earlier, line, Cause::DrawnVariant);
            }
        }
        self.previous = Previous::Other;
    }

    /// Reads a line with a board of other rules or another size, or holds what may be a row of one.
    /// It says whether it did either.
    pub(super) fn read_variant(
        &mut self,
        text: &str,
        line: Line<'_>,
        may_be_row: bool,
        output: &mut RecordQueue,
    ) -> bool {
        let (number, assumed) = (line.number, output.assumed);
        let found = if self.other_rows.is_continued_by(text) {
            None
        } else {
            variants::find(text.trim_ascii(), assumed)
        };
        let may_be_row = may_be_row && found.is_none();
        if may_be_row && self.other_rows.hold(text, number, assumed) {
            return true;
        }
        let had_rows = !self.other_rows.is_empty();
        self.end_other_rows(output);
        let board = match found {
            None => return had_rows && may_be_row && self.other_rows.hold(text, number, assumed),
            Some(_) if !line.is_last_piece => Err(Cause::TooLong.into()),
            Some(Err(damage)) if damage.cause().is_unread_link() && remarks::is_credit(text) => {
                return false;
            }
            Some(board) => board,
        };
        let previous = std::mem::take(&mut self.previous);
        self.begin_record(previous, output);
        output.push_named(label_role(text, output), Record::new(number, board));
        true
    }

    /// Puts out the held rows of another size, or reads them as any other lines if they are no grid.
    pub(super) fn end_other_rows(&mut self, output: &mut RecordQueue) {
        if self.other_rows.is_empty() {
            return;
        }
        match self.other_rows.end(output.assumed) {
            Ok(records) => {
                self.begin_record(Previous::Other, output);
                self.previous = Previous::Other;
                output.forget_skipped();
                records.into_iter().for_each(|record| output.push(record));
            }
            Err(lines) => {
                for held in lines {
                    let line = Line::whole(held.text.as_bytes(), held.number);
                    // Such a line opens no brackets, and has too few cells to be refused for.
                    let _ = self.feed_classic(line, &held.text, output);
                }
            }
        }
    }
}
