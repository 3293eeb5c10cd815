//! Every solver on the same work, on one thread: from 81 characters to a solution and a verdict
//! on uniqueness.

use std::hint::black_box;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use sudokud::engine::{Backend, Mode, Solver};

use crate::Args;
use crate::corpus::{self, Line};
use crate::measure::seconds;
use crate::peers::Peer;
use crate::support::textbook;
use crate::turn::{self, Verdict};

const TEXTBOOK: &str = "textbook";
const TEXTBOOK_SAMPLE: usize = 20;
/// A contender that needs longer than this for one pass over a file is left out for that file.
const TRIAL_LIMIT: Duration = Duration::from_secs(15);

enum Contender<'a> {
    Ours(Solver, Mode),
    Peer(&'a Peer, Mode),
}

impl Contender<'_> {
    fn solve(&self, lines: &[Line], mut report: impl FnMut(Verdict)) {
        match *self {
            Self::Peer(peer, mode) => lines
                .iter()
                .for_each(|line| report(peer.solve(line, mode != Mode::Count))),
            Self::Ours(solver, mode) => turn::solve(solver, mode, lines, report),
        }
    }

    fn microseconds_a_board(&self, lines: &[Line]) -> f64 {
        turn::microseconds_a_board(lines.len(), || {
            self.solve(lines, |verdict| _ = black_box(verdict))
        })
    }

    fn verdicts(&self, lines: &[Line]) -> Vec<Verdict> {
        let mut verdicts = Vec::new();
        self.solve(lines, |verdict| verdicts.push(verdict));
        verdicts
    }
}

pub fn run(args: &Args) {
    let peers = Peer::all(args.tdoku.as_deref());
    if let [contender, file] = &args.trial[..] {
        return println!("{}", trial(&peers, contender, &corpus::read(args, file)));
    }
    let solvers: Vec<Solver> = Backend::ALL
        .iter()
        .filter_map(|&backend| Solver::with_backend(backend).ok())
        .collect();
    let ours = solvers.iter().map(|solver| solver.backend().name());
    let columns: Vec<&str> = ours.chain(peers.iter().map(|peer| peer.name)).collect();
    println!("µs a board. In brackets: how many times faster than the faster peer.\n");
    println!(
        "| Corpus | {} | {TEXTBOOK} | Default mode |",
        columns.join(" | ")
    );
    println!("|---|{}", "--:|".repeat(columns.len() + 2));
    for name in corpus::names(args) {
        println!(
            "| {name} | {} |",
            row(args, &name, &solvers, &peers).join(" | ")
        );
    }
}

fn row(args: &Args, name: &str, solvers: &[Solver], peers: &[Peer]) -> Vec<String> {
    let lines = corpus::read(args, name);
    let default_mode = Contender::Ours(solvers[0], Mode::CheckUnique);
    let expected = default_mode.verdicts(&lines);
    // On an ambiguous board the default mode also finds the row-major first solution, which no
    // peer does. There the like work is counting to 2.
    let is_ambiguous = expected.iter().any(|&(count, _)| count > 1);
    let mode = if is_ambiguous {
        Mode::Count
    } else {
        Mode::CheckUnique
    };

    let ours = solvers
        .iter()
        .map(|&solver| Some(Contender::Ours(solver, mode)));
    let theirs = peers
        .iter()
        .map(|peer| in_child(peer.name, name).map(|_| Contender::Peer(peer, mode)));
    let contenders: Vec<Option<Contender>> = ours
        .chain(theirs)
        .chain([is_ambiguous.then_some(default_mode)])
        .collect();
    for contender in contenders.iter().flatten() {
        let has_grids = match *contender {
            Contender::Ours(_, mode) => mode != Mode::Count,
            Contender::Peer(peer, mode) => mode != Mode::Count && peer.gives_grids,
        };
        let expected = expected
            .iter()
            .map(|&(count, grid)| (count, grid.filter(|_| has_grids)));
        assert!(
            expected.eq(contender.verdicts(&lines)),
            "answers differ on {name}"
        );
    }

    let mut best = vec![f64::INFINITY; contenders.len()];
    for _ in 0..args.rounds {
        for (best, contender) in best.iter_mut().zip(&contenders) {
            *best = (contender.iter()).fold(*best, |best, contender| {
                best.min(contender.microseconds_a_board(&lines))
            });
        }
    }

    let (ours, rest) = best.split_at(solvers.len());
    let (theirs, default_mode) = (&rest[..peers.len()], rest[peers.len()]);
    let faster_peer = theirs.iter().copied().fold(f64::INFINITY, f64::min);
    let ours = ours
        .iter()
        .map(|&time| format!("{} ({:.1})", figure(time), faster_peer / time));
    let textbook = figure(in_child(TEXTBOOK, name).unwrap_or(f64::INFINITY));
    let default_mode = if is_ambiguous {
        figure(default_mode)
    } else {
        String::new()
    };
    ours.chain(theirs.iter().copied().map(figure))
        .chain([textbook, default_mode])
        .collect()
}

fn figure(time: f64) -> String {
    match time {
        f64::INFINITY => "timed out".into(),
        ..10.0 => format!("{time:.2}"),
        ..100.0 => format!("{time:.1}"),
        _ => format!("{time:.0}"),
    }
}

/// One pass of a contender that may explode, in µs a board.
fn trial(peers: &[Peer], contender: &str, lines: &[Line]) -> f64 {
    if let Some(peer) = peers.iter().find(|peer| peer.name == contender) {
        return Contender::Peer(peer, Mode::Count).microseconds_a_board(lines);
    }
    let sample = &lines[..lines.len().min(TEXTBOOK_SAMPLE)];
    let solve = |line| _ = black_box(textbook::count(&corpus::board(line), 2));
    seconds(|| sample.iter().for_each(solve)) * 1e6 / sample.len() as f64
}

/// Runs [`trial`] in a process that can be killed.
fn in_child(contender: &str, file: &str) -> Option<f64> {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command
        .args(std::env::args().skip(1))
        .args(["--trial", contender, file]);
    let (mut child, started) = (
        command.stdout(Stdio::piped()).spawn().unwrap(),
        Instant::now(),
    );
    while child.try_wait().unwrap().is_none() {
        if started.elapsed() > TRIAL_LIMIT {
            child.kill().and_then(|()| child.wait()).unwrap();
            return None;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    let mut time = String::new();
    child.stdout.unwrap().read_to_string(&mut time).unwrap();
    Some(time.trim().parse().expect("the trial failed"))
}
