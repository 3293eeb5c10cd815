//! Every operation on variants, and every kind of constraint at the limits of a puzzle.

use allocation_counter::measure;
use sudokud::analysis::{Attempt, Level, Until};
use sudokud::engine::{Mode, Options, Solver};
use sudokud::generate::{Layout, Recipe, Symmetry};
use sudokud::job::*;
use sudokud::picture::View;
use sudokud::puzzle::{ConstraintKind as Kind, Puzzle, Rules};

use crate::run;
use crate::support::heavy::Setter;
use crate::support::variants::{heaviest, patterned, puzzle, text};

fn unique() -> Options {
    Options::new(Mode::CheckUnique)
}

#[test]
fn the_largest_learners_are_built_run_and_dropped_in_small_steps() {
    let renbans = Setter::new(25, 1).full_of(Kind::Renban, 2, 200).unwrap();
    let whispers = Setter::new(12, 1).whispers();
    for (name, puzzle) in [("renbans", renbans), ("whispers", whispers)] {
        let options = unique().with_work_limit(20_000);
        let peak = run::<SolveJob>(name, &[puzzle], options, usize::MAX);
        assert!(peak.held > 8 << 20, "{name} had no learner: {peak:?}");
    }
}

#[test]
fn every_kind_at_the_limits() {
    for &kind in Kind::ALL {
        for (size, len) in [(9, 2), (25, 2), (25, 30)] {
            if let Some(puzzle) = Setter::new(size, 1).full_of(kind, len, 4) {
                let name = format!("{kind} of {len} cells on {size}x{size}");
                run::<SolveJob>(&name, &[puzzle], unique(), 250);
            }
        }
    }
}

#[test]
fn a_puzzle_weighs_no_less_than_it_holds() {
    let puzzles: [fn() -> Puzzle; 3] = [
        || heaviest(5).0,
        || Setter::new(12, 1).whispers(),
        || puzzle(16, "", []),
    ];
    for make in puzzles {
        let mut made = None;
        let held = measure(|| made = Some(make())).bytes_current;
        let weight = made.unwrap().weight();
        assert!(held as usize <= weight, "{held} bytes weigh {weight}");
    }
}

#[test]
fn every_operation() {
    let open = text(&patterned(5, 5)).replace(['1', '2', '3', '4', '5'], ".");
    let puzzles = [
        ("empty", puzzle(25, "", [])),
        ("open", puzzle(25, &open, [])),
        ("heaviest", heaviest(5).0),
        ("whispers", Setter::new(9, 1).whispers()),
    ];
    for (name, puzzle) in puzzles {
        let (many, steps) = (vec![puzzle.clone(); 8], 800);
        run::<SolveJob>(&format!("solve {name}"), &many, unique(), steps);
        run::<ExplainJob>(&format!("explain {name}"), &many, 0.into(), steps);
        let attempts = vec![Attempt::blank(puzzle); 8];
        run::<CheckJob>(&format!("check {name}"), &attempts, 0, steps);
        let all = EnumerateOptions {
            limit: u64::MAX,
            work_limit: 0,
        };
        run::<EnumerateJob>(&format!("list {name}"), &many, all, steps);
        let options = MinimizeOptions {
            symmetry: Symmetry::None,
            work_limit: 0,
        };
        run::<MinimizeJob>(&format!("minimize {name}"), &many, options, steps);
    }
}

#[test]
fn generating() {
    for layout in [None, Some(Layout::Killer), Some(Layout::Jigsaw)] {
        for size in [6, 9, 12] {
            let mut recipe = Recipe::new("memory");
            (recipe.rules, recipe.layout) = (Some(Rules::new(size).unwrap()), layout);
            let name = format!("generate {layout:?} {size}");
            let plan = Plan::new(recipe, 0).unwrap();
            run::<GenerateJob>(&name, &Vec::from_iter(0..8), plan, 1_500);
        }
    }
}

#[test]
fn generating_by_level() {
    for layout in Layout::ALL.iter().copied().map(Some).chain([None]) {
        for (size, level) in [(9, Level::Diabolical), (25, Level::Hard)] {
            let mut recipe = Recipe::new("memory");
            (recipe.rules, recipe.layout) = (Some(Rules::new(size).unwrap()), layout);
            recipe.level = Some(level);
            let name = format!("generate {layout:?} {size} {level}");
            run::<GenerateJob>(&name, &[0, 1], Plan::new(recipe, 0).unwrap(), 300);
        }
    }
}

#[test]
fn drawing() {
    let marked = Puzzle::from_text(
        Rules::new(25).unwrap(),
        "",
        "123456789ABCDEFGHIJKLMNO.".repeat(625),
    );
    let kinds = Kind::ALL
        .iter()
        .flat_map(|&it| [2, 30].map(|len| Setter::new(25, 1).full_of(it, len, 4)));
    for puzzle in kinds.flatten().chain([marked.unwrap(), heaviest(5).0]) {
        let name = format!(
            "draw {:?}",
            puzzle.rules().constraints().first().map(|it| it.kind)
        );
        let (mut job, view) = (DrawJob::new(Solver::new()), View::from(puzzle));
        job.push(view, ());
        while job.pop().is_none() {
            let claimed = job.memory();
            let used = measure(|| job.advance(STRIDE)).bytes_max as usize;
            assert!(
                used <= claimed,
                "{name}: {used} bytes, and {claimed} were claimed"
            );
        }
    }
}

#[test]
fn ratings_and_hints() {
    let made = |size, layout| {
        let mut recipe = Recipe::new("memory");
        (recipe.rules, recipe.layout) = (Some(Rules::new(size).unwrap()), layout);
        let mut made = Solver::new().generate(&recipe, 0..1, 0).unwrap();
        made.next().unwrap().unwrap().puzzle
    };
    let mut puzzles = vec![
        ("killer".into(), made(9, Some(Layout::Killer))),
        ("jigsaw".into(), made(9, Some(Layout::Jigsaw))),
        ("large".into(), made(12, None)),
    ];
    // Each kind at the limits, with one row to fill.
    let grid = text(&patterned(5, 5));
    for (&kind, len) in Kind::ALL.iter().flat_map(|it| [(it, 2), (it, 30)]) {
        if let Some(heavy) = Setter::new(25, 1).full_of(kind, len, 4) {
            let cells = ".".repeat(25) + &grid[25..];
            let puzzle = Puzzle::from_text(heavy.rules().clone(), cells, "").unwrap();
            puzzles.push((format!("{kind} of {len} cells"), puzzle));
        }
    }
    let options = HintOptions {
        until: Until::End,
        ..HintOptions::default()
    };
    // The words of a language are read once in a process.
    Solver::new().hint_puzzle(&Attempt::blank(puzzles[0].1.clone()), &options);
    for (name, puzzle) in puzzles {
        let attempt = Attempt::blank(puzzle.clone());
        run::<RateJob>(&format!("rate {name}"), &[puzzle], 0, 2_000);
        run::<HintJob>(&format!("hint {name}"), &[attempt], options.clone(), 2_000);
    }
}
