//! Holds the catalogs against each other, and against every use of them in src/.

mod support;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use mastermind::{
    coach::Technique,
    game::{Attempt, Category, Game, Kind, Rung, Theme},
    puzzle::course::Lesson,
    round::{Difficulty, symbol_marks::SymbolMarks},
    rules::{Alphabet, Markers, Preset, Rules},
    say,
    solver::BuiltIn,
    storage::Item,
    text::{Argument, Catalog, Hundredths, Quoted},
};
use proc_macro2::{TokenStream, TokenTree};
use support::*;

type Names = BTreeSet<String>;

/// What a message reads: variables, and other messages.
#[derive(Default)]
struct Needs {
    variables: Names,
    /// The variables that it shows, and does not just choose a variant by.
    shown: Names,
    /// The variants of each variable that holds a name, and not a number.
    variants: Names,
    messages: Names,
}

impl Needs {
    fn of_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.of_expression(expression);
            }
        }
    }

    fn of_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.of_inline(inline),
            Expression::Select { selector, variants } => {
                let shown = self.shown.clone();
                self.of_inline(selector);
                self.shown = shown;
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key
                        && !["one", "other"].contains(&name)
                    {
                        self.variants.insert(name.into());
                    }
                }
                variants.iter().for_each(|variant| self.of_pattern(&variant.value));
            }
        }
    }

    fn of_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
                self.shown.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.into());
            }
            InlineExpression::Placeable { expression } => self.of_expression(expression),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.of_inline(argument));
            }
            _ => {}
        }
    }
}

fn messages(language: &str) -> BTreeMap<String, Needs> {
    let source = fs::read_to_string(format!("locales/{language}.ftl")).unwrap();
    let resource = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, it)| it).unwrap();
    let message = |entry: &Entry<&str>| {
        let Entry::Message(message) = entry else { return None };
        let mut needs = Needs::default();
        needs.of_pattern(message.value.as_ref()?);
        Some((message.id.name.to_owned(), needs))
    };
    resource.body.iter().filter_map(message).collect()
}

/// The variables that a message reads, itself or through others. It marks them all as reached.
fn variables(id: &str, messages: &BTreeMap<String, Needs>, reached: &mut Names) -> Names {
    let needs = messages.get(id).unwrap_or_else(|| panic!("the message {id} is missing"));
    reached.insert(id.to_owned());
    let through = needs.messages.iter().flat_map(|other| variables(other, messages, reached));
    through.chain(needs.variables.clone()).collect()
}

/// One part of what a message needs, itself or through others.
fn gather(id: &str, messages: &BTreeMap<String, Needs>, part: fn(&Needs) -> &Names) -> Names {
    let through = messages[id].messages.iter().flat_map(|other| gather(other, messages, part));
    through.chain(part(&messages[id]).clone()).collect()
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|it| it == "rs")).collect()
}

/// The id and the arguments' names of each `say!` and `t!`.
fn find_uses(tokens: TokenStream, uses: &mut Vec<(String, Names)>) {
    let is = |token: &TokenTree, text: &str| matches!(token, TokenTree::Punct(it) if it.to_string() == text);
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        find_uses(group.stream(), uses);
        let [.., TokenTree::Ident(name), bang] = &tokens[..index] else { continue };
        let inside: Vec<_> = group.stream().into_iter().collect();
        let id = inside.iter().find(|it| matches!(it, TokenTree::Literal(_)));
        if let Some(id) = id.filter(|_| (name == "say" || name == "t") && is(bang, "!")) {
            let named = inside.windows(3).filter(|it| is(&it[0], ",") && is(&it[2], "="));
            uses.push((
                id.to_string().replace('"', ""),
                named.map(|it| it[1].to_string()).collect(),
            ));
        }
    }
}

fn uses() -> Vec<(String, Names)> {
    let mut uses = Vec::new();
    for path in sources(Path::new("src")) {
        find_uses(fs::read_to_string(path).unwrap().parse().unwrap(), &mut uses);
    }
    uses
}

#[test]
fn no_message_is_missing_or_unused_and_each_gets_its_variables() {
    let uses = uses();
    for language in Catalog::languages() {
        let (messages, mut reached) = (messages(language), Names::new());
        for (id, given) in &uses {
            let mut needed = variables(id, &messages, &mut reached);
            // The catalog gives this one to every message.
            needed.remove("box");
            // Another language may have no use for a distinction that English makes.
            let is_right =
                if language == "en" { needed == *given } else { needed.is_subset(given) };
            assert!(is_right, "{language}: {id} reads {needed:?}, and is given {given:?}");
        }
        let unused: Vec<_> = messages.keys().filter(|id| !reached.contains(*id)).collect();
        assert!(unused.is_empty(), "{language} has unused messages: {unused:?}");
    }
}

#[test]
fn no_translation_drops_an_argument_or_a_case() {
    let (original, mut dropped) = (messages("en"), BTreeSet::new());
    for language in Catalog::languages() {
        let translation = messages(language);
        for (id, _) in uses() {
            let (read, cases) = (
                gather(&id, &translation, |it| &it.variables),
                gather(&id, &translation, |it| &it.variants),
            );
            let (shown, english_cases) =
                (gather(&id, &original, |it| &it.shown), gather(&id, &original, |it| &it.variants));
            // Only some languages have to know whether a symbol is a color, a digit or a letter.
            let is_grammar = |name: &&String| {
                let is_markers =
                    Markers::ALL.iter().any(|it| it.key() == *name) && id != "markers-name";
                is_markers
                    || (Alphabet::ALL.iter().any(|it| it.key() == *name) && id != "preset-name")
            };
            let missing = shown
                .difference(&read)
                .chain(english_cases.difference(&cases).filter(|it| !is_grammar(it)));
            dropped.extend(missing.map(|name| format!("{language} {id} {name}")));
        }
    }
    assert_eq!(dropped, BTreeSet::new());
}

