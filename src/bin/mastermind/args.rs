use clap::{Args, Parser, Subcommand};
use mastermind::internal::{Options, Rules};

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
