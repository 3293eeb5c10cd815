//! Flags whose values are the library's own names.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// Takes the `name` of one of `choices`, with hyphens or with underscores.
pub(super) fn one_of<T: Copy + Send + Sync>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let value = |&it: &T| PossibleValue::new(name(it).replace('_', "-")).alias(name(it));
    PossibleValuesParser::new(choices.iter().map(value)).map(move |text| {
        let found = choices
            .iter()
            .find(|&&it| name(it) == text.replace('-', "_"));
        *found.expect("clap has checked the value")
    })
}
