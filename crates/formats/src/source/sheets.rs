//! The sheets of an .xlsx workbook, each as CSV with a line for each of its rows.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, Xlsx};
use zip::ZipArchive;

use super::guard::{Attempted, guarded};

const NOUN: &str = "workbook or archive";
/// The most bytes of all parts once they are unpacked, and of all sheets as CSV.
const MAX_UNPACKED: usize = 256 << 20;
/// The most tags in the shared strings, and in the styles and other parts that are not sheets.
/// Those are kept in memory, where each takes more room than in the file.
const MAX_STRING_TAGS: usize = 8 << 20;
const MAX_OTHER_TAGS: usize = 1 << 19;
/// Stands for a line break within a cell, so that lines count rows. Fields are split at it too.
const VERTICAL_TAB: &str = "\x0b";

pub(crate) struct Workbook {
    sheets: Xlsx<Cursor<Vec<u8>>>,
    names: std::vec::IntoIter<String>,
    pub(super) current_name: String,
    /// The likeliest size of a board.
    size: u32,
    bytes_left: usize,
}

impl Workbook {
    pub(super) fn open(file: Vec<u8>, size: usize) -> io::Result<Self> {
        guarded(NOUN, || {
            check_unpacked_size(&file)?;
            let sheets = Xlsx::new(Cursor::new(file))?;
            let all = sheets.sheets_metadata().iter();
            let tables = all.filter(|it| it.typ == calamine::SheetType::WorkSheet);
            Ok(Self {
                names: Vec::from_iter(tables.map(|it| it.name.clone())).into_iter(),
                sheets,
                current_name: String::new(),
                size: size as u32,
                bytes_left: MAX_UNPACKED,
            })
        })
    }

    pub(super) fn next_sheet(&mut self) -> io::Result<Option<Vec<u8>>> {
        let name = self.names.next();
        self.current_name = name.clone().unwrap_or_default();
        guarded(NOUN, || name.map(|name| self.csv_of(&name)).transpose())
    }

    fn csv_of(&mut self, name: &str) -> Attempted<Vec<u8>> {
        // The first row and column with a cell, and those after the last. Cells with only a border
        // count in `all`.
        let (mut all, mut filled) = ([u32::MAX, u32::MAX, 0, 0], (0, 0));
        self.each_cell(name, |(row, column), text| {
            let (below, right) = (row.saturating_add(1), column.saturating_add(1));
            all = [
                all[0].min(row),
                all[1].min(column),
                all[2].max(below),
                all[3].max(right),
            ];
            if !text.is_empty() {
                filled = (filled.0.max(below), filled.1.max(right));
            }
            Ok(())
        })?;
        // A board that fills its place may have a row or a column of blanks at its edge. Around any
        // other, a margin shows that it is not known where that would be.
        let size = self.size;
        let (top, left, rows, columns) = match all {
            [top, left, below, right]
                if below.checked_sub(top) == Some(size) && right - left == size =>
            {
                (top, left, size, size)
            }
            _ if filled.0.max(filled.1) == size => (0, 0, size, size),
            _ => (0, 0, filled.0.saturating_add(1), filled.1.saturating_add(1)),
        };
        let (columns, most) = (u64::from(columns), self.bytes_left);
        if u64::from(rows) * columns > most as u64 {
            return Err(too_large());
        }
        // Each cell is followed by a comma or a line end. `written` counts those.
        let (mut csv, mut written) = (vec![b'\n'; (top as usize).min(most)], 0);
        let mut go_to = |csv: &mut Vec<u8>, index: u64| {
            let ends = (written + 1..=index).map(|it| if it % columns == 0 { b'\n' } else { b',' });
            csv.extend(ends);
            std::mem::replace(&mut written, index) <= index
        };
        self.each_cell(name, |(row, column), text| {
            if text.is_empty() {
                return Ok(());
            }
            if !go_to(
                &mut csv,
                u64::from(row - top) * columns + u64::from(column - left),
            ) {
                return Err("its cells are out of order".into());
            }
            let text = text
                .replace("\r\n", VERTICAL_TAB)
                .replace(['\r', '\n'], VERTICAL_TAB);
            match text.contains([',', '"', ';', '|', '\t', '\x0b']) {
                true => csv.extend(format!("\"{}\"", text.replace('"', "\"\"")).bytes()),
                false => csv.extend(text.bytes()),
            }
            if csv.len() > most {
                Err(too_large())
            } else {
                Ok(())
            }
        })?;
        go_to(&mut csv, u64::from(rows) * columns);
        self.bytes_left = most.saturating_sub(csv.len());
        Ok(csv)
    }

    /// Shows `visit` the row, column and text of each cell.
    fn each_cell(
        &mut self,
        sheet: &str,
        mut visit: impl FnMut((u32, u32), &str) -> Attempted<()>,
    ) -> Attempted<()> {
        let mut cells = self.sheets.worksheet_cells_reader(sheet)?;
        while let Some(cell) = cells.next_cell()? {
            let text: &str = match cell.get_value() {
                DataRef::SharedString(text) => text,
                // As a spreadsheet shows it. Only the first 15 digits are left of a board.
                DataRef::Float(number) if number.abs() >= 1e17 => {
                    &format!("{number:E}").replace('E', "E+")
                }
                DataRef::DateTime(time) if time.is_datetime() => &date(time),
                other => &calamine::Data::from(other.clone()).to_string(),
            };
            visit(cell.get_position(), text)?;
        }
        Ok(())
    }
}

fn date(time: &calamine::ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
    let text = format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}");
    text.trim_end_matches(" 00:00:00").to_owned()
}

fn too_large() -> Box<dyn std::error::Error> {
    let most = MAX_UNPACKED >> 20;
    format!("unpacked, it is above the limit of {most} MiB: save it as CSV").into()
}

/// Unpacks every part and keeps nothing, as the sizes that an archive states may be false.
fn check_unpacked_size(file: &[u8]) -> Attempted<()> {
    let mut archive = ZipArchive::new(Cursor::new(file))?;
    if archive.index_for_name("xl/workbook.xml").is_none() {
        return Err("it is a zip archive, but no workbook: unpack it, or save it as .xlsx".into());
    }
    let (mut buffer, mut bytes, mut tags) = (vec![0; 64 << 10], 0, [0; 3]);
    for index in 0..archive.len() {
        let mut part = archive.by_index(index)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        let (kind, most) = match name.as_str() {
            "xl/sharedstrings.xml" => (0, MAX_STRING_TAGS),
            _ if name.contains("workbook") || name.contains("styles") => (1, MAX_OTHER_TAGS),
            _ => (2, usize::MAX),
        };
        while let length @ 1.. = part.read(&mut buffer)? {
            bytes += length;
            tags[kind] += memchr::memchr_iter(b'<', &buffer[..length]).count();
            if bytes > MAX_UNPACKED || tags[kind] > most {
                return Err(too_large());
            }
        }
    }
    Ok(())
}
