//! Another checkout and ours on the same work. They take turns, so that drift affects both alike.

use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use sudokud::engine::{Backend, Solver};

use crate::binary::{self, BENCHES, Binary, OUR_CHECKOUT};
use crate::measure::percentile;
use crate::service::{Cores, MillionBoards};
use crate::traffic::Traffic;
use crate::{Args, corpus, load, service};

/// One of the two that are compared. Each program is built when a row first needs it.
struct Side<'a> {
    name: &'static str,
    checkout: &'a Path,
    binary: OnceCell<Binary>,
    engine_timer: OnceCell<PathBuf>,
}

impl<'a> Side<'a> {
    fn new(name: &'static str, checkout: &'a Path) -> Self {
        Self {
            name,
            checkout,
            binary: OnceCell::new(),
            engine_timer: OnceCell::new(),
        }
    }

    fn binary(&self) -> &Binary {
        self.binary.get_or_init(|| Binary::build(self.checkout))
    }

    /// Cargo cannot link two copies of one version of a library, so each gets a package of its own.
    fn build_engine_timer(&self) -> PathBuf {
        let folder = Path::new(BENCHES)
            .join("target/engine-timer")
            .join(self.name);
        let (source, checkout) = (
            Path::new(BENCHES).join("src/engine_timer.rs"),
            self.checkout,
        );
        // Each is built with its checkout's release profile, which ends that manifest.
        let theirs = fs::read_to_string(checkout.join("Cargo.toml")).unwrap();
        let (_, profile) = theirs.split_once("[profile.release]").unwrap();
        let manifest = format!(
            r#"
            package = {{ name = "engine-timer", edition = "2024" }}
            workspace = {{}}
            bin = [{{ name = "engine-timer", path = {source:?} }}]
            dependencies.sudokud = {{ path = {checkout:?}, default-features = false }}
            [profile.release]{profile}
            "#
        );
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("Cargo.toml"), manifest).unwrap();
        fs::copy(checkout.join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
        binary::build(&folder, "").join("engine-timer")
    }

    fn engine_microseconds(&self, backend: Backend, boards: &Path) -> f64 {
        let timer = self.engine_timer.get_or_init(|| self.build_engine_timer());
        let output = Command::new(timer)
            .arg(backend.name())
            .arg(boards)
            .output()
            .unwrap();
        assert!(output.status.success(), "{}: {output:?}", self.name);
        str::from_utf8(&output.stdout)
            .unwrap()
            .trim()
            .parse()
            .unwrap()
    }
}

struct Table<'a> {
    args: &'a Args,
    sides: [Side<'a>; 2],
    rounds: usize,
}

impl Table<'_> {
    /// `measure` gives a cost, so that a ratio above 1 is always a loss.
    async fn row(&self, name: &str, measure: impl AsyncFn(&Side) -> f64) {
        if !self.args.wants(name) {
            return;
        }
        let (mut best, mut ratios) = ([f64::INFINITY; 2], Vec::new());
        for round in 0..self.rounds.max(1) {
            let mut costs = [0.0; 2];
            // Neither always goes first.
            for side in [round % 2, 1 - round % 2] {
                costs[side] = measure(&self.sides[side]).await;
                best[side] = best[side].min(costs[side]);
            }
            ratios.push(costs[1] / costs[0]);
        }
        let [baseline, ours] = best;
        let decimals = if baseline < 10.0 { 3 } else { 1 };
        println!(
            "| {name} | {baseline:.decimals$} | {ours:.decimals$} | {:.2} | {:.2} |",
            ours / baseline,
            median(&mut ratios)
        );
    }
}

/// Of an even number, the lower middle one alone would favour ours.
fn median(ratios: &mut [f64]) -> f64 {
    ratios.sort_by(f64::total_cmp);
    ratios[(ratios.len() - 1) / 2].midpoint(ratios[ratios.len() / 2])
}

