//! Files of boards, always shuffled, so that no figure depends on their order.

use sudokud::board::Board;

use crate::Args;

/// 81 cells, with `.` for blanks.
pub type Line = [u8; 81];

/// The names of the files, without `.txt`.
pub fn names(args: &Args) -> Vec<String> {
    let files = std::fs::read_dir(&args.corpora)
        .unwrap()
        .map(|entry| entry.unwrap().file_name());
    let mut names: Vec<String> = files
        .filter_map(|file| Some(file.to_str()?.strip_suffix(".txt")?.to_owned()))
        .collect();
    names.sort();
    names
}

pub fn read(args: &Args, name: &str) -> Vec<Line> {
    let text = std::fs::read_to_string(args.corpora.join(format!("{name}.txt"))).expect(name);
    let line = |line: &str| {
        line.replace('0', ".")
            .into_bytes()
            .try_into()
            .expect("81 cells a line")
    };
    let mut lines: Vec<Line> = text.lines().map(line).collect();
    fastrand::Rng::with_seed(args.seed).shuffle(&mut lines);
    lines.truncate(args.boards);
    lines
}

pub fn board(line: &Line) -> Board {
    Board::from_text(line, "").unwrap()
}
