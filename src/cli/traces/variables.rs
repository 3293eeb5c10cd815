//! Reading `OTEL_*` variables by the types of OpenTelemetry's specification.
//!
//! An empty variable is unset. So is one that cannot be parsed, and that gets a warning.

use std::env;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use percent_encoding::percent_decode_str;

/// The specification's largest integer, and its stand-in for no limit.
pub(super) const MAX_INTEGER: u32 = i32::MAX as u32;

pub(super) struct Variables<'a> {
    /// They wait here, since the log's first line is the server's address.
    pub(super) warnings: &'a mut Vec<String>,
}

impl Variables<'_> {
    /// The first of `names` that is set and that `parse` takes. Its error is what it expected.
    pub(super) fn first<T>(
        &mut self,
        names: &[impl AsRef<str>],
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Option<T> {
        names.iter().map(AsRef::as_ref).find_map(|name| {
            let value = env::var_os(name)?;
            let value = Some(value.to_string_lossy()).filter(|it| !it.trim().is_empty())?;
            let warn = |cause| self.warnings.push(format!("{name} is ignored: {cause}"));
            parse(value.trim()).map_err(warn).ok()
        })
    }

    pub(super) fn text(&mut self, names: &[impl AsRef<str>]) -> Option<String> {
        self.first(names, |it| Ok(it.to_owned()))
    }

    pub(super) fn is_true(&mut self, names: &[impl AsRef<str>]) -> bool {
        self.first(names, |it| one_of(&["true", "false"], it)) == Some("true")
    }

    pub(super) fn timeout(&mut self, names: &[impl AsRef<str>], default_ms: u32) -> Duration {
        let found = self.first(names, |it| number(0..=MAX_INTEGER, it));
        Duration::from_millis(match found.unwrap_or(default_ms) {
            0 => MAX_INTEGER.into(),
            milliseconds => milliseconds.into(),
        })
    }

    /// The `known` values in a list of them. Each other one gets a warning.
    pub(super) fn list(&mut self, name: &str, known: &[&'static str]) -> Vec<&'static str> {
        let text = self.text(&[name]).unwrap_or_default();
        let mut warn = |cause| {
            self.warnings
                .push(format!("{name} has an ignored value: {cause}"))
        };
        let values = entries(&text).filter_map(|it| one_of(known, it).map_err(&mut warn).ok());
        values.collect()
    }
}

/// The names of an exporter's setting: for traces, and for all signals.
pub(super) fn otlp(setting: &str) -> [String; 2] {
    ["TRACES_", ""].map(|signal| format!("OTEL_EXPORTER_OTLP_{signal}{setting}"))
}

pub(super) fn one_of(known: &[&'static str], text: &str) -> Result<&'static str, String> {
    let found = known.iter().find(|it| it.eq_ignore_ascii_case(text));
    (found.copied()).ok_or_else(|| format!("{text:?} is not one of {}", known.join(", ")))
}

pub(super) fn number<T>(range: RangeInclusive<T>, text: &str) -> Result<T, String>
where
    T: FromStr + PartialOrd + Display,
{
    let (found, (low, high)) = (text.parse().ok(), (range.start(), range.end()));
    (found.filter(|it| range.contains(it)))
        .ok_or_else(|| format!("{text:?} is not a number from {low} to {high}"))
}

pub(super) fn entries(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|it| !it.is_empty())
}

/// A percent-encoded `key=value`.
pub(super) fn pair(entry: &str) -> Option<(String, String)> {
    let decode = |text: &str| Some(percent_decode_str(text.trim()).decode_utf8().ok()?.into());
    let (key, value) = entry.split_once('=').filter(|(key, _)| !key.is_empty())?;
    decode(key).zip(decode(value))
}
