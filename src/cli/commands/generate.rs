//! `sudokud generate`.

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{ValueHint, value_parser};
use futures_util::{StreamExt, TryStreamExt, stream};

use crate::analysis::{Level, Technique};
use crate::cli::book::{BookArgs, Entry, Writer};
use crate::cli::choices::one_of;
use crate::cli::engine_args::WorkersArg;
use crate::cli::exit::{self, Exit, Failure};
use crate::cli::input::Source;
use crate::cli::input_args::InputArgs;
use crate::cli::output::{self, Text};
use crate::cli::render::Palette;
use crate::cli::render::generate::Format;
use crate::cli::rules_args::RulesArgs;
use crate::cli::runner::{Runner, SearchArgs, Target};
use crate::client::{self, ErrorKind};
use crate::generate::{Generated, Layout, Recipe, Symmetry, TooRare};
use crate::job::Plan;
use crate::puzzle::Rules;
use crate::scheduler::{Owner, TaskPanicked};
use crate::service::until_failure;

#[derive(Debug, clap::Args)]
#[command(mut_arg("work_limit", |it| it.help("The work allowed for each puzzle; the default is some seconds")))]
#[command(mut_arg("size", |it| it.help("The number of rows, from 4 to 25 [default: 9]")))]
#[command(mut_arg("grids", |it| it.help("Overlapping grids: samurai, twodoku, butterfly, flower, sohei, windmill, gattai-8, shogun, sumo, or top left cells such as r1c1,r7c7")))]
#[command(mut_arg("rules", |it| it.help("A further rule for every puzzle. Repeat it for several")))]
#[command(mut_arg("solutions", |it| it.requires("output")))]
#[command(after_help = "\
A puzzle depends only on the seed, its index and the options that describe it, in every release.

Exits 0 if every puzzle was made; 1 if one was not found within the work limit; 2 for options that
no puzzle can meet, or a usage, I/O or connection failure.

Examples:
  sudokud generate --seed 2026-12-25 --level hard --symmetry rotate-180
  sudokud generate --seed book --count 1000 --technique x-wing --format csv
  sudokud generate --seed children --size 6 --min-givens 20
  sudokud generate --seed week-52 --layout thermo --level medium
  sudokud generate --grids samurai --level hard
  sudokud generate --count 50 --layout killer --level medium --symmetry rotate-180 \\
      --output killers.pdf --per-page 4 --solutions
  sudokud generate --seed thermo --rules-from thermometers.json
  sudokud generate --seed big --first-index 1000000 --count 1000000 > part2.txt")]
pub(crate) struct Args {
    /// Any text, such as a date [default: a new one, which is shown on standard error]
    #[arg(long)]
    seed: Option<String>,

    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    count: u64,

    /// The index of the first, to split or resume a job
    #[arg(long, value_name = "N", default_value_t = 0)]
    first_index: u64,

    /// How hard they are to be
    #[arg(long, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,

    /// The lowest rating allowed, in place of a level
    #[arg(long, value_name = "RATING")]
    min_rating: Option<f64>,

    /// The highest rating allowed, in place of a level
    #[arg(long, value_name = "RATING")]
    max_rating: Option<f64>,

    /// A technique that `hint --to-end` must use, such as x-wing or skyscraper
    #[arg(long, value_parser = one_of(Technique::ALL, Technique::name), hide_possible_values = true)]
    technique: Option<Technique>,

    /// The last technique that they may need, in the order of hints, such as naked-single
    #[arg(long, value_name = "TECHNIQUE", value_parser = one_of(Technique::ALL, Technique::name), hide_possible_values = true)]
    max_technique: Option<Technique>,

    /// Which cells are given: an x or a dot for each. Line breaks and spaces are ignored
    #[arg(long, value_name = "CELLS")]
    pattern: Option<String>,

    /// The symmetry of the givens, and of what a layout invents
    #[arg(long, value_parser = one_of(Symmetry::ALL, Symmetry::name), default_value = "none")]
    symmetry: Symmetry,

    /// The fewest givens allowed; spare ones are kept to reach it
    #[arg(long, value_name = "N")]
    min_givens: Option<u32>,

    /// The most givens allowed; below 22, puzzles are rare
    #[arg(long, value_name = "N")]
    max_givens: Option<u32>,

    #[command(flatten)]
    rules: RulesArgs,

    /// Take the size, regions and constraints from one board, in any format. Its givens are dropped
    #[arg(long, value_name = "FILE|BOARD", value_hint = ValueHint::FilePath)]
    rules_from: Option<OsString>,

    /// Invent cages, regions or marks too
    #[arg(long, value_parser = one_of(Layout::ALL, Layout::name))]
    layout: Option<Layout>,

    /// Write each puzzle's rating too
    #[arg(long)]
    rate: bool,

    /// The version of the generator: 1 or 2
    #[arg(long, value_name = "N", default_value_t = 1)]
    version: u32,

