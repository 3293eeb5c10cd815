//! What a Fluent file must obey: it has only messages and variables that the English files have.

use std::collections::HashSet;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement};
use fluent_syntax::unicode::unescape_unicode_to_string;

use super::catalogue::Catalogue;

const MAX_FILE_BYTES: usize = 1 << 20;

/// Why a Fluent file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|it| format!("line {it}: ")).unwrap_or_default())]
pub struct BadLanguageFile {
    /// From 1, if the fault has a place.
    pub line: Option<usize>,
    /// For people to read.
    pub cause: String,
}

impl BadLanguageFile {
    pub(super) fn new(cause: String) -> Self {
        Self { line: None, cause }
    }

    fn at(source: &str, offset: usize, cause: String) -> Self {
        let breaks = source.bytes().take(offset).filter(|&it| it == b'\n');
        Self {
            line: Some(breaks.count() + 1),
            cause,
        }
    }

    /// `part` is a slice of `file`'s source.
    fn about(file: &FluentResource, part: &str, cause: String) -> Self {
        let source = file.source();
        let offset = part.as_ptr().addr().wrapping_sub(source.as_ptr().addr());
        Self::at(source, offset, cause)
    }
}

pub(super) fn parse(source: &str) -> Result<FluentResource, BadLanguageFile> {
    if source.len() > MAX_FILE_BYTES {
        return Err(BadLanguageFile::new("it is larger than 1 MiB".into()));
    }
    let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    check_depth(&source)?;
    FluentResource::try_new(source).map_err(|(file, errors)| {
        let (offset, cause) = (errors[0].pos.start, &errors[0].kind);
        BadLanguageFile::at(file.source(), offset, format!("bad syntax: {cause}"))
    })
}

/// The parser recurses at each bracket. An entry starts in the first column.
fn check_depth(source: &str) -> Result<(), BadLanguageFile> {
    const MAX_BRACKETS: usize = 200;
    let (mut brackets, mut offset) = (0, 0);
    for line in source.split_inclusive('\n') {
        let id = line.split_once('=').map_or("", |it| it.0.trim_end());
        let is_in_id = |it: char| it.is_ascii_alphanumeric() || "-_".contains(it);
        if !id.is_empty() && id.chars().all(is_in_id) {
            brackets = 0;
        }
        brackets += line.matches(['{', '(']).count();
        if brackets > MAX_BRACKETS {
            let cause = format!("a message has more than {MAX_BRACKETS} brackets");
            return Err(BadLanguageFile::at(source, offset, cause));
        }
        offset += line.len();
    }
    Ok(())
}

/// What a pattern is made of, at any depth.
enum Part<'a> {
    Text(&'a str),
    Literal(&'a str),
    Variable(&'a str),
    Message(&'a str),
    Term(&'a str),
    Function(&'a str),
}

fn parts<'a>(pattern: &ast::Pattern<&'a str>, found: &mut Vec<Part<'a>>) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => found.push(Part::Text(value)),
            PatternElement::Placeable { expression } => expression_parts(expression, found),
        }
    }
}

fn expression_parts<'a>(expression: &Expression<&'a str>, found: &mut Vec<Part<'a>>) {
    let inline = match expression {
        Expression::Inline(inline) => inline,
        Expression::Select { selector, variants } => {
            variants.iter().for_each(|it| parts(&it.value, found));
            selector
        }
    };
    match inline {
        InlineExpression::StringLiteral { value } => found.push(Part::Literal(value)),
        InlineExpression::NumberLiteral { .. } => {}
        InlineExpression::FunctionReference { id, .. } => found.push(Part::Function(id.name)),
        InlineExpression::MessageReference { id, .. } => found.push(Part::Message(id.name)),
        InlineExpression::TermReference { id, .. } => found.push(Part::Term(id.name)),
        InlineExpression::VariableReference { id } => found.push(Part::Variable(id.name)),
        InlineExpression::Placeable { expression } => expression_parts(expression, found),
    }
}

/// A message or a term.
struct Definition<'a> {
    id: &'a str,
    is_term: bool,
    has_value: bool,
    attributes: Vec<&'a str>,
    parts: Vec<Part<'a>>,
}

fn definitions(file: &FluentResource) -> impl Iterator<Item = Definition<'_>> {
    file.entries().filter_map(|entry| {
        let (id, value, attributes) = match entry {
            Entry::Message(it) => (it.id.name, it.value.as_ref(), &it.attributes),
            Entry::Term(it) => (it.id.name, Some(&it.value), &it.attributes),
            _ => return None,
        };
        let mut found = Vec::new();
        let patterns = value
            .into_iter()
            .chain(attributes.iter().map(|it| &it.value));
        patterns.for_each(|it| parts(it, &mut found));
        Some(Definition {
            id,
            is_term: matches!(entry, Entry::Term(_)),
            has_value: value.is_some(),
            attributes: attributes.iter().map(|it| it.id.name).collect(),
            parts: found,
        })
    })
}

