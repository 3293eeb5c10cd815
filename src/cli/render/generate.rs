//! One generated puzzle in each output format.

use clap::ValueEnum;

use super::board_text::{push_puzzle, push_puzzle_field};
use super::draw::{Drawing, Palette};
use super::json::Object;
use super::{csv, rate};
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
                push_puzzle_field(text, puzzle)
                    .push(",")
                    .push(solution.as_bytes())
                    .push(",");
                text.push(csv::field(&recipe.seed))
                    .push(",")
                    .number(*index)
                    .push(",");
                match rating {
                    Some(rating) => rate::csv_fields(text, rating),
                    None => _ = text.push(",,,,"),
                }
                text.push("\n");
            }
            Self::Jsonl => {
                let mut object = Object::new(text);
                object.board(Some(puzzle));
                object.word("solution", solution.as_bytes());
                object.string("seed", &recipe.seed);
                object.number("index", *index);
                rating
                    .iter()
                    .for_each(|it| rate::json_keys(&mut object, it));
                object.end();
            }
        }
    }
}
