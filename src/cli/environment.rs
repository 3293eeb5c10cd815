//! Variables that are meant for this program, and that no flag reads.
//!
//! clap would pass over a misspelt name, and leave its setting at the default. For TLS that default
//! is no protection, so such a name stops the command. Any other gets a warning. A value is never
//! shown, since it may be a secret.

use std::cmp::Reverse;
use std::env;

use clap::Command;
use strsim::osa_distance as distance;

use super::exit::Failure;
use super::token_args::TOKEN_VARIABLE;

const PREFIX: &str = "SUDOKUD";
/// The most edits that count as a slip, in the prefix and again in the rest of a name.
const MAX_SLIP: usize = 2;
/// The project's own tests read these.
const FOR_TESTS: [&str; 2] = ["SUDOKUD", "SUDOKUD_SHARED"];

/// A word that begins or ends with one of these is about TLS.
const TLS_STEMS: [&str; 9] = [
    "TLS", "SSL", "X509", "CERT", "CRT", "PEM", "CAFILE", "CAPATH", "CLIENTCA",
];
/// These are about protection too, but any program may use them.
const COMMON_STEMS: [&str; 8] = [
    "AUTH", "BEARER", "HTTPS", "KEY", "PASSWORD", "SECRET", "SECURE", "VERIFY",
];

/// Fails at an unknown variable about TLS or tokens, and returns a warning for each other one.
pub(super) fn check(program: &Command, command: &Command) -> Result<Vec<String>, Failure> {
    let of_flags = program.get_subcommands().flat_map(variables_of);
    let settings: Vec<Name> = of_flags.chain(Name::parse(TOKEN_VARIABLE)).collect();
    let own: Vec<Name> = variables_of(command).collect();
    let mut warnings = Vec::new();
    if own.is_empty() {
        return Ok(warnings);
    }
    for (text, value) in env::vars_os() {
        let Some(name) = Name::parse(&text.to_string_lossy()) else {
            continue;
        };
        if settings.contains(&name)
            || FOR_TESTS.contains(&&*name.text)
            || is_service_link(&name.text, &value.to_string_lossy())
        {
            continue;
        }
        let Some(nearest) = name.nearest(&settings, &own) else {
            continue;
        };
        let is_slip = name.distance(nearest) <= MAX_SLIP;
        if !is_slip && name.may_be_another_programs() {
            continue;
        }
        let (text, nearest_text) = (name.text.escape_debug(), &nearest.text);
        if name.is_protection() || (is_slip && nearest.is_protection()) {
            return Err(Failure::new(format_args!(
                "unknown variable {text}; the nearest is {nearest_text}. \
                 Correct it or unset it, since ignoring it could leave a protection off"
            )));
        }
        warnings.push(format!(
            "unknown variable {text} is ignored; the nearest is {nearest_text}"
        ));
    }
    Ok(warnings)
}

/// For a server with TLS that would let in any client.
pub(super) fn check_no_client_ca_is_meant() -> Result<(), Failure> {
    let others = ["SUDOKUD_CLIENT_TLS", "SUDOKUD_CLIENT_TLS_CERT"];
    refuse_mix_up("SUDOKUD_CLIENT_TLS_CA", &others, "SUDOKUD_TLS_CLIENT_CA")?;
    refuse_mix_up("TLS_CLIENT_CA", &[], "SUDOKUD_TLS_CLIENT_CA")
}

/// For a server that would ask for no token.
pub(super) fn check_no_tokens_are_meant() -> Result<(), Failure> {
    let mut found = [TOKEN_VARIABLE, "SUDOKUD_CLIENT_TOKEN_FILE"].into_iter();
    found.try_for_each(|it| refuse_mix_up(it, &["SUDOKUD_SERVER"], "SUDOKUD_TOKEN_FILE"))
}

/// For a client that would call in plaintext.
pub(super) fn check_no_server_ca_is_meant() -> Result<(), Failure> {
    let others = ["SUDOKUD_TLS_CERT"];
    refuse_mix_up("SUDOKUD_TLS_CLIENT_CA", &others, "SUDOKUD_CLIENT_TLS_CA")
}

