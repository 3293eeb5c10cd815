//! Workbooks and Parquet: sound, damaged and far too large.

use std::io::{Cursor, Write};
use std::sync::Arc;

use fastrand::Rng;
use parquet::basic::Compression;
use parquet::data_type::{ByteArray, ByteArrayType};
use parquet::file::properties::WriterProperties;
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::parser::parse_message_type;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{PUZZLE, read, rows};

fn archive(parts: &[(String, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(
            name,
            SimpleFileOptions::default().compression_level(Some(1)),
        )
        .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// From the XML of each sheet's rows.
fn workbook(sheets: &[String]) -> Vec<u8> {
    let each = |write: fn(usize) -> String| (0..sheets.len()).map(write).collect::<String>();
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut parts = vec![
        ("_rels/.rels".into(), format!(r#"<Relationships><Relationship Id="r" Type="{kind}/officeDocument" Target="xl/workbook.xml"/></Relationships>"#)),
        ("xl/workbook.xml".into(), format!("<workbook><sheets>{}</sheets></workbook>", each(|it| format!(r#"<sheet name="s{it}" r:id="r{it}"/>"#)))),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{}</Relationships>", each(|it| format!(r#"<Relationship Id="r{it}" Type="KIND/worksheet" Target="worksheets/s{it}.xml"/>"#)).replace("KIND", kind))),
    ];
    let sheet = |(index, rows)| {
        (
            format!("xl/worksheets/s{index}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        )
    };
    parts.extend(sheets.iter().enumerate().map(sheet));
    archive(&parts)
}

fn text_cell(place: &str, text: &str) -> String {
    format!(r#"<row><c r="{place}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
}

/// `board` as numbers, from this row and column of the sheet, counted from 0.
fn block(board: &str, top: usize, left: usize) -> String {
    let givens = board.char_indices().filter(|it| it.1 != '.');
    let column = |at: usize| char::from(b'A' + (left + at % 9) as u8);
    givens
        .map(|(at, digit)| {
            format!(
                r#"<row><c r="{}{}"><v>{digit}</v></c></row>"#,
                column(at),
                top + at / 9 + 1
            )
        })
        .collect()
}

fn parquet(boards: &[&str], compression: Compression) -> Vec<u8> {
    let schema = parse_message_type("message m { required binary puzzle (UTF8); }").unwrap();
    let properties = WriterProperties::builder()
        .set_compression(compression)
        .build();
    let mut file =
        SerializedFileWriter::new(Vec::new(), Arc::new(schema), Arc::new(properties)).unwrap();
    let mut group = file.next_row_group().unwrap();
    let mut column = group.next_column().unwrap().unwrap();
    let values: Vec<_> = boards.iter().map(|&it| ByteArray::from(it)).collect();
    column
        .typed::<ByteArrayType>()
        .write_batch(&values, None, None)
        .unwrap();
    column.close().unwrap();
    group.close().unwrap();
    file.into_inner().unwrap()
}

#[test]
fn every_sheet_is_read_as_a_block_or_a_table() {
    let table = text_cell("A1", "March")
        + &text_cell("A3", "puzzle")
        + &text_cell("B3", "note")
        + &text_cell("A4", &rows(PUZZLE).join("\n"))
        + &text_cell("B4", "a, b")
        + &text_cell("A5", "lost");
    let notes = text_cell("C2", "Have fun");
    let sheets = [
        notes,
        block(PUZZLE, 0, 0),
        String::new(),
        block(PUZZLE, 2, 3),
        table,
    ];
    assert_eq!(
        read(workbook(&sheets)),
        [PUZZLE, PUZZLE, PUZZLE, "5: no board where one was expected"]
    );

    let open_end = format!("{}.........", &PUZZLE[..72]);
    assert_eq!(
        read(workbook(&[block(&open_end, 0, 0)])),
        [open_end.as_str()]
    );
    assert!(read(workbook(&[block(&open_end, 1, 1)]))[0].contains("at the edge"));
    let bordered = block(&open_end, 1, 1) + r#"<row><c r="J10" s="0"/></row>"#;
    assert_eq!(read(workbook(&[bordered])), [open_end]);
}

#[test]
fn a_board_that_a_sheet_has_rounded_is_damage() {
    let rows = text_cell("A1", "puzzle") + r#"<row><c r="A2"><v>5.3007E+80</v></c></row>"#;
    assert!(read(workbook(&[rows]))[0].contains("format its column as text"));
}

#[test]
fn parquet_is_read_in_each_compression() {
    let (gzip, zstd) = (
        Compression::GZIP(Default::default()),
        Compression::ZSTD(Default::default()),
    );
    for compression in [
        Compression::UNCOMPRESSED,
        Compression::SNAPPY,
        Compression::LZ4_RAW,
        gzip,
        zstd,
    ] {
        let items = read(parquet(&[PUZZLE, &PUZZLE[1..], PUZZLE], compression));
        assert_eq!(items, [PUZZLE, "2: expected 81 cells, found 80", PUZZLE]);
    }
}

#[test]
fn what_would_unpack_to_too_much_is_refused() {
    let corner = block(PUZZLE, 0, 0) + &text_cell("XFD1048576", "x");
    let padded = vec![" ".repeat(90 << 20); 3];
    let page = parquet(&[&".".repeat(129 << 20)], Compression::LZ4_RAW);
    for file in [workbook(&[corner]), workbook(&padded), page] {
        let items = read(file);
        assert!(
            items.len() == 1 && items[0].contains("above the limit"),
            "{items:?}"
        );
    }
}

#[test]
fn a_parquet_row_with_millions_of_nulls_is_refused() {
    let schema =
        parse_message_type("message m { repeated group a { optional binary b; } }").unwrap();
    let mut file = SerializedFileWriter::new(Vec::new(), Arc::new(schema), Arc::default()).unwrap();
    let mut group = file.next_row_group().unwrap();
    let mut column = group.next_column().unwrap().unwrap();
    let present = vec![1; (1 << 23) + 1];
    let repeats = [&[0], &present[1..]].concat();
    let writer = column.typed::<ByteArrayType>();
    writer
        .write_batch(&[], Some(&present), Some(&repeats))
        .unwrap();
    column.close().unwrap();
    group.close().unwrap();
    let bytes = file.into_inner().unwrap();
    assert!(bytes.len() < 1000);
    assert!(read(bytes)[0].contains("its lists have more than"));
}

#[test]
fn another_archive_is_refused_by_name() {
    let items = read(archive(&[("boards.txt".into(), PUZZLE.into())]));
    assert!(
        items[0].starts_with("error") && items[0].contains("unpack it"),
        "{items:?}"
    );
}

#[test]
fn a_damaged_file_gives_a_short_message_and_no_panic() {
    let mut rng = Rng::with_seed(1);
    for sound in [
        workbook(&[block(PUZZLE, 0, 0)]),
        parquet(&[PUZZLE; 3], Compression::SNAPPY),
    ] {
        assert!(read(&sound[..sound.len() / 2])[0].contains("cannot be read"));
        for _ in 0..500 {
            let mut file = sound.clone();
            file[rng.usize(4..sound.len())] = rng.u8(..);
            let items = read(file);
            assert!(
                items
                    .iter()
                    .all(|it| it.len() < 300 && !it.contains(char::is_control)),
                "{items:?}"
            );
        }
    }
}