/// Definitions, of which a later one overrides an earlier one.
struct Definitions<'a>(Vec<Definition<'a>>);

impl<'a> Definitions<'a> {
    fn of(catalogue: &'a Catalogue) -> Self {
        let files = catalogue.files.iter();
        Self(files.flat_map(|it| definitions(it)).collect())
    }

    fn find(&self, id: &str, is_term: bool) -> Option<&Definition<'a>> {
        (self.0.iter()).rfind(|it| it.id == id && it.is_term == is_term)
    }

    /// The variables of a definition, and of the messages that it refers to. `None` if the
    /// references go in a circle, or are too many for Fluent to follow.
    fn variables(&self, definition: &Definition<'a>, left: &mut usize) -> Option<Vec<&'a str>> {
        *left = left.checked_sub(1)?;
        let mut variables = Vec::new();
        for part in &definition.parts {
            let (id, is_term) = match *part {
                Part::Message(id) => (id, false),
                Part::Term(id) => (id, true),
                Part::Variable(name) => {
                    variables.push(name);
                    continue;
                }
                _ => continue,
            };
            if let Some(other) = self.find(id, is_term) {
                let inner = self.variables(other, left)?;
                // A term's variables are its own.
                variables.extend(inner.into_iter().filter(|_| !is_term));
            }
        }
        Some(variables)
    }
}

/// Checks `file`, which is among those of `catalogue`.
pub(super) fn check(
    file: &FluentResource,
    catalogue: &Catalogue,
    english: &Catalogue,
) -> Result<(), BadLanguageFile> {
    let (all, english) = (Definitions::of(catalogue), Definitions::of(english));
    let mut seen = HashSet::new();
    for definition in definitions(file) {
        let id = definition.id;
        let fault = |(part, cause)| BadLanguageFile::about(file, part, format!("{id} {cause}"));
        if !seen.insert(id) {
            return Err(fault((id, "is defined twice".into())));
        }
        let mut parts = definition.parts.iter();
        (parts.try_for_each(|it| check_part(it, &all)))
            .and_then(|()| check_against_english(&definition, &all, &english))
            .map_err(fault)?;
    }
    match seen.is_empty() {
        true => Err(BadLanguageFile::new("it has no messages".into())),
        false => Ok(()),
    }
}

/// The place of a fault, and what is said of its message.
type Fault<'a> = (&'a str, String);

fn check_part<'a>(part: &Part<'a>, all: &Definitions) -> Result<(), Fault<'a>> {
    let has_control = |text: &str| text.contains(|it: char| it.is_control() && it != '\n');
    match *part {
        Part::Text(text) if has_control(text) => Err((text, "has a control character".into())),
        Part::Literal(text) if has_control(&unescape_unicode_to_string(text)) => {
            Err((text, "has a control character".into()))
        }
        Part::Function(id) => Err((id, format!("calls {id}, but there are no functions"))),
        Part::Message(id) if all.find(id, false).is_none() => {
            Err((id, format!("refers to {id}, which is not a message")))
        }
        Part::Term(id) if all.find(id, true).is_none() => {
            Err((id, format!("refers to -{id}, which is not defined")))
        }
        _ => Ok(()),
    }
}

fn check_against_english<'a>(
    definition: &Definition<'a>,
    all: &Definitions<'a>,
    english: &Definitions,
) -> Result<(), Fault<'a>> {
    const MAX_REFERENCES: usize = 100;
    let id = definition.id;
    let used = all.variables(definition, &mut { MAX_REFERENCES });
    let used = used.ok_or((id, "refers to itself, or to too many others".to_owned()))?;
    let original = match (english.find(id, false), definition.is_term) {
        (None, true) => return Ok(()),
        (Some(_), true) => return Err((id, "is a message, so it cannot be a term".into())),
        (None, false) => return Err((id, "is not a message of the English files".into())),
        (Some(original), false) => original,
    };
    if !definition.has_value {
        return Err((id, "has no text".into()));
    }
    let mut attributes = original.attributes.iter();
    if let Some(missing) = attributes.find(|it| !definition.attributes.contains(it)) {
        return Err((id, format!("lacks the attribute .{missing}")));
    }
    let known = english.variables(original, &mut { MAX_REFERENCES });
    let base = |name: &str| name.strip_suffix("_count").unwrap_or(name).to_owned();
    let known: Vec<String> = known.into_iter().flatten().map(base).collect();
    match used.into_iter().find(|it| !known.contains(&base(it))) {
        Some(name) => Err((id, format!("has no variable ${name}"))),
        None => Ok(()),
    }
}

/// The ids of the messages of `files`.
#[cfg(test)]
pub(super) fn message_ids(files: &[std::sync::Arc<FluentResource>]) -> Vec<&str> {
    let all = files.iter().flat_map(|it| definitions(it));
    all.filter(|it| !it.is_term).map(|it| it.id).collect()
}
