//! Forms found by another program. The shared file has a header, and then
//! tab-separated rows: board and canonical form.

use crate::checked_form;
use crate::support::boards::parse;
use crate::support::shared::read_shared;

#[test]
#[ignore = "needs SUDOKUD_SHARED"]
fn every_form_in_the_file_matches() {
    let text = read_shared("rating/minlex.tsv");
    assert!(text.lines().count() > 1, "the file has no rows");
    for line in text.lines().skip(1) {
        let (board, form) = line.split_once('\t').expect(line);
        assert_eq!(checked_form(&parse(board)), parse(form), "{board}");
    }
}