    /// How to write the puzzles [default: grid on a terminal, else line]
    #[arg(long, value_enum, conflicts_with = "output")]
    format: Option<Format>,

    #[command(flatten)]
    workers: WorkersArg,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    book: BookArgs,
}

impl Args {
    /// The rules of every puzzle, unless they are the classic ones.
    fn fixed_rules(&self) -> Result<Option<Rules>, Failure> {
        let rules = match &self.rules_from {
            None => self.rules.rules()?,
            Some(input) => {
                let layout = InputArgs::automatic(self.rules.size_only()).puzzles()?;
                let mut source = Source::open(input, 1, &layout);
                let row = source.only_record("--rules-from")?;
                let damaged = |cause| Failure::new(source.name.at(row.line).describe(cause));
                Some(self.rules.added_to(row.board.map_err(damaged)?.rules())?)
            }
        };
        Ok(rules.filter(|it| !it.is_classic()))
    }
}

/// Why there are no more puzzles.
enum Stop {
    TooRare(String),
    Unavailable(String),
    Failure(String),
}

impl From<TooRare> for Stop {
    fn from(error: TooRare) -> Self {
        if error.is_impossible {
            Self::Failure(error.to_string())
        } else {
            Self::TooRare(error.to_string())
        }
    }
}

impl From<TaskPanicked> for Stop {
    fn from(error: TaskPanicked) -> Self {
        Self::Failure(error.to_string())
    }
}

impl From<client::Error> for Stop {
    fn from(error: client::Error) -> Self {
        match error.kind() {
            ErrorKind::TooRare => Self::TooRare(error.to_string()),
            ErrorKind::Unavailable => Self::Unavailable(error.to_string()),
            _ => Self::Failure(error.to_string()),
        }
    }
}

pub(crate) fn run(args: Args) -> Result<Exit, Failure> {
    let recipe = Recipe {
        seed: args.seed.clone().unwrap_or_else(Recipe::fresh_seed),
        level: args.level,
        min_rating: args.min_rating,
        max_rating: args.max_rating,
        technique: args.technique,
        max_technique: args.max_technique,
        pattern: args.pattern.clone(),
        symmetry: args.symmetry,
        min_givens: args.min_givens,
        max_givens: args.max_givens,
        rate: args.rate || args.book.is_book(),
        version: args.version.max(1),
        rules: args.fixed_rules()?,
        layout: args.layout,
    };
    let (work_limit, indices) = (
        args.search.work_limit,
        Plan::indices(args.first_index, args.count)?,
    );
    let plan = Plan::new(recipe.clone(), work_limit)?;
    let font = args.book.read_font()?;
    let writer = args
        .book
        .output
        .as_ref()
        .map(|_| Writer::new(&args.book, font.as_deref(), args.count));
    let mut writer = writer.transpose()?;
    let runner = Runner::new(&args.search, args.workers.get())?;
    if args.seed.is_none() {
        let _ = writeln!(io::stderr(), "seed: {}", recipe.seed);
    }
    let format = args
        .format
        .unwrap_or(output::default_format(Format::Grid, Format::Line));
    let (palette, mut text, mut next_index) = (Palette::detect(), Text::default(), indices.start);
    output::print(format.header())?;
    let exit = runner.block_on(async {
        let mut pieces = match &runner.target {
            Target::Local(service) => service.generate(Owner::default(), plan, indices).boxed(),
            Target::Remote(client) => {
                let puzzles = client.generate(&recipe, indices, work_limit)?;
                puzzles
                    .ready_chunks(1024)
                    .flat_map(|it| stream::iter(until_failure(it)))
                    .boxed()
            }
        };
        loop {
            match pieces.try_next().await {
                Ok(Some(puzzles)) => {
                    next_index += puzzles.len() as u64;
                    for puzzle in puzzles {
                        match &mut writer {
                            Some(writer) => add(writer, puzzle)?,
                            None => format.write(&mut text, &recipe, &puzzle, palette),
                        }
                    }
                    text.print()?;
                }
                Ok(None) => return Ok(Exit::Success),
                Err(Stop::TooRare(cause)) => {
                    exit::complain(cause);
                    return Ok(Exit::Negative);
                }
                Err(Stop::Failure(cause)) => return Err(Failure::new(cause)),
                Err(Stop::Unavailable(cause)) => {
                    return Err(Failure::new(format_args!(
                        "{cause}; resume with --first-index {next_index}"
                    )));
                }
            }
        }
    })?;
    writer
        .filter(|_| exit == Exit::Success)
        .map_or(Ok(()), Writer::finish)?;
    Ok(exit)
}

fn add(writer: &mut Writer, generated: Generated) -> Result<(), Failure> {
    let name = format!("Puzzle {}", generated.index + 1);
    let entry = Entry {
        name: name.clone(),
        view: generated.puzzle.into(),
        level: generated.rating.map(|it| it.level()),
        solution: Some(generated.solution),
    };
    writer
        .add(entry)
        .map_err(|cause| Failure::new(format_args!("{name}: {cause}")))
}