/// A server and its clients may share an environment. So a variable of the other side is taken for
/// a slip only if none of that side's `others` is set.
fn refuse_mix_up(found: &str, others: &[&str], meant: &str) -> Result<(), Failure> {
    let is_set = |name: &&str| env::var_os(name).is_some();
    if !is_set(&found) || others.iter().any(is_set) {
        return Ok(());
    }
    let or_set = others.first().map(|it| format!(", or set {it} too"));
    Err(Failure::new(format_args!(
        "this command does not read {found}; did you mean {meant}? If not, unset it{}",
        or_set.unwrap_or_default()
    )))
}

fn variables_of(command: &Command) -> impl Iterator<Item = Name> {
    let arguments = command.get_arguments();
    arguments.filter_map(|it| Name::parse(it.get_env()?.to_str()?))
}

/// The name of a variable that begins with the prefix, or with a slip for it.
#[derive(PartialEq)]
struct Name {
    text: String,
    has_exact_prefix: bool,
    /// What follows the prefix, in upper case.
    words: Vec<String>,
}

impl Name {
    fn parse(text: &str) -> Option<Self> {
        let upper = text.to_uppercase();
        let words = upper.split(|it: char| !it.is_alphanumeric());
        let words: Vec<&str> = words.filter(|it| !it.is_empty()).collect();
        let (first, rest) = words.split_first()?;
        let joined = first.strip_prefix(PREFIX);
        let words = joined.iter().chain(rest).filter(|it| !it.is_empty());
        (joined.is_some() || distance(first, PREFIX) <= MAX_SLIP).then(|| Self {
            text: text.to_owned(),
            has_exact_prefix: joined.is_some(),
            words: words.map(|&it| it.to_owned()).collect(),
        })
    }

    fn distance(&self, other: &Self) -> usize {
        distance(&self.words.concat(), &other.words.concat())
    }

    /// The setting for which this is a slip, or else the most alike of the command's `own`.
    fn nearest<'a>(&self, settings: &'a [Self], own: &[Self]) -> Option<&'a Self> {
        settings.iter().min_by_key(|it| {
            let shared_words = it.words.iter().filter(|word| self.words.contains(word));
            (
                self.distance(it).min(MAX_SLIP + 1),
                !own.contains(it),
                it.is_protection() != self.is_protection(),
                Reverse(shared_words.count()),
                self.distance(it),
            )
        })
    }

    fn is_protection(&self) -> bool {
        let mut words = self.words.iter();
        words.any(|it| is_about_tls(it) || is_about_tokens(it) || has_stem(it, &COMMON_STEMS))
    }

    /// A Sudoku app may have variables of its own, such as `SUDOKU_DATA` or `SUDOKU_API_TOKEN`.
    fn may_be_another_programs(&self) -> bool {
        !self.has_exact_prefix
            && !self.words.iter().any(|it| is_about_tls(it))
            && !self.words.first().is_some_and(|it| is_about_tokens(it))
    }
}

fn is_about_tls(word: &str) -> bool {
    matches!(word, "CA" | "CAS") || has_stem(word, &TLS_STEMS) || distance(word, "TLS") <= 1
}

fn is_about_tokens(word: &str) -> bool {
    word.contains("TOKEN") || distance(word, "TOKEN") <= 1
}

fn has_stem(word: &str, stems: &[&str]) -> bool {
    let mut stems = stems.iter();
    stems.any(|it| word.starts_with(it) || word.ends_with(it))
}

/// For a Service `a`, Kubernetes sets `A_SERVICE_HOST`, `A_SERVICE_PORT`, `A_SERVICE_PORT_NAME`,
/// `A_PORT=tcp://…`, `A_PORT_80_TCP`, and the last with `_PROTO`, `_PORT` and `_ADDR`.
fn is_service_link(name: &str, value: &str) -> bool {
    let words: Vec<&str> = name.split('_').collect();
    (0..words.len()).any(|start| match words[start..] {
        ["SERVICE", "HOST"] | ["SERVICE", "PORT", ..] => true,
        ["PORT"] => value.contains("://"),
        ["PORT", number, "TCP" | "UDP" | "SCTP", ..] => number.parse::<u16>().is_ok(),
        _ => false,
    })
}
