//! One board's canonical form in each output format.

use super::derived::{Derived, Format};
use crate::board::Board;
use crate::cli::bulk::Renderer;
use crate::cli::input::Location;
use crate::cli::output::{Text, joined};
use crate::job::CanonicalizeJob;
use crate::proto::v1;
use crate::puzzle::Puzzle;
use crate::service::{Operation, Reply};

#[derive(Clone, Copy)]
pub(crate) struct CanonicalRenderer(pub(crate) Format);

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
        self.0.write(text, at, &record, |object| {
            if let Ok(canonical) = reply {
                let it = canonical.transformation;
                let [rows, columns, digits] = [it.rows(), it.columns(), it.digits()].map(|list| joined(list, ","));
                let transposed = it.is_transposed();
                object.json("transformation", format!(
                    r#"{{"transposed":{transposed},"rows":[{rows}],"columns":[{columns}],"digits":[{digits}]}}"#
                ));
            }
        });
    }

    fn malformed(self, text: &mut Text, at: Location, cause: &str) {
        self.0.malformed(text, at, None, cause);
    }
}
