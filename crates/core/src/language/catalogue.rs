//! One language's messages, and the one place where phrases become text.

use std::borrow::Cow;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use super::phrase::{Join, Message, Phrase};

pub(super) struct Catalogue {
    pub(super) tag: String,
    /// Later files override earlier ones.
    pub(super) files: Vec<Arc<FluentResource>>,
    bundle: FluentBundle<Arc<FluentResource>>,
    /// Gives the messages that fail here.
    fallback: Option<Arc<Catalogue>>,
}

impl Catalogue {
    /// `files` override those of `fallback`.
    pub(super) fn new(
        tag: &LanguageIdentifier,
        files: impl IntoIterator<Item = FluentResource>,
        fallback: Option<Arc<Self>>,
    ) -> Self {
        let inherited = fallback.iter().flat_map(|it| it.files.iter().cloned());
        let files: Vec<_> = inherited.chain(files.into_iter().map(Arc::new)).collect();
        let mut bundle = FluentBundle::new_concurrent(vec![tag.clone()]);
        // Isolation marks would show on terminals, and break searches for a cell's name.
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(unwrap_lines));
        for file in &files {
            bundle.add_resource_overriding(file.clone());
        }
        Self {
            tag: tag.to_string(),
            files,
            bundle,
            fallback,
        }
    }

    pub(super) fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Number(number) => number.to_string(),
            Phrase::Cell(cell) => cell.to_string(),
            Phrase::Text(text) => text.to_string(),
            Phrase::Count(count) => self.format("count_in_words", [("count", count.into())]),
            Phrase::Message(message, values) => {
                let arguments = self.arguments(message, values);
                self.format_or_fall_back(message.id, message.attribute, &arguments)
            }
            Phrase::List(join, items) => self.join(*join, items),
        }
    }

    pub(super) fn arguments<'a>(&self, message: &Message, values: &'a [Phrase]) -> FluentArgs<'a> {
        let mut arguments = FluentArgs::with_capacity(values.len());
        for (&[name, count], value) in message.variables.iter().zip(values) {
            arguments.set(name, self.value(value));
            if let Phrase::List(_, items) = value {
                arguments.set(count, items.len());
            }
        }
        arguments
    }

    /// Numbers stay numbers, so that a message can choose its wording by them.
    fn value<'a>(&self, phrase: &'a Phrase) -> FluentValue<'a> {
        match phrase {
            Phrase::Number(number) => number.into(),
            Phrase::Text(text) => text.as_ref().into(),
            _ => self.say(phrase).into(),
        }
    }

    fn join(&self, join: Join, items: &[Phrase]) -> String {
        let all = |items: &[Phrase], separator: &str| {
            Vec::from_iter(items.iter().map(|it| self.say(it))).join(separator)
        };
        let Some((last, others)) = items.split_last() else {
            return String::new();
        };
        let (separator, ending) = match join {
            Join::Sentences => {
                let sentences = Vec::from_iter(items.iter().map(|it| capitalised(self.say(it))));
                return sentences.join(&self.format("sentence_separator", []));
            }
            _ if others.is_empty() => return self.say(last),
            Join::Lines => return all(items, "\n"),
            Join::And => ("list_separator", Some("list_and")),
            Join::Or => ("list_separator", Some("list_or")),
            Join::Nor => ("list_separator", Some("list_nor")),
            Join::Clauses => ("list_separator", Some("list_of_clauses")),
            Join::Consequences => ("consequence_separator", None),
            Join::Cases => ("case_separator", None),
        };
        let Some(ending) = ending else {
            return all(items, &self.format(separator, []));
        };
        let others = match others {
            [only] => self.say(only),
            _ => all(others, &self.format(separator, [])),
        };
        self.format(
            ending,
            [("others", others.into()), ("last", self.value(last))],
        )
    }

    fn format<const N: usize>(&self, id: &str, arguments: [(&str, FluentValue); N]) -> String {
        self.format_or_fall_back(id, None, &arguments.into_iter().collect())
    }

    fn format_or_fall_back(&self, id: &str, attribute: Option<&str>, with: &FluentArgs) -> String {
        let text = self.try_format(id, attribute, with);
        text.unwrap_or_else(|_| match &self.fallback {
            Some(fallback) => fallback.format_or_fall_back(id, attribute, with),
            None => id.to_owned(),
        })
    }

    pub(super) fn try_format(
        &self,
        id: &str,
        attribute: Option<&str>,
        arguments: &FluentArgs,
    ) -> Result<String, String> {
        let pattern = self.bundle.get_message(id).and_then(|message| {
            let attribute = attribute.and_then(|it| message.get_attribute(it));
            attribute.map(|it| it.value()).or(message.value())
        });
        let pattern = pattern.ok_or_else(|| format!("there is no message {id}"))?;
        let mut errors = Vec::new();
        let text = (self.bundle).format_pattern(pattern, Some(arguments), &mut errors);
        match errors.first() {
            Some(error) => Err(error.to_string()),
            None => Ok(text.into_owned()),
        }
    }
}

/// A sentence may start with a phrase, such as "the cage at r1c1". A cell keeps its small letter.
fn capitalised(mut sentence: String) -> String {
    let mut letters = sentence.chars();
    if let Some(first) = letters.next().filter(|it| it.is_lowercase())
        && !letters.next().is_some_and(|it| it.is_ascii_digit())
    {
        sentence.replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
    }
    sentence
}

/// A line break in a file is a space, so that long messages can be wrapped.
fn unwrap_lines(text: &str) -> Cow<'_, str> {
    match text.contains('\n') {
        true => text.replace('\n', " ").into(),
        false => text.into(),
    }
}
