//! One minimized puzzle in each output format.

use super::derived::{Derived, Format};
use crate::cli::bulk::Renderer;
use crate::cli::input::Location;
use crate::cli::output::Text;
use crate::job::MinimizeJob;
use crate::proto::v1;
use crate::puzzle::Puzzle;
use crate::service::{Operation, Reply};

#[derive(Clone, Copy)]
pub(crate) struct MinimizedRenderer(pub(crate) Format);

impl Renderer for MinimizedRenderer {
    type Operation = MinimizeJob;
    type Request = v1::MinimizeRequest;

    fn header(self, has_id: bool) -> &'static str {
        self.0.header(has_id)
    }

    fn reply(self, text: &mut Text, at: Location, board: &Puzzle, reply: &Reply<MinimizeJob>) {
        let minimized = match reply {
            Ok(minimized) => minimized,
            Err(cause) => return self.0.malformed(text, at, Some(board), &cause.to_string()),
        };
        // A line has no room for both a board and the word that it may not be minimal.
        let unfinished =
            (minimized.unfinished.as_ref()).filter(|_| !matches!(self.0, Format::Line));
        let record = Derived {
            board: minimized.puzzle.as_ref().or(unfinished),
            outcome: MinimizeJob::label(reply).name,
            original: Some(board),
            detail: &minimized.detail(board),
        };
        self.0.write(text, at, &record, ());
    }

    fn malformed(self, text: &mut Text, at: Location, cause: &str) {
        self.0.malformed(text, at, None, cause);
    }
}
