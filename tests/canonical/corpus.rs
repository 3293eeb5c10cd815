//! Forms found by another program. `SUDOKUD_MINLEX` names a file with a header, and then
//! tab-separated rows: board and canonical form.

use crate::checked_form;
use crate::support::boards::parse;

#[test]
#[ignore = "needs SUDOKUD_MINLEX"]
fn every_form_in_the_file_matches() {
    let path = std::env::var("SUDOKUD_MINLEX").expect("SUDOKUD_MINLEX names a file");
    let text = std::fs::read_to_string(path).unwrap();
    assert!(text.lines().count() > 1, "the file has no rows");
    for line in text.lines().skip(1) {
        let (board, form) = line.split_once('\t').expect(line);
        assert_eq!(checked_form(&parse(board)), parse(form), "{board}");
    }
}
