//! Writing a puzzle for another program. A writer states every rule exactly, or names it as one that
//! its format cannot hold.

mod fpuzzles;
mod iss;
mod iss_board;
mod iss_machine;
mod places;
mod target;

pub use target::{Export, Unwritable};

use sudokud_core::engine::{Options, Outcome, Solver};
use sudokud_core::puzzle::{Puzzle, Rules};

use crate::defaults::Defaults;
use crate::variants::{self, BoardJson};

impl Export {
    /// `puzzle` on one line, which a [`Reader`](crate::Reader) reads as a puzzle with the same solutions.
    ///
    /// A link shows players what `describe` says of its own rules, if the puzzle has exactly one solution.
    /// With any other outcome a reader could not tell whether those words add a rule.
    ///
    /// ```
    /// use sudokud_core::puzzle::{Puzzle, Rules};
    /// use sudokud_formats::Export;
    ///
    /// let puzzle = Puzzle::from_text(Rules::new(4)?, "12.. .... .... ....", "")?;
    /// assert_eq!(Export::Iss.write(&puzzle, |_| String::new())?, ".Shape~4x4.~R1C1_1~R1C2_2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write(
        self,
        puzzle: &Puzzle,
        describe: impl FnOnce(&Rules) -> String,
    ) -> Result<String, Unwritable> {
        let unwritable = |what| Unwritable { target: self, what };
        let unreadable =
            |cause| unwritable(format!("this puzzle, whose text would be refused: {cause}"));
        let site = match self {
            Self::Json => return Ok(BoardJson::from(puzzle).to_string()),
            Self::Iss => {
                let text = iss::write(puzzle).map_err(unwritable)?;
                return variants::iss::read(&text).map(|_| text).map_err(unreadable);
            }
            Self::Fpuzzles => "https://www.f-puzzles.com/?load=",
            Self::Sudokupad => "https://sudokupad.app/fpuzzles",
        };
        let mut object = fpuzzles::write(puzzle).map_err(unwritable)?;
        let read = variants::json::read_fpuzzles(&object.to_string(), &Defaults::default())
            .map_err(unreadable)?;
        let is_unique = || {
            Solver::new()
                .solve_puzzle(puzzle, Options::default())
                .outcome
                == Outcome::Unique
        };
        let words = describe(read.rules());
        if !words.is_empty() && !read.rules().constraints().is_empty() && is_unique() {
            object["ruleset"] = words.into();
        }
        let payload = lz_str::compress_to_base64(&object.to_string());
        let escaped = payload
            .trim_end_matches('=')
            .replace('+', "%2B")
            .replace('/', "%2F");
        Ok(match self {
            // It takes its payload as it stands, and SudokuPad as part of a path.
            Self::Fpuzzles => format!("{site}{payload}"),
            _ => format!("{site}{escaped}"),
        })
    }
}
