//! Hints in other languages, in process and on a server.

use crate::run::*;
use crate::support::Server;

const FRENCH: &str = "\
unit_box = le bloc { $number }
hidden_single = Dans { $unit }, seule { $cell } peut recevoir un { $digit }.
technique_hidden_single = élément caché
    .definition = Un chiffre n'a plus qu'une place.
";

#[test]
fn a_hint_is_in_the_nearest_language_and_says_which() {
    let server = Server::start(&[]);
    for (asked, used, explanation) in [
        ("de-AT", "de", "In Block 2 passt eine 8 nur in r1c6."),
        ("ES", "es", "En la caja 2, solo r1c6 puede llevar un 8."),
        ("fr", "en", "In box 2, only r1c6 can hold an 8."),
    ] {
        let args = ["hint", "--format=jsonl", "--language", asked, UNIQUE];
        let ran = run(&args, "");
        let record = &ran.json()[0];
        assert_eq!(record["language"], used);
        assert_eq!(record["steps"][0]["explanation"], explanation);
        assert_eq!(
            run(&[&args[..], &["--server", &server.address]].concat(), ""),
            ran
        );
    }
}

#[test]
fn an_operator_adds_a_language_with_one_file() {
    let folder = Folder::with(&[("fr.ftl", FRENCH)]);
    let server = Server::spawn(folder.command(&["serve", "--language-file=fr.ftl"]));
    let args = ["hint", "--format=text", "--language=fr-CA", UNIQUE];
    let local = folder.run(&[&args[..], &["--language-file=fr.ftl"]].concat());
    assert_eq!(
        local.lines()[1..],
        [
            "1. Élément caché. Look for a digit that has only one place in le bloc 2.",
            "   Dans le bloc 2, seule r1c6 peut recevoir un 8."
        ]
    );
    assert_eq!(
        run(&[&args[..], &["--server", &server.address]].concat(), ""),
        local
    );
}

#[test]
fn a_bad_language_file_is_named_with_its_line() {
    let typo = FRENCH.replace("$cell", "$case");
    let folder = Folder::with(&[("fr.ftl", &typo), ("french.ftl", FRENCH)]);
    for (file, cause) in [
        ("fr.ftl", "line 2: hidden_single has no variable $case"),
        ("french.ftl", "not a language tag"),
        ("it.ftl", "No such file"),
    ] {
        for command in [&["hint", UNIQUE][..], &["serve", "--listen=127.0.0.1:0"]] {
            let ran = folder.run(&[command, &["--language-file", file]].concat());
            ran.assert_trouble(&[file, cause]);
        }
    }
}
