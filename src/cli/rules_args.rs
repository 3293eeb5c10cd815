//! The flags that give the size and rules of boards.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::exit::Failure;
use crate::formats::Assumed;
use crate::puzzle::{ConstraintKind, InvalidPuzzle, MAX_SIZE, MIN_SIZE, Rules};

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct RulesArgs {
    /// The number of rows, from 4 to 25, of boards that do not state it
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(MIN_SIZE as i64..=MAX_SIZE as i64))]
    size: Option<u8>,

    /// A further rule for boards that state none. Repeat it for several
    #[arg(long = "rule", value_name = "RULE", value_parser = rule_parser())]
    rules: Vec<ConstraintKind>,
}

impl RulesArgs {
    /// The rules that the flags give, if there is either.
    pub(crate) fn rules(&self) -> Result<Option<Rules>, Failure> {
        if self.size.is_none() && self.rules.is_empty() {
            return Ok(None);
        }
        let size = self.size.map_or(9, usize::from);
        self.kinds().rules(size).map(Some).map_err(failure)
    }

    /// The same flags without `--rule`.
    pub(crate) fn size_only(&self) -> Self {
        Self {
            size: self.size,
            rules: Vec::new(),
        }
    }

    /// The `stated` rules of `--rules-from`, and each `--rule` that they lack.
    pub(crate) fn added_to(&self, stated: &Rules) -> Result<Rules, Failure> {
        let size = stated.size();
        if let Some(asked) = self.size.filter(|&it| usize::from(it) != size) {
            return Err(Failure::new(format!(
                "--size {asked} does not match the board of --rules-from, which is {size}x{size}"
            )));
        }
        let flagged = self.kinds().rules(size).map_err(failure)?;
        let lacking = flagged
            .constraints()
            .iter()
            .filter(|it| !stated.constraints().contains(it));
        stated
            .clone()
            .with_constraints(lacking.cloned())
            .map_err(failure)
    }

    /// What a reader is told of boards whose file does not say.
    pub(super) fn assumed(&self) -> Result<Assumed, Failure> {
        // A rule that does not fit the size fails once, and not for every board.
        match (self.size, self.rules()?) {
            (Some(_), Some(rules)) => self.kinds().with_size(rules.size()).map_err(failure),
            _ => Ok(self.kinds()),
        }
    }

    fn kinds(&self) -> Assumed {
        let kinds = self.rules.iter().copied();
        kinds.fold(Assumed::default(), Assumed::with_rule)
    }
}

fn failure(invalid: InvalidPuzzle) -> Failure {
    Failure::new(format!("--size and --rule: {}", invalid.cause()))
}

/// Takes the name of any rule of the whole board, with `-` or `_`.
fn rule_parser() -> impl TypedValueParser<Value = ConstraintKind> {
    let kinds = || ConstraintKind::ALL.iter().filter(|kind| kind.is_global());
    let value = |kind: &ConstraintKind| {
        PossibleValue::new(kind.name().replace('_', "-")).alias(kind.name())
    };
    PossibleValuesParser::new(kinds().map(value)).try_map(move |name| {
        let found = kinds().find(|kind| kind.name() == name.replace('-', "_"));
        found.copied().ok_or("no such rule")
    })
}
