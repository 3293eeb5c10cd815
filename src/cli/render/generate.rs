//! One generated puzzle in each output format.

use clap::ValueEnum;
use serde::Serialize;

use super::board_text::{BoardKeys, push_puzzle, puzzle_field};
use super::csv;
use super::draw::{Drawing, Palette};
use super::rate::RatingFields;
use crate::cli::output::Text;
use crate::generate::{Generated, Recipe};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Format {
    /// 81 characters on each line, and with --rate a tab and the rating; a variant as JSON
    Line,
    /// A title and a drawn board
    Grid,
    /// board,solution,seed,index,rating,pearl,diamond,level,hardest
    Csv,
    /// A JSON object on each line
    Jsonl,
}

#[derive(Serialize)]
struct Record<'a> {
    #[serde(flatten)]
    board: BoardKeys,
    solution: String,
    seed: &'a str,
    index: u64,
    #[serde(flatten)]
    rating: Option<RatingFields>,
}

impl Format {
    pub(crate) fn header(self) -> &'static str {
        match self {
            Self::Csv => "board,solution,seed,index,rating,pearl,diamond,level,hardest\n",
            _ => "",
        }
    }

    pub(crate) fn write(
        self,
        text: &mut Text,
        recipe: &Recipe,
        generated: &Generated,
        palette: Palette,
    ) {
        let Generated {
            index,
            puzzle,
            solution,
            rating,
        } = generated;
        match self {
            Self::Line => {
                push_puzzle(text, puzzle);
                if let Some(rating) = rating.filter(|_| recipe.rate) {
                    text.push("\t").tenths(rating.value);
                }
                text.push("\n");
            }
            Self::Grid => {
                text.show(format_args!(
                    "puzzle {index}: {} givens",
                    puzzle.givens().count()
                ));
                if let Some(rating) = rating {
                    text.push(", ")
                        .push(rating.level().name())
                        .push(", rated ")
                        .tenths(rating.value);
                }
                Drawing::new(puzzle, palette).write(text.push("\n"));
            }
            Self::Csv => {
                let (seed, rating) = (csv::field(&recipe.seed), RatingFields::csv(*rating));
                let fields = (
                    puzzle_field(puzzle),
                    solution.to_string(),
                    seed,
                    index,
                    rating,
                );
                csv::write(text, fields, None);
            }
            Self::Jsonl => {
                let record = Record {
                    board: puzzle.into(),
                    solution: solution.to_string(),
                    seed: &recipe.seed,
                    index: *index,
                    rating: rating.map(Into::into),
                };
                text.json(&record).push("\n");
            }
        }
    }
}
