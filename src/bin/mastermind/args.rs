use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use mastermind::{
    practice::{RATINGS, TaskKind},
    puzzle::Grade,
    rules::{RulesError, keyword},
    say,
    solver::BuiltIn,
    text::{Catalog, Language},
};

use crate::failure::Failure;

/// Crack the hidden code. With no command, plays a game.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayOptions,
    #[command(flatten)]
    pub rules: RuleOptions,
    /// The language of the text: en (the default), de, es, fr, ja or zh
    #[arg(long = "lang", global = true, value_name = "TAG", value_parser = parse_language)]
    pub language: Option<String>,
}

fn parse_language(tag: &str) -> Result<String, String> {
    let tag = Language::find(tag).map_or(tag, |it| it.tag);
    one_of("lang", tag, &Catalog::languages().collect::<Vec<_>>(), |it| it).map(str::to_owned)
}

impl Arguments {
    pub fn command(self, text: &Catalog) -> Result<Command, Failure> {
        let PlayOptions { cheat, secret } = self.play;
        let mut command = self.command.unwrap_or(Command::Play(PlayOptions::default()));
        match &mut command {
            Command::Play(after) | Command::Duel(DuelOptions { play: after, .. }) => {
                after.cheat |= cheat;
                after.secret = after.secret.take().or(secret);
            }
            _ if cheat || secret.is_some() => {
                return Err(Failure::Usage(say!(text, "cli-play-only")));
            }
            _ => {}
        }
        Ok(command)
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Play the text game
    Play(PlayOptions),
    /// Race the computer to crack each other's code
    Duel(DuelOptions),
    /// Print the clue that a guess gets against a secret
    Score {
        /// The hidden code, such as bbyr
        secret: String,
        /// The guess, such as ybrg
        guess: String,
    },
    /// Print the next guess, given the rows so far
    Next {
        /// A guess and its clue, such as bbww=cm or bbww=-
        #[arg(value_name = "ROW")]
        rows: Vec<String>,
        /// In a duel, a row of the other side, which moves first and so has one row more
        #[arg(long, value_name = "ROW")]
        rival: Vec<String>,
        #[command(flatten)]
        strategy: StrategyOption,
        /// Print JSON: guess, left
        #[arg(long)]
        json: bool,
    },
    /// Play a strategy against every secret, with no guess limit
    Evaluate {
        #[command(flatten)]
        source: Source,
        /// Test your own solver: it writes a guess on a line, and reads its clue
        #[arg(long, value_name = "CMD", conflicts_with_all = ["strategy", "search"])]
        command: Option<String>,
        /// Print JSON: codes, total, worst, histogram
        #[arg(long)]
        json: bool,
    },
    /// Print a whole strategy
    Tree {
        #[command(flatten)]
        source: Source,
        #[arg(long, default_value = "json")]
        format: TreeFormat,
    },
    /// Say what the rows prove, and why
    Hint {
        /// A guess and its clue, such as bbww=cm or bbww=-
        #[arg(value_name = "ROW")]
        rows: Vec<String>,
        /// Give every step there is, and not just the next useful chain
        #[arg(long)]
        all: bool,
        /// Print JSON: left, steps
        #[arg(long)]
        json: bool,
    },
    /// Build a guess that fits the rows, or check one against each
    Fit {
        /// A guess and its clue, such as bbww=cm or bbww=-
        #[arg(value_name = "ROW")]
        rows: Vec<String>,
        /// The code to check; ? or _ is an open place
        #[arg(long, value_name = "CODE")]
        guess: Option<String>,
        /// Print JSON: guess, steps; or with --guess, rows
        #[arg(long)]
        json: bool,
    },
    /// Make a puzzle: a few rows that exactly one code fits
    Puzzle {
        /// easy, medium or hard
        #[arg(long, default_value = "easy", value_parser = parse_grade)]
        grade: Grade,
        /// The same seed gives the same puzzle; random by default
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Print JSON: rows, answer, grade, token
        #[arg(long)]
        json: bool,
    },
    /// Solve a puzzle as it was posted; rules that no flag gives are worked out from it
    Solve {
        /// The text, a row to a line; standard input by default
        file: Option<PathBuf>,
        /// Print JSON: rows, left, codes, conventions
        #[arg(long)]
        json: bool,
    },
    /// Make a task of practice, and give its answers
    Drill(DrillOptions),
    /// Rate each guess of a game against perfect play
    Review {
        /// The game's secret
        secret: String,
        /// Its guesses, in order
        #[arg(id = "played", value_name = "GUESS", required = true)]
        guesses: Vec<String>,
        /// Print JSON: turns
        #[arg(long)]
        json: bool,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum TreeFormat {
    Json,
    /// For Graphviz
    Dot,
}

/// Where a whole strategy comes from.
#[derive(Args)]
pub struct Source {
    #[command(flatten)]
    pub built_in: StrategyOption,
    /// Prove the optimum afresh, using no stored book
    #[arg(long)]
    pub search: bool,
    /// Only among strategies that never need more than N guesses, 1 to 20
    #[arg(long, value_name = "N", requires = "search", value_parser = value_parser!(u8).range(1..=20))]
    pub worst: Option<u8>,
    /// Save the proof here each minute and on an interrupt, and go on from it
    #[arg(long, value_name = "FILE", requires = "search")]
    pub checkpoint: Option<PathBuf>,
    /// The memory that the proof may take; 2000 by default
    #[arg(long, value_name = "MB", requires = "search", value_parser = value_parser!(u32).range(100..))]
    pub memory: Option<u32>,
    /// How many threads to use; one for each core by default
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub struct StrategyOption {
    /// novice, tracker, knuth, parts, expected, entropy or master
    #[arg(long, value_name = "S", default_value = "master", value_parser = parse_strategy)]
    pub strategy: BuiltIn,
}

/// The language is not known yet, so a refusal is in English.
fn one_of<T: Copy>(
    name: &'static str,
    value: &str,
    all: &[T],
    key: fn(T) -> &'static str,
) -> Result<T, String> {
    keyword(name, value, all, key).map_err(|error| Catalog::english().say(&error))
}

fn parse_strategy(key: &str) -> Result<BuiltIn, String> {
    one_of("strategy", key, &BuiltIn::ALL, BuiltIn::key)
}

fn parse_grade(key: &str) -> Result<Grade, String> {
    one_of("grade", key, &Grade::ALL, Grade::key)
}

fn parse_kind(key: &str) -> Result<TaskKind, String> {
    one_of("kind", key, &TaskKind::ALL, TaskKind::key)
}

#[derive(Args)]
pub struct DrillOptions {
    /// score, breaks, prove, fit or solve; by default, one that comes at the rating
    #[arg(long, value_name = "K", value_parser = parse_kind)]
    pub kind: Option<TaskKind>,
    /// How hard, from 400 to 2400
    #[arg(long, value_name = "N", default_value = "1200", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(i32).range(i64::from(*RATINGS.start())..=i64::from(*RATINGS.end())))]
    pub rating: i32,
    /// The same seed gives the same task; random by default
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Print JSON: kind, rating, symbols, pegs, repeats, clues, rows, code, answers
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct DuelOptions {
    #[command(flatten)]
    pub opponent: StrategyOption,
    /// Your own code in the first duel; asked for otherwise
    #[arg(long, value_name = "CODE")]
    pub code: Option<String>,
    #[command(flatten)]
    pub play: PlayOptions,
}

#[derive(Args, Default)]
pub struct PlayOptions {
    /// Show the secret before the first guess
    #[arg(long)]
    pub cheat: bool,
    /// Play the first game against this secret
    #[arg(long, value_name = "CODE")]
    pub secret: Option<String>,
}

/// Kept as text, so that the library refuses a bad value in the same words as on the page.
#[derive(Args, Clone, Default, PartialEq, Eq)]
#[command(next_help_heading = "Rules")]
pub struct RuleOptions {
    /// classic (the default), easy, super, bulls, digits or lock
    #[arg(long, global = true, value_name = "NAME")]
    rules: Option<String>,
    /// Pegs in a code, 2 to 8
    #[arg(long, global = true, value_name = "N")]
    pegs: Option<String>,
    /// Symbols to choose from, 2 to 10
    #[arg(long, global = true, value_name = "N")]
    colors: Option<String>,
    /// The game's own symbols, such as kbywrg, 123456, ABCDEF or red,pink,empty
    #[arg(long, global = true, value_name = "LIST")]
    symbols: Option<String>,
    /// Guesses in a game, 1 to 20
    #[arg(long, global = true, value_name = "N")]
    guesses: Option<String>,
    /// Whether a code may hold a symbol twice
    #[arg(long, global = true, value_name = "yes|no")]
    repeats: Option<String>,
    /// Whether a clue counts the pegs, marks each place, or counts only the correct pegs
    #[arg(long, global = true, value_name = "counts|places|correct")]
    clues: Option<String>,
}

/// Gives each option's value by its name.
type ValueOf<'a> = &'a dyn Fn(&str) -> Option<&'a str>;

impl RuleOptions {
    /// Has `parse` make something of the options. Colors may be named in the catalog's language.
    pub fn read<T>(
        &self,
        text: &Catalog,
        parse: impl Fn(ValueOf) -> Result<T, RulesError>,
    ) -> Result<T, Failure> {
        let with = |symbols: Option<&str>| {
            parse(&|name| match name {
                "rules" => self.rules.as_deref(),
                "pegs" => self.pegs.as_deref(),
                "colors" => self.colors.as_deref(),
                "symbols" => symbols,
                "guesses" => self.guesses.as_deref(),
                "repeats" => self.repeats.as_deref(),
                "clues" => self.clues.as_deref(),
                _ => None,
            })
        };
        let read = match &self.symbols {
            Some(typed) => text.read(typed, |symbols| with(Some(symbols))),
            None => with(None),
        };
        read.map_err(|error| Failure::Usage(text.say(&error)))
    }
}
