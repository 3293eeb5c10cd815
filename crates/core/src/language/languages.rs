//! The built-in languages, those that an operator adds, and the choice among them.

use std::fmt;
use std::sync::{Arc, LazyLock};

use fluent_bundle::FluentResource;
use unic_langid::LanguageIdentifier;

use super::catalogue::Catalogue;
use super::check::{self, BadLanguageFile};
use super::phrase::Phrase;

type BuiltIn = LazyLock<Arc<Catalogue>>;

macro_rules! built_in {
    ($tag:literal, $fallback:expr) => {
        built_in!($tag, $fallback, "common" "techniques" "patterns" "chains" "variants" "constraints")
    };
    ($tag:literal, $fallback:expr, $($file:literal)*) => {
        LazyLock::new(|| {
            let files = [$(include_str!(concat!("../../locales/", $tag, "/", $file, ".ftl"))),*];
            built_in($tag, &files, $fallback)
        })
    };
}

// Each is parsed at its first use.
static ENGLISH: BuiltIn = built_in!("en", None);
static GERMAN: BuiltIn = built_in!("de", Some(ENGLISH.clone()));
static SPANISH: BuiltIn = built_in!("es", Some(ENGLISH.clone()));
static BUILT_IN: [(&str, &BuiltIn); 3] = [("en", &ENGLISH), ("de", &GERMAN), ("es", &SPANISH)];

/// The tests show that the files have no errors.
fn built_in(tag: &str, files: &[&str], fallback: Option<Arc<Catalogue>>) -> Arc<Catalogue> {
    let parse = |&file: &&str| FluentResource::try_new(file.into()).unwrap_or_else(|it| it.0);
    let tag = tag.parse().unwrap_or_default();
    Arc::new(Catalogue::new(&tag, files.iter().map(parse), fallback))
}

/// The language of a hint. The default is English.
///
/// ```
/// use sudokud_core::analysis::Language;
///
/// assert_eq!(Language::new("de-AT").tag(), "de");
/// assert_eq!(Language::new("tlh").tag(), "en");
/// ```
#[derive(Clone)]
pub struct Language {
    asked: String,
    catalogue: Arc<Catalogue>,
}

impl Language {
    /// The built-in language for a BCP 47 tag: `en`, `de` or `es`. Any other tag gives English
    /// here, but a client sends it on, since a server may have more.
    pub fn new(tag: &str) -> Self {
        Languages::default().find(tag)
    }

    /// The tag of the language that is used.
    pub fn tag(&self) -> &str {
        &self.catalogue.tag
    }

    /// The tag that was asked for.
    pub fn asked(&self) -> &str {
        &self.asked
    }

    /// The words for a phrase.
    pub fn say(&self, phrase: &Phrase) -> String {
        self.catalogue.say(phrase)
    }
}

impl Default for Language {
    fn default() -> Self {
        Self {
            asked: String::new(),
            catalogue: ENGLISH.clone(),
        }
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.asked == other.asked && Arc::ptr_eq(&self.catalogue, &other.catalogue)
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.tag()).finish()
    }
}

/// The built-in languages, and any that were added.
///
/// ```
/// use sudokud_core::analysis::Languages;
///
/// let mut languages = Languages::default();
/// languages.add("fr", "unit_row = la ligne { $number }")?;
/// assert_eq!(languages.find("fr-CA").tag(), "fr");
/// # Ok::<(), sudokud_core::analysis::BadLanguageFile>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Languages {
    added: Vec<Language>,
}

impl Languages {
    /// The longest tag that is looked at. RFC 5646 asks for room for 35 characters.
    const MAX_TAG_BYTES: usize = 64;

    /// Adds the text of a Fluent file. A message that it lacks comes from the language that `tag`
    /// found before: for `de-CH` from German, and for `fr` from English.
    pub fn add(&mut self, tag: &str, source: &str) -> Result<(), BadLanguageFile> {
        let parsed = tag.parse::<LanguageIdentifier>().ok();
        let parsed = parsed.filter(|it| (2..=3).contains(&it.language.as_str().len()));
        let parsed = parsed.ok_or_else(|| {
            BadLanguageFile::new(format!(
                "{tag:?} is not a language tag, such as fr or pt-BR"
            ))
        })?;
        let (file, fallback) = (check::parse(source)?, self.find(tag).catalogue);
        let catalogue = Catalogue::new(&parsed, [file], Some(fallback));
        let file = &catalogue.files[catalogue.files.len() - 1];
        check::check(file, &catalogue, &ENGLISH)?;
        self.added.push(Language {
            asked: catalogue.tag.clone(),
            catalogue: Arc::new(catalogue),
        });
        Ok(())
    }

    /// The language of a BCP 47 tag, in any letter case. Subtags are dropped from the end until
    /// one is known, and the last resort is English.
    pub fn find(&self, tag: &str) -> Language {
        let asked: String = tag.chars().take(Self::MAX_TAG_BYTES).collect();
        let spelt = asked.replace('_', "-");
        let mut prefixes = std::iter::successors(Some(&*spelt), |it| Some(it.rsplit_once('-')?.0));
        let found = prefixes.find_map(|it| self.exactly(it));
        let catalogue = found.or_else(|| self.exactly("en")).unwrap_or(&ENGLISH);
        Language {
            catalogue: catalogue.clone(),
            asked,
        }
    }