pub async fn run(args: &Args) {
    let baseline = Side::new("baseline", args.baseline.as_deref().unwrap());
    let mut ours = Side::new("ours", Path::new(OUR_CHECKOUT));
    if let Some(path) = &args.binary {
        ours.binary = Binary(path.clone()).into();
    }
    let mut table = Table {
        args,
        sides: [baseline, ours],
        rounds: args.rounds,
    };
    println!("The best round of each, and their ratio; then the median of the rounds' own ratios.");
    println!("Above 1, ours is worse. Where the two ratios disagree, take more rounds.\n");
    println!("| Measure | Baseline | Ours | Ratio | Median ratio |\n|---|--:|--:|--:|--:|");
    engine_rows(&table).await;
    service_rows(&table).await;
    // These take seconds a round.
    table.rounds /= 2;
    load_rows(&table).await;
}

async fn engine_rows(table: &Table<'_>) {
    let file = tempfile::NamedTempFile::new().unwrap();
    for name in corpus::names(table.args) {
        fs::write(&file, corpus::read(table.args, &name).as_flattened()).unwrap();
        for &backend in Backend::ALL
            .iter()
            .filter(|&&backend| Solver::with_backend(backend).is_ok())
        {
            let row = format!("Engine, {backend}, {name}, µs a board");
            table
                .row(&row, async |side| {
                    side.engine_microseconds(backend, file.path())
                })
                .await;
        }
    }
}

async fn service_rows(table: &Table<'_>) {
    for (name, boards) in service::CPU_WORK {
        let traffic = Traffic::new(&corpus::read(table.args, name), 1000);
        let row = format!("Server CPU, {name}, µs a board");
        table
            .row(&row, async |side| {
                service::cpu_seconds_a_board(&side.binary().serve(&[]), &traffic, boards).await
                    * 1e6
            })
            .await;
    }
    let hard = corpus::read(table.args, "hardest_11plus");
    for boards_a_message in [1000, 1] {
        let traffic = Traffic::new(&hard, boards_a_message);
        let row = format!(
            "Throughput on two workers, hardest_11plus, {boards_a_message} a message, µs a board"
        );
        table
            .row(&row, async |side| {
                service::seconds_a_hard_board(&side.binary().serve(&[]), &traffic).await * 1e6
            })
            .await;
    }
    table
        .row("Unary `Solve`, median, µs", async |side| {
            let [solve, _] = service::median_round_trips(side.binary(), 3000).await;
            solve * 1e6
        })
        .await;
    let million = MillionBoards::write(&corpus::read(table.args, "17_clue"));
    for (name, cores) in [("one core", Cores::One), ("all cores", Cores::All)] {
        let row = format!("`sudokud solve` on {name}, a million 17-clue boards, s");
        table
            .row(&row, async |side| {
                million.seconds_to_solve(side.binary(), cores)
            })
            .await;
    }
    table
        .row("A million solutions of the empty board, s", async |side| {
            service::seconds_for_solutions(&side.binary().serve(&[])).await
        })
        .await;
    table
        .row(
            "A million complete attempts, s of server CPU",
            async |side| service::cpu_seconds_for_attempts(&side.binary().serve(&[])).await,
        )
        .await;
}

async fn load_rows(table: &Table<'_>) {
    table
        .row(
            "Unary `Solve` beside 16 bulk streams, p99, ms",
            async |side| {
                let [mut solves, _] =
                    load::round_trips_beside_bulk(table.args, side.binary()).await;
                percentile(&mut solves, 99) * 1e3
            },
        )
        .await;
    for boards_a_message in load::ABUSIVE_MESSAGES {
        let row = format!("Peak memory under abuse, {boards_a_message} boards a message, MiB");
        table
            .row(&row, async |side| {
                load::peak_mib_under_abuse(table.args, side.binary(), boards_a_message).await
            })
            .await;
    }
    for cause in load::CAUSES_TO_STOP {
        let row = format!("A count stops after {cause}, slowest of 20, ms");
        table
            .row(&row, async |side| {
                load::seconds_to_stop(side.binary(), cause).await * 1e3
            })
            .await;
    }
}
