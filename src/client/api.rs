//! The client, and each call that it makes.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::{self, FusedStream, Stream, StreamExt};

use super::calls::Calls;
use super::pool::Pool;
use super::replies::Replies;
use super::retry::Servers;
use super::solutions::{Pages, Solutions, pages};
use super::target::Target;
use super::{Error, ErrorKind, Tls, Token, health};
use crate::analysis::{Attempt, Explanation, Grade, Hint, Language, Rated, Until};
use crate::board::Board;
use crate::canonical::{Canonical, NoCanonicalForm};
use crate::engine::{Answer, Options};
use crate::generate::{Generated, Minimized, NotSymmetric, Recipe, Symmetry};
use crate::job::{ExplainOptions, HintOptions, MinimizeOptions, Plan};
use crate::picture::View;
use crate::proto::{PageReader, Remote, v1};
use crate::puzzle::Puzzle;
use crate::service::{self, Item, Reply};

/// A client of one or more servers. Clones share their connections.
///
/// It connects when it is first used, which must be inside a Tokio runtime with I/O and time
/// enabled.
#[derive(Clone)]
pub struct Client {
    servers: Servers,
    /// As the schema has it: 0 for none.
    time_limit_ms: u32,
}

impl Client {
    /// How long a client goes on trying while no server answers, unless
    /// [told otherwise](Client::retry_for).
    pub const DEFAULT_RETRY_FOR: Duration = Duration::from_secs(5);