    fn exactly(&self, tag: &str) -> Option<&Arc<Catalogue>> {
        let added = (self.added.iter()).rfind(|it| it.tag().eq_ignore_ascii_case(tag));
        added.map(|it| &it.catalogue).or_else(|| {
            let built_in = BUILT_IN.iter().find(|it| it.0.eq_ignore_ascii_case(tag))?;
            Some(&**built_in.1)
        })
    }
}

/// Asserts that every built-in language words a message, and shows the same values as English.
#[cfg(test)]
pub(crate) fn assert_is_worded(phrase: &Phrase) {
    let Phrase::Message(message, values) = phrase else {
        panic!("{phrase:?} is not a message");
    };
    let shown = |catalogue: &Catalogue| {
        let place = format!("{} in {}", message.id, catalogue.tag);
        let word = |values: &[Phrase]| {
            let arguments = catalogue.arguments(message, values);
            let text = catalogue.try_format(message.id, message.attribute, &arguments);
            text.unwrap_or_else(|error| panic!("{place}: {error}"))
        };
        let text = word(values);
        assert!(!text.is_empty() && !text.contains("  "), "{place}: {text}");
        let is_shown = |index: usize| {
            let mut values = values.clone();
            let marker = Phrase::Text("@".into());
            match &mut values[index] {
                Phrase::List(_, items) => items[0] = marker,
                Phrase::Number(number) => *number = 777,
                value => *value = marker,
            }
            let text = word(&values);
            text.contains('@') || text.contains("777")
        };
        Vec::from_iter((0..values.len()).map(is_shown))
    };
    for (tag, catalogue) in &BUILT_IN[1..] {
        let id = message.id;
        assert_eq!(shown(catalogue), shown(&ENGLISH), "{id} in {tag}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its files, without those that it inherits.
    fn own_files(catalogue: &Catalogue) -> &[Arc<FluentResource>] {
        &catalogue.files[catalogue.files.len() - ENGLISH.files.len()..]
    }

    #[test]
    fn the_built_in_files_are_complete_and_obey_the_rules_for_added_ones() {
        for (tag, catalogue) in &BUILT_IN {
            let mut ids = check::message_ids(own_files(catalogue));
            ids.sort_unstable();
            let english = check::message_ids(&ENGLISH.files);
            let missing = Vec::from_iter(english.into_iter().filter(|it| !ids.contains(it)));
            assert!(missing.is_empty(), "{tag} lacks {missing:?}");
            assert_eq!(ids.windows(2).find(|it| it[0] == it[1]), None, "{tag}");
            for file in own_files(catalogue) {
                assert_eq!(check::parse(file.source()).err(), None, "{tag}");
                if file.source().contains(" = ") {
                    assert_eq!(check::check(file, catalogue, &ENGLISH), Ok(()), "{tag}");
                }
            }
        }
    }

    #[test]
    fn a_tag_finds_its_nearest_language() {
        let mut languages = Languages::default();
        languages
            .add("pt-br", "unit_row = linha { $number }")
            .unwrap();
        let cases = [
            ("", "en"),
            ("DE", "de"),
            ("de_CH", "de"),
            ("es-419-u-nu-latn", "es"),
            ("pt-BR-x-mine", "pt-BR"),
            ("pt", "en"),
            ("den", "en"),
            ("-\u{0}é", "en"),
        ];
        for (tag, found) in cases {
            assert_eq!(languages.find(tag).tag(), found, "{tag}");
        }
    }

    #[test]
    fn an_added_file_overrides_only_its_own_messages() {
        use crate::language::common::{unit_box, unit_row};
        let mut languages = Languages::default();
        let source = "\u{feff}-row = Reihe\r\nunit_row =\r\n  { -row }\r\n  { $number }\r\n";
        languages.add("de-CH", source).unwrap();
        let swiss = languages.find("de-ch");
        assert_eq!(swiss.say(&unit_row(3)), "Reihe 3");
        assert_eq!(
            swiss.say(&unit_box(3)),
            Language::new("de").say(&unit_box(3))
        );
    }

    #[test]
    fn a_bad_file_is_refused_with_its_line() {
        let deep = format!("unit_row = {}", "{".repeat(100_000));
        let cases = [
            ("unit_row = { $number", "line 2: bad syntax"),
            ("unit_rows = x", "line 2: unit_rows is not a message"),
            ("unit_row = { $n }", "line 2: unit_row has no variable $n"),
            ("unit_row = a\n b { c }", "line 3: unit_row refers to c,"),
            ("unit_row = { -c }", "line 2: unit_row refers to -c,"),
            (
                "unit_row = { unit_row }",
                "line 2: unit_row refers to itself",
            ),
            ("unit_row = { F($number) }", "line 2: unit_row calls F"),
            ("unit_row = {\"\\u001b\"}", "line 2: unit_row has a control"),
            (
                "unit_row = a\nunit_row = b",
                "line 3: unit_row is defined twice",
            ),
            (
                "technique_bug = b",
                "line 2: technique_bug lacks the attribute",
            ),
            (&deep, "line 2: a message has more than 200 brackets"),
            ("", "it has no messages"),
        ];
        for (source, start) in cases {
            let error = Languages::default().add("fr", &format!("# Comment\n{source}"));
            let error = error.unwrap_err().to_string();
            assert!(error.starts_with(start), "{error}");
        }
        let error = Languages::default().add("french", "unit_row = a");
        assert!(error.unwrap_err().cause.contains("not a language tag"));
    }
}
