//! The flags that give the size and rules of boards.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::exit::Failure;
use crate::formats::Defaults;
use crate::puzzle::{
    Arrangement, ConstraintKind, InvalidPuzzle, MAX_SIZE, MIN_SIZE, Position, Rules,
};

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct RulesArgs {
    /// The number of rows, from 4 to 25, of boards that do not state it
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(MIN_SIZE as i64..=MAX_SIZE as i64))]
    size: Option<u8>,

    /// The rows and columns of one box, such as 3x2, for boards that do not state them
    #[arg(long = "box", value_name = "HxW", value_parser = box_shape)]
    boxes: Option<(u8, u8)>,

    /// Overlapping grids, for boards that do not show them: samurai, twodoku, butterfly, flower,
    /// sohei, windmill, gattai-8, shogun, sumo, or top left cells such as r1c1,r7c7
    #[arg(long, value_name = "GRIDS", value_parser = grids)]
    grids: Option<Grids>,

    /// A further rule for boards that state none. Repeat it for several
    #[arg(long = "rule", value_name = "RULE", value_parser = rule_parser())]
    rules: Vec<ConstraintKind>,

    /// Go by a puzzle's encoded rules alone, whatever is drawn or written beside them
    #[arg(long)]
    ignore_drawings: bool,
}

#[derive(Clone, Debug)]
struct Grids(Vec<Position>);

impl RulesArgs {
    /// The rules that the flags give, if there are any.
    pub(crate) fn rules(&self) -> Result<Option<Rules>, Failure> {
        let defaults = self.defaults()?;
        if defaults.size().is_none() && self.rules.is_empty() && self.grids.is_none() {
            return Ok(None);
        }
        defaults
            .rules(defaults.size().unwrap_or(9))
            .map(Some)
            .map_err(failure)
    }

    /// The same flags without `--rule`.
    pub(crate) fn size_only(&self) -> Self {
        Self {
            rules: Vec::new(),
            ..self.clone()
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
    pub(super) fn defaults(&self) -> Result<Defaults, Failure> {
        let mut defaults = self.kinds();
        if self.ignore_drawings {
            defaults = defaults.ignoring_drawings();
        }
        if let Some(size) = self.size {
            defaults = defaults.with_size(size.into()).map_err(failure)?;
        }
        if let Some((height, width)) = self.boxes {
            let invalid =
                |it: InvalidPuzzle| Failure::new(format!("--box {height}x{width}: {}", it.cause()));
            defaults = defaults
                .with_boxes(height.into(), width.into())
                .map_err(invalid)?;
        }
        if let Some(Grids(grids)) = &self.grids {
            let invalid = |it: InvalidPuzzle| Failure::new(format!("--grids: {}", it.cause()));
            defaults = defaults.with_grids(grids).map_err(invalid)?;
        }
        Ok(defaults)
    }

    fn kinds(&self) -> Defaults {
        let kinds = self.rules.iter().copied();
        kinds.fold(Defaults::default(), Defaults::with_rule)
    }
}

fn failure(invalid: InvalidPuzzle) -> Failure {
    Failure::new(format!("--size and --rule: {}", invalid.cause()))
}

fn box_shape(text: &str) -> Result<(u8, u8), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides = sides.and_then(|(height, width)| Some((height.parse().ok()?, width.parse().ok()?)));
    sides.ok_or("expected a height and a width, such as 3x2")
}

fn grids(text: &str) -> Result<Grids, &'static str> {
    let text = text.to_lowercase();
    let is_named = |it: &&Arrangement| it.name().replace('-', "") == text.replace(['-', '_'], "");
    let corner = |name: &str| {
        let (row, column) = name.trim().strip_prefix('r')?.split_once('c')?;
        Position::new(row.parse().ok()?, column.parse().ok()?)
    };
    let named = Arrangement::ALL.iter().find(is_named).map(|it| it.grids());
    let grids = named.or_else(|| text.split(',').map(corner).collect());
    grids
        .map(Grids)
        .ok_or("expected a name such as samurai, or top left cells such as r1c1,r7c7")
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
