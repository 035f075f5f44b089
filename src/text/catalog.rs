use std::sync::{Arc, LazyLock};

use chrono::NaiveDate;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::{Argument, Language, Say, functions, typed::Letters};
use crate::{rules::Markers, say};

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
/// In the order of [`Language::ALL`]. A program that never calls [`Catalog::load`] carries none.
const SOURCES: &[&str] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// Writes a date as the language with this tag does.
pub type DateWriter = fn(&str, NaiveDate) -> String;

/// The messages of one language.
#[derive(Clone)]
pub struct Catalog {
    language: &'static str,
    bundle: Arc<FluentBundle<FluentResource>>,
    pub(super) markers: Markers,
    /// Without these, pegs go by the letters of the short form, as in the terminal.
    pub(super) letters: Option<Letters>,
    pub(super) write_date: DateWriter,
}

impl Catalog {
    pub fn english() -> &'static Self {
        static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
            let catalog = Language::find("en").and_then(|it| Catalog::parse(it, ENGLISH.into()));
            catalog.expect("locales/ has an English catalog")
        });
        &CATALOG
    }

    pub fn languages() -> impl Iterator<Item = &'static str> {
        Language::ALL.iter().map(|it| it.tag)
    }

    /// The catalog for a language tag, such as `en` or `en-GB`.
    pub fn load(tag: &str) -> Option<Self> {
        let language = Language::find(tag)?;
        let index = Language::ALL.iter().position(|&it| it == language)?;
        Self::parse(language, SOURCES[index].to_owned())
    }

    /// `None` if the text is no catalog.
    pub fn parse(language: Language, source: String) -> Option<Self> {
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag.parse().ok()?]);
        // The marks that isolate right-to-left text would show in a terminal and in shared texts.
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(source).ok()?).ok()?;
        let bundle = Arc::new(bundle);
        let mut catalog = Self {
            language: language.tag,
            bundle,
            markers: Markers::default(),
            letters: None,
            write_date: |_, day| day.to_string(),
        };
        if !catalog.bundle.has_message("language-name")
            || say!(catalog, "language-name") != language.name
        {
            return None;
        }
        for (name, function) in functions::of(&catalog) {
            Arc::get_mut(&mut catalog.bundle)?.add_function(name, function).ok()?;
        }
        Some(catalog)
    }

    pub fn language(&self) -> &'static str {
        self.language
    }

    /// Has markers go by their colors in the player's box, in what is said and in what is read.
    #[must_use]
    pub fn with_markers(&self, markers: Markers) -> Self {
        Self { markers, ..self.clone() }
    }

    /// Has dates written by the platform, which knows how. Without this they are `2026-12-28`.
    #[must_use]
    pub fn with_dates(self, write_date: DateWriter) -> Self {
        Self { write_date, ..self }
    }

    pub fn markers(&self) -> Markers {
        self.markers
    }

    /// Called by [`say!`]. A line break in the catalog is only there for its reader.
    pub fn message(&self, id: &str, arguments: &[(&'static str, &dyn Argument)]) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "there is no message {id}");
            return id.to_owned();
        };
        let values = arguments.iter().map(|&(name, argument)| (name, argument.value(self)));
        let values = values.chain([("box", self.markers.key().into())]);
        let (values, mut errors) = (FluentArgs::from_iter(values), Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.replace('\n', " ")
    }

    pub fn say(&self, thing: &(impl Say + ?Sized)) -> String {
        thing.say(self)
    }

    /// An error as a sentence of its own.
    pub fn sentence(&self, error: &impl Argument) -> String {
        say!(self, "error-alone", error = *error)
    }

    /// Whole sentences, one after another. Empty ones are left out.
    pub fn paragraph(&self, sentences: impl IntoIterator<Item = String>) -> String {
        let sentences = sentences.into_iter().filter(|sentence| !sentence.is_empty());
        let join = |first, second| say!(self, "list-sentences", first = first, second = second);
        sentences.reduce(join).unwrap_or_default()
    }

    /// `a, b, c`.
    pub fn series(&self, items: impl IntoIterator<Item = impl Argument>) -> String {
        self.list(items, |first, second| say!(self, "list-series", first = first, second = second))
    }

    /// `a, b and c`.
    pub fn all_of(&self, items: impl IntoIterator<Item = impl Argument>) -> String {
        self.list(items, |first, second| say!(self, "list-and", first = first, second = second))
    }

    /// `a, b or c`.
    pub fn any_of(&self, items: impl IntoIterator<Item = impl Argument>) -> String {
        self.list(items, |first, second| say!(self, "list-or", first = first, second = second))
    }

    /// The same after a negation, where some languages have a word of their own.
    pub fn none_of(&self, items: impl IntoIterator<Item = impl Argument>) -> String {
        self.list(items, |first, second| say!(self, "list-nor", first = first, second = second))
    }

    /// `a, b and c`, where each is a statement. Some languages join only nouns with their "and".
    pub fn statements(&self, items: Vec<String>) -> String {
        Self::chain(items, |first, second, last| {
            say!(self, "list-statements", first = first, second = second, last = last)
        })
    }

    /// `a; b; and c`.
    pub fn clauses(&self, clauses: Vec<String>) -> String {
        Self::chain(clauses, |first, second, last| {
            say!(self, "list-clauses", first = first, second = second, last = last)
        })
    }

    /// `a · b · c`.
    pub fn labels(&self, items: impl IntoIterator<Item = String>) -> String {
        let join = |first, second| say!(self, "list-labels", first = first, second = second);
        items.into_iter().reduce(join).unwrap_or_default()
    }

    /// `1, 2 and 4`, from indexes that start at 0.
    pub fn numbers(&self, indexes: &[usize]) -> String {
        self.numbered(indexes.iter().map(|index| index + 1))
    }

    /// `1, 2 and 4`, as the numbers of rows or places.
    pub fn numbered(&self, numbers: impl IntoIterator<Item = usize>) -> String {
        self.list(numbers, |first, second| {
            say!(self, "list-numbers", first = first, second = second)
        })
    }

    /// Joins items two at a time, and tells `join` when it has the last.
    fn chain(items: Vec<String>, join: impl Fn(String, String, bool) -> String) -> String {
        let count = items.len();
        let add = |first: String, (second, number): (String, usize)| match number {
            1 => second,
            _ => join(first, second, number == count),
        };
        items.into_iter().zip(1..).fold(String::new(), add)
    }

    fn list(
        &self,
        items: impl IntoIterator<Item = impl Argument>,
        join_last: impl Fn(String, String) -> String,
    ) -> String {
        let items = items.into_iter().map(|item| say!(self, "list-item", item = item)).collect();
        Self::chain(items, |first, second, last| match last {
            true => join_last(first, second),
            false => say!(self, "list-series", first = first, second = second),
        })
    }
}
