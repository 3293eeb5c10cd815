//! The slowest single boards of `tails.txt`.

use sudokud::engine::{Backend, Options, Outcome, Solver};

use crate::Args;
use crate::binary::Binary;
use crate::corpus;
use crate::grpc::{Client, channel, message, v1};
use crate::measure::{best_of, percentile, seconds, seconds_awaiting};
use crate::support::boards::permuted;

const PERMUTATIONS: usize = 200;
/// Each board is timed this often, so that the maximum is the board's and not the machine's.
const REPEATS: usize = 2;

pub async fn run(args: &Args, binary: &Binary) {
    let boards: Vec<_> = corpus::read(args, "tails")
        .iter()
        .map(corpus::board)
        .collect();
    println!("| Work | Boards | Median, ms | Slowest, ms |\n|---|--:|--:|--:|");
    for solver in Backend::ALL
        .iter()
        .filter_map(|&backend| Solver::with_backend(backend).ok())
    {
        let (mut rng, mut times) = (fastrand::Rng::with_seed(args.seed), Vec::new());
        for board in boards.iter().cycle().take(PERMUTATIONS * boards.len()) {
            let board = permuted(board, &mut rng);
            let solve = || {
                assert_ne!(
                    solver.solve(&board, Options::default()).outcome,
                    Outcome::GaveUp
                )
            };
            times.extend(best_of(REPEATS, async || [seconds(solve)]).await);
        }
        report(
            &format!("Default mode, permuted, {}", solver.backend()),
            &mut times,
        );
    }

    let server = binary.serve(&[]);
    let mut client = Client::new(channel(&server.address).await);
    let (mut unsolvable, mut ambiguous) = (Vec::new(), Vec::new());
    for board in &boards {
        let request = v1::ExplainRequest {
            board: Some(message(board)),
            work_limit: 0,
        };
        let times = match client
            .explain(request.clone())
            .await
            .unwrap()
            .into_inner()
            .outcome()
        {
            v1::Outcome::Unsolvable => &mut unsolvable,
            v1::Outcome::Multiple => &mut ambiguous,
            other => panic!("{board} is {other:?}"),
        };
        times.extend(
            best_of(REPEATS, async || {
                [seconds_awaiting(client.explain(request.clone())).await]
            })
            .await,
        );
    }
    report("`Explain` over gRPC, unsolvable", &mut unsolvable);
    report("`Explain` over gRPC, ambiguous", &mut ambiguous);
}

fn report(work: &str, times: &mut [f64]) {
    let [median, slowest] = [50, 100].map(|percent| percentile(times, percent) * 1e3);
    println!("| {work} | {} | {median:.2} | {slowest:.1} |", times.len());
}
