use clap::{Args, Parser, Subcommand};
use mastermind::internal::{Options, Rules, Strategy};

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
}

impl Arguments {
    pub fn command(self) -> Result<Command, Failure> {
        let PlayOptions { cheat, secret } = self.play;
        match self.command {
            None => Ok(Command::Play(PlayOptions { cheat, secret })),
            Some(Command::Play(after)) => Ok(Command::Play(PlayOptions {
                cheat: cheat || after.cheat,
                secret: after.secret.or(secret),
            })),
            Some(_) if cheat || secret.is_some() => {
                Err(Failure::Usage("--cheat and --secret go only with play".into()))
            }
            Some(command) => Ok(command),
        }
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Play the text game
    Play(PlayOptions),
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
        #[command(flatten)]
        strategy: StrategyOption,
        /// Print JSON: guess, left
        #[arg(long)]
        json: bool,
    },
    /// Play a strategy against every secret, with no guess limit
    Evaluate {
        #[command(flatten)]
        strategy: StrategyOption,
        /// Prove the optimum afresh, using no stored book
        #[arg(long)]
        search: bool,
        /// Print JSON: codes, total, worst, histogram
        #[arg(long)]
        json: bool,
    },
    /// Say what the rows prove
    Hint {
        /// A guess and its clue, such as bbww=cm or bbww=-
        #[arg(value_name = "ROW")]
        rows: Vec<String>,
    },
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

#[derive(Args)]
pub struct StrategyOption {
    /// novice, tracker, knuth or master
    #[arg(long, value_name = "S", default_value = "master", value_parser = parse_strategy)]
    pub strategy: Strategy,
}

fn parse_strategy(key: &str) -> Result<Strategy, &'static str> {
    Strategy::from_key(key).ok_or("choose novice, tracker, knuth or master")
}

#[derive(Args)]
pub struct PlayOptions {
    /// Show the secret before the first guess
    #[arg(long)]
    pub cheat: bool,
    /// Play the first game against this secret
    #[arg(long, value_name = "CODE")]
    pub secret: Option<String>,
}

/// Kept as text, so that the library refuses a bad value in the same words as on the page.
#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleOptions {
    /// classic (the default), super, bulls or digits
    #[arg(long, global = true, value_name = "NAME")]
    rules: Option<String>,
    /// Pegs in a code, 2 to 8
    #[arg(long, global = true, value_name = "N")]
    pegs: Option<String>,
    /// Colors or digits to choose from, 2 to 10
    #[arg(long, global = true, value_name = "N")]
    colors: Option<String>,
    /// Guesses in a game, 1 to 20
    #[arg(long, global = true, value_name = "N")]
    guesses: Option<String>,
    /// Whether a code may hold a symbol twice
    #[arg(long, global = true, value_name = "yes|no")]
    repeats: Option<String>,
    /// Whether a clue counts the pegs or marks each place
    #[arg(long, global = true, value_name = "counts|places")]
    clues: Option<String>,
}

impl RuleOptions {
    pub fn rules(&self) -> Result<Rules, Failure> {
        let value_of = |name: &str| match name {
            "rules" => self.rules.as_deref(),
            "pegs" => self.pegs.as_deref(),
            "colors" => self.colors.as_deref(),
            "guesses" => self.guesses.as_deref(),
            "repeats" => self.repeats.as_deref(),
            "clues" => self.clues.as_deref(),
            _ => None,
        };
        Options::read(value_of).map_err(Failure::usage)
    }
}
