//! A change of method is rare in real use, and a helper needs threads. Here both come all the time.

use super::lane::Turns;
use super::*;
use crate::board::{Board, Cell, Digits};

/// Parts of a grid, some with a wrong digit.
fn boards() -> Vec<Board> {
    let grid = "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
    let (grid, mut rng) = (grid.parse::<Board>().unwrap(), fastrand::Rng::with_seed(4));
    let mut cell_of = |cell: Cell| match rng.u16(..200) {
        0 => Digits::only(rng.u8(1..=9)),
        1..60 => grid.marks_at(cell),
        _ => Digits::ALL,
    };
    (0..60)
        .map(|_| Board::from_marks(Cell::table(&mut cell_of)))
        .collect()
}

fn search(turns: Turns) -> ClassicJob {
    ClassicJob::with_turns(Solver::with_backend(Backend::Portable).unwrap(), turns)
}

/// The textbook's order or the fast search, and nothing else.
const PLAIN: Turns = Turns {
    patience: 1 << 40,
    textbook: 1 << 40,
    probe: 0,
    rescue: 0,
    spread: u64::MAX,
};

#[test]
fn however_the_methods_take_turns_no_solution_is_lost_repeated_or_reordered() {
    let boards = boards();
    for (patience, textbook, probe, rescue, spread) in [
        (0, 0, 0, u64::MAX, u64::MAX),
        (0, 0, 0, 1, 1),
        (1, 3, 1, 1, 2),
        (2, 1, 9, 100, 5),
        (5, 6, 2, 300, 1),
    ] {
        let turns = Turns {
            patience,
            textbook,
            probe,
            rescue,
            spread,
        };
        for options in [
            Options::default(),
            Options::new(Mode::Count).with_count_limit(300),
        ] {
            let [(answers, stats), (expected, _)] = [turns, PLAIN].map(|turns| {
                let mut search = search(turns);
                boards
                    .iter()
                    .for_each(|board| search.push(board.clone(), options));
                search.advance(u32::MAX);
                (
                    Vec::from_iter(std::iter::from_fn(|| search.pop())),
                    search.stats(),
                )
            });
            assert!(stats.rescue_nodes > 0);
            assert_eq!(answers, expected);
        }
        for board in &boards {
            let [listed, expected] =
                [turns, PLAIN].map(|it| ClassicEnumeration::new(search(it), board.clone(), 100, 0));
            assert!(listed.eq(expected), "{board}");
        }
    }
}

/// It has 19,308 solutions.
fn loose_board() -> Board {
    let text = "812753649943682175675491283154237896369";
    format!("{text:.<81}").parse().unwrap()
}

fn is_unanswered_after_a_stride(job: &mut ClassicJob) -> bool {
    job.advance(64);
    job.queue.answered().is_none()
}

/// Takes any helper that is offered, and lets those so far work or drops them, at random.
fn help(helpers: &mut Vec<Helper>, offered: Option<Helper>, rng: &mut fastrand::Rng) -> usize {
    helpers.extend(offered);
    let mut steps = 0;
    helpers.retain_mut(|helper| match rng.u8(..16) {
        0 => false,
        1..4 => {
            let has_more = helper();
            steps += usize::from(has_more);
            has_more
        }
        _ => true,
    });
    steps
}

#[test]
fn helpers_change_no_count_and_no_listing() {
    let mut rng = fastrand::Rng::with_seed(5);
    let expected = Vec::from_iter(ClassicEnumeration::new(
        search(PLAIN),
        loose_board(),
        u64::MAX,
        0,
    ));
    let total = expected.len() as u64;
    for limit in [total - 1, total, total + 1] {
        let (mut search, mut helpers, mut helped) = (ClassicJob::new(Solver::new()), Vec::new(), 0);
        search.push(
            loose_board(),
            Options::new(Mode::Count).with_count_limit(limit),
        );
        while is_unanswered_after_a_stride(&mut search) {
            helped += help(&mut helpers, search.helper(), &mut rng);
        }
        let answer = search.pop().unwrap();
        assert_eq!(
            (answer.solution_count, answer.count_is_exact),
            (limit.min(total), limit > total)
        );
        assert!(helped > 0 && helpers.iter_mut().all(|helper| !helper()));
    }

    let (mut listing, mut listed) = (
        ClassicEnumeration::new(ClassicJob::new(Solver::new()), loose_board(), total, 0),
        Vec::new(),
    );
    let (mut helpers, mut helped) = (Vec::new(), 0);
    while listing.answer().is_none() {
        listed.extend_from_slice(listing.advance(64));
        helped += help(&mut helpers, listing.helper(), &mut rng);
    }
    assert!(helped > 0 && listed == expected && listing.answer().unwrap().count_is_exact);
}

#[test]
fn helpers_on_threads_change_no_count() {
    let options = Options::new(Mode::Count).with_count_limit(u64::MAX);
    let expected = run_one(search(PLAIN), loose_board(), options);
    for _ in 0..10 {
        let mut search = ClassicJob::new(Solver::new());
        search.push(loose_board(), options);
        std::thread::scope(|scope| {
            while is_unanswered_after_a_stride(&mut search) {
                if let Some(mut helper) = search.helper() {
                    scope.spawn(move || while helper() {});
                }
            }
        });
        assert_eq!(search.pop().unwrap(), expected);
    }
}