#[test]
fn every_message_can_be_said() {
    for catalog in catalogs() {
        // The words of posts are only read, and are no part of the catalogs that speak.
        for (id, names) in uses().into_iter().filter(|(id, _)| !id.starts_with("posted-")) {
            let value = |name: String| {
                let is_text = ["error", "symbol", "text"].contains(&name.as_str());
                (&*name.leak(), if is_text { &"x" as &dyn Argument } else { &2_usize })
            };
            let said = catalog.message(&id, &names.into_iter().map(value).collect::<Vec<_>>());
            assert!(!said.is_empty() && !said.contains(['{', '}']), "{id}: {said}");
        }
    }
}

/// A key with no variant of its own would silently get the default's words.
#[test]
fn keys_have_words_of_their_own() {
    let category =
        |kind| Category { kind, rules: Rules::CLASSIC, difficulty: Difficulty::default() };
    let counted_kinds = || Game::KEYS.iter().filter(|&&kind| kind != Attempt::KEY);
    for text in catalogs() {
        for words in [
            Preset::ALL
                .map(|it| text.rules_title(it.rules))
                .into_iter()
                .chain([text.rules_title(rules("pegs=2"))])
                .collect(),
            BuiltIn::ALL.map(|it| text.say(&it)).to_vec(),
            Rung::ALL.map(|it| text.say(&it)).to_vec(),
            Rung::ALL.map(|it| text.description(it)).to_vec(),
            Game::KEYS.iter().map(|kind| text.say(&Item::Game(kind))).collect(),
            counted_kinds().map(|kind| text.say(&category(kind))).collect(),
            Theme::ALL.map(|it| text.say(&it)).to_vec(),
            Alphabet::Colors.symbols().map(|it| text.say(&it)).collect(),
        ] {
            assert_eq!(words.iter().collect::<BTreeSet<_>>().len(), words.len(), "{words:?}");
        }
    }
}

/// The default speaks of the only one left, so no other technique that a guess can miss may get it.
#[test]
fn a_missed_technique_has_advice_of_its_own() {
    for (text, &technique) in
        catalogs().iter().flat_map(|it| Technique::ALL.iter().map(move |own| (it, own)))
    {
        let advice = |key: &str| say!(text, "statistics-missed", technique = key, times = 1_usize);
        let has_none = matches!(Lesson::of(technique), Lesson::OnlyOne | Lesson::Suppose);
        assert_eq!(advice(technique.key()) == advice("none"), has_none, "{technique:?}");
    }
}

#[test]
fn a_marker_is_called_by_its_color_in_the_players_box() {
    let reversed = english().with_markers(Markers::WhiteRed);
    assert_eq!(
        ["correct", "misplaced"].map(|it| say!(
            reversed,
            "legend-marker",
            mark = it,
            alphabet = Alphabet::Colors
        )),
        ["White: right color, right place", "Red: right color, wrong place"]
    );
    // No sentence about the game may spell out that color.
    for catalog in catalogs() {
        let source = fs::read_to_string(format!("locales/{}.ftl", catalog.language())).unwrap();
        let black = catalog.message("correct-color", &[]);
        let sentences = source.split_once("\nhelp-goal").unwrap().1.lines();
        let words = sentences.map(|line| line.rsplit([']', '=']).next().unwrap().to_lowercase());
        let naming = words.filter(|line| line.replace("blacks", "").contains(&black));
        assert_eq!(naming.collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn numbers_plurals_and_lists_are_english() {
    let text = english();
    let left = [1_usize, 0, 1_000_020].map(|count| say!(text, "codes-left", count = count));
    assert_eq!(left, ["1 code is left.", "0 codes are left.", "1,000,020 codes are left."]);
    let figures = [-5, 100, 123_456].map(|it| say!(text, "number", number = Hundredths(it)));
    assert_eq!(figures, ["-0.05", "1.00", "1,234.56"]);
    assert_eq!(
        [&[0][..], &[0, 1], &[0, 1, 4]].map(|it| text.numbers(it)),
        ["1", "1 and 2", "1, 2 and 5"]
    );
    assert_eq!(Catalog::load("EN-gb").map(|it| it.language()), Some("en"));
}

#[test]
fn echoed_text_is_short_and_inert() {
    assert_eq!(english().say(&Quoted("\u{1b}[2J\n{ $x }")), "\"?[2J?{ $x }\"");
    assert_eq!(english().say(&Quoted("\u{202e}a\u{2069}")), "\"?a?\"");
    assert_eq!(english().say(&Quoted("אב 1")), "\"\u{2068}אב 1\u{2069}\"");
    assert_eq!(english().say(&Quoted(&"é".repeat(99))).chars().count(), 27);
}

#[test]
fn tracker_names_all_three_memories() {
    let marks = SymbolMarks::new(Rules::DIGITS, &rows(Rules::DIGITS, "8126=---- 3097=mmc-"));
    assert_eq!(
        english().trackers_memory(&marks).unwrap(),
        "Tracker keeps 9 in place 3; must move 0 (tried in place 2) and 3 (tried in place 1); \
         knows you have no 1, 2, 6, 7 or 8."
    );
}
