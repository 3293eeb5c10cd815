//! One board's canonical form in each output format.

use serde::Serialize;

use super::derived::{Derived, Format};
use crate::board::Board;
use crate::cli::bulk::Renderer;
use crate::cli::input::Location;
use crate::cli::output::Text;
use crate::job::CanonicalizeJob;
use crate::proto::v1;
use crate::puzzle::Puzzle;
use crate::service::{Operation, Reply};

#[derive(Clone, Copy)]
pub(crate) struct CanonicalRenderer(pub(crate) Format);

#[derive(Serialize)]
struct Keys {
    transformation: Transformation,
}

/// As in the schema.
#[derive(Serialize)]
struct Transformation {
    transposed: bool,
    rows: [u8; 9],
    columns: [u8; 9],
    digits: [u8; 9],
}

impl Renderer for CanonicalRenderer {
    type Operation = CanonicalizeJob;
    type Request = v1::CanonicalizeRequest;

    fn header(self, has_id: bool) -> &'static str {
        self.0.header(has_id)
    }

    fn reply(self, text: &mut Text, at: Location, board: &Board, reply: &Reply<CanonicalizeJob>) {
        let canonical = reply.as_ref().ok().map(|it| Puzzle::from(&it.board));
        let record = Derived {
            board: canonical.as_ref(),
            outcome: CanonicalizeJob::label(reply).name,
            original: Some(&board.into()),
            detail: &reply
                .as_ref()
                .err()
                .map(|it| it.detail(board))
                .unwrap_or_default(),
        };
        let keys = reply.as_ref().ok().map(|canonical| {
            let it = canonical.transformation;
            let transformation = Transformation {
                transposed: it.is_transposed(),
                rows: it.rows(),
                columns: it.columns(),
                digits: it.digits(),
            };
            Keys { transformation }
        });
        self.0.write(text, at, &record, keys);
    }

    fn malformed(self, text: &mut Text, at: Location, cause: &str) {
        self.0.malformed(text, at, None, cause);
    }
}