    /// A plaintext client of `servers`, each `HOST:PORT`, or `HOST` for port 50051. A name stands
    /// for every address that it resolves to, and is looked up again as the work goes on.
    pub fn new(servers: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, Error> {
        Self::of(servers, None)
    }

    /// As [`Client::new`], over TLS.
    pub fn with_tls(
        servers: impl IntoIterator<Item = impl AsRef<str>>,
        tls: &Tls,
    ) -> Result<Self, Error> {
        Self::of(servers, Some(tls))
    }

    fn of(
        servers: impl IntoIterator<Item = impl AsRef<str>>,
        tls: Option<&Tls>,
    ) -> Result<Self, Error> {
        let targets = servers.into_iter();
        let targets = targets.map(|server| Target::new(server.as_ref(), tls));
        let targets = targets.collect::<Result<Vec<_>, _>>()?;
        if targets.is_empty() {
            return Err(Error::new(ErrorKind::Settings, "no server was named"));
        }
        let servers = Servers {
            pool: Arc::new(Pool::new(targets)),
            retry_for: Self::DEFAULT_RETRY_FOR,
            authorization: None,
        };
        Ok(Self {
            servers,
            time_limit_ms: 0,
        })
    }

    /// Sends `token` with every call. It fails if that would go to another host without TLS, unless
    /// the token [allows that](Token::allow_plaintext).
    pub fn with_token(mut self, token: Token) -> Result<Self, Error> {
        self.servers.authorization = Some(token.header_for(self.servers.pool.targets())?);
        Ok(self)
    }

    /// Sets how long to go on trying while no server answers. It does not limit the time that a
    /// working server may take.
    #[must_use]
    pub fn retry_for(mut self, retry_for: Duration) -> Self {
        self.servers.retry_for = retry_for;
        self
    }

    /// Sets the worker time that a server may spend on each board that it solves, explains, checks
    /// or minimizes. It is rounded up to whole milliseconds, and `None` takes it off. Past it a reply
    /// has what is known, and names [`Limit::Time`](crate::engine::Limit::Time).
    ///
    /// The other calls cannot ask for one. For a single call, set it on a clone.
    #[must_use]
    pub fn with_time_limit(mut self, limit: impl Into<Option<Duration>>) -> Self {
        let ms = |limit: Duration| {
            limit
                .as_nanos()
                .div_ceil(1_000_000)
                .clamp(1, u32::MAX.into())
        };
        self.time_limit_ms = limit.into().map_or(0, ms) as u32;
        self
    }

    /// Whether any address of any server says that it is ready. Each is asked once, with no
    /// retry. An error means that none of them said either way.
    pub async fn is_ready(&self) -> Result<bool, Error> {
        let answer = health::is_any_ready(self.servers.pool.targets()).await;
        answer.map_err(|cause| Error::new(ErrorKind::Unavailable, cause))
    }

    /// Solves one board.
    pub async fn solve(&self, board: &Board, options: Options) -> Result<Answer, Error> {
        self.solve_puzzle(&board.into(), options).await
    }

    /// Solves one puzzle of any size and rules.
    pub async fn solve_puzzle(&self, puzzle: &Puzzle, options: Options) -> Result<Answer, Error> {
        self.one::<v1::SolveRequest>(puzzle.clone(), options).await
    }

    /// Solves any number of boards, in order and in bounded memory.
    ///
    /// Whatever `boards` has ready is sent at once, so a caller may supply one board and wait for
    /// its answer. An error is the last item: every board before it was answered, and none after.
    /// Dropping the stream cancels its calls.
    pub fn solve_all<S: Stream<Item = Board>>(
        &self,
        boards: S,
        options: Options,
    ) -> impl FusedStream<Item = Result<Answer, Error>> + Unpin + use<S> {
        self.solve_puzzles(boards.map(Puzzle::from), options)
    }

    /// As [`Client::solve_all`], for puzzles of any sizes and rules.
    pub fn solve_puzzles<S: Stream<Item = Puzzle>>(
        &self,
        puzzles: S,
        options: Options,
    ) -> impl FusedStream<Item = Result<Answer, Error>> + Unpin + use<S> {
        Replies::<v1::SolveBatchRequest, S>::new(self.calls(), puzzles, options)
    }

    /// As [`Solver::explain`](crate::engine::Solver::explain), on a server.
    pub async fn explain(
        &self,
        puzzle: impl Into<Puzzle>,
        work_limit: u64,
    ) -> Result<Explanation, Error> {
        self.one::<v1::ExplainRequest>(puzzle.into(), work_limit.into())
            .await
    }

    /// As [`Solver::true_candidates`](crate::engine::Solver::true_candidates).
    pub async fn true_candidates(
        &self,
        puzzle: impl Into<Puzzle>,
        work_limit: u64,
    ) -> Result<Explanation, Error> {
        let options = ExplainOptions {
            work_limit,
            true_candidates_only: true,
        };
        self.one::<v1::ExplainRequest>(puzzle.into(), options).await
    }

    /// Explains any number of boards, with the promises of [`Client::solve_all`].
    pub fn explain_all<S: Stream<Item: Into<Puzzle>>>(
        &self,
        puzzles: S,
        work_limit: u64,
    ) -> impl FusedStream<Item = Result<Explanation, Error>> + Unpin + use<S> {
        Replies::<v1::ExplainRequest, _>::new(
            self.calls(),
            puzzles.map(Into::into),
            work_limit.into(),
        )
    }

    /// As [`Solver::check`](crate::engine::Solver::check), on a server.
    pub async fn check(
        &self,
        attempt: impl Into<Attempt<Puzzle>>,
        work_limit: u64,
    ) -> Result<Grade, Error> {
        self.one::<v1::CheckAttemptsRequest>(attempt.into(), work_limit)
            .await
    }

    /// Grades any number of attempts, with the promises of [`Client::solve_all`].
    pub fn check_all<S: Stream<Item: Into<Attempt<Puzzle>>>>(
        &self,
        attempts: S,
        work_limit: u64,
    ) -> impl FusedStream<Item = Result<Grade, Error>> + Unpin + use<S> {
        Replies::<v1::CheckAttemptsRequest, _>::new(
            self.calls(),
            attempts.map(Into::into),
            work_limit,
        )
    }

    /// As [`Solver::rate`](crate::engine::Solver::rate), on a server.
    pub async fn rate(&self, board: &Board, work_limit: u64) -> Result<Rated, Error> {
        self.rate_puzzle(&board.into(), work_limit).await
    }

    /// As [`Solver::rate_puzzle`](crate::engine::Solver::rate_puzzle), on a server.
    pub async fn rate_puzzle(&self, puzzle: &Puzzle, work_limit: u64) -> Result<Rated, Error> {
        self.one::<v1::RateRequest>(puzzle.clone(), work_limit)
            .await
    }

    /// Rates any number of boards, with the promises of [`Client::solve_all`].
    pub fn rate_all<S: Stream<Item = Board>>(
        &self,
        boards: S,
        work_limit: u64,
    ) -> impl FusedStream<Item = Result<Rated, Error>> + Unpin + use<S> {
        Replies::<v1::RateRequest, _>::new(self.calls(), boards.map(Puzzle::from), work_limit)
    }

    /// As [`Client::rate_all`], for any sizes and rules.
    pub fn rate_puzzles<S: Stream<Item = Puzzle>>(
        &self,
        puzzles: S,
        work_limit: u64,
    ) -> impl FusedStream<Item = Result<Rated, Error>> + Unpin + use<S> {
        Replies::<v1::RateRequest, S>::new(self.calls(), puzzles, work_limit)
    }

    /// As [`Solver::hint`](crate::engine::Solver::hint), on a server.
    pub async fn hint(
        &self,
        attempt: &Attempt,
        until: Until,
        work_limit: u64,
    ) -> Result<Hint, Error> {
        self.hint_in(&Language::default(), attempt, until, work_limit)
            .await
    }

    /// As [`Solver::hint_in`](crate::engine::Solver::hint_in), on a server. It is sent the tag
    /// that `language` was asked for by, so its own added languages can be used.
    pub async fn hint_in(
        &self,
        language: &Language,
        attempt: &Attempt,
        until: Until,
        work_limit: u64,
    ) -> Result<Hint, Error> {
        let options = HintOptions {
            until,
            work_limit,
            language: language.clone(),
        };
        self.hint_puzzle(&attempt.into(), &options).await
    }

    /// As [`Solver::hint_puzzle`](crate::engine::Solver::hint_puzzle), on a server.
    pub async fn hint_puzzle(
        &self,
        attempt: &Attempt<Puzzle>,
        options: &HintOptions,
    ) -> Result<Hint, Error> {
        self.one::<v1::HintRequest>(attempt.clone(), options.clone())
            .await
    }

    /// As [`View::to_svg`], on a server.
    pub async fn draw(&self, view: &View) -> Result<String, Error> {
        self.one::<v1::DrawRequest>(view.clone(), ()).await
    }

    /// As [`Solver::generate`](crate::engine::Solver::generate), spread over the servers. An error
    /// is the last item, and every puzzle before it has been given.
    pub fn generate(
        &self,
        recipe: &Recipe,
        indices: Range<u64>,
        work_limit: u64,
    ) -> Result<impl FusedStream<Item = Result<Generated, Error>> + Unpin + use<>, Error> {
        let plan = Plan::new(recipe.clone(), work_limit);
        let plan = plan.map_err(|invalid| Error::new(ErrorKind::Settings, invalid.to_string()))?;
        let replies =
            Replies::<v1::GenerateRequest, _>::new(self.calls(), stream::iter(indices), plan);
        Ok(
            replies
                .map(|reply| reply?.map_err(|it| Error::new(ErrorKind::TooRare, it.to_string()))),
        )
    }

    /// As [`Solver::minimize_all`](crate::engine::Solver::minimize_all), with the promises of
    /// [`Client::solve_all`].
    pub fn minimize_all<S: Stream<Item: Into<Puzzle>>>(
        &self,
        puzzles: S,
        symmetry: Symmetry,
        work_limit: u64,
    ) -> impl FusedStream<Item = Result<Result<Minimized, NotSymmetric>, Error>> + Unpin + use<S>
    {
        Replies::<v1::MinimizeRequest, _>::new(
            self.calls(),
            puzzles.map(Into::into),
            MinimizeOptions {
                symmetry,
                work_limit,
            },
        )
    }

    /// As [`canonicalize`](crate::canonical::canonicalize) for any number of boards, with the
    /// promises of [`Client::solve_all`].
    pub fn canonicalize_all<S: Stream<Item = Board>>(
        &self,
        boards: S,
    ) -> impl FusedStream<Item = Result<Result<Canonical, NoCanonicalForm>, Error>> + Unpin + use<S>
    {
        Replies::<v1::CanonicalizeRequest, S>::new(self.calls(), boards, ())
    }

    /// As [`Solver::enumerate_puzzle`](crate::engine::Solver::enumerate_puzzle), on a server. If it
    /// fails, another goes on from the same solution. A `limit` of 0 yields none.
    pub fn enumerate(&self, puzzle: impl Into<Puzzle>, limit: u64, work_limit: u64) -> Solutions {
        Solutions::new(self.pages(puzzle.into(), limit, work_limit))
    }

    /// The executor for one bulk run with the request `R`.
    pub(crate) fn calls<R: Remote>(&self) -> Calls<R> {
        Calls::new(self.servers.clone(), self.time_limit_ms)
    }

    pub(crate) fn pages(&self, puzzle: Puzzle, limit: u64, work_limit: u64) -> Pages {
        pages(
            self.servers.clone(),
            PageReader::new(puzzle, limit, work_limit),
        )
    }

    async fn one<R: Remote>(
        &self,
        item: Item<R::Operation>,
        options: service::Options<R::Operation>,
    ) -> Result<Reply<R::Operation>, Error> {
        let mut replies = Replies::<R, _>::new(self.calls(), stream::iter([item]), options);
        replies
            .next()
            .await
            .expect("every item gets a reply or an error")
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let servers: Vec<&str> = self
            .servers
            .pool
            .targets()
            .iter()
            .map(Target::name)
            .collect();
        f.debug_struct("Client")
            .field("servers", &servers)
            .field("retry_for", &self.servers.retry_for)
            .field("time_limit_ms", &self.time_limit_ms)
            .finish()
    }
}
