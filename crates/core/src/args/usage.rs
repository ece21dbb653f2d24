//! Parsing a command line, with its help and its errors in the player's language.
//!
//! The help comes from messages, not from doc comments: `about-COMMAND` for a command, and
//! `arg-COMMAND-NAME`, or else `arg-NAME`, for an argument.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, Parser, value_parser};

use crate::text::{Language, Text};
use crate::tr;

/// Why a program ends without doing its work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The help or the version was asked for. Print this to standard output and exit with 0.
    Answered(String),
    /// The usage was wrong. Print this to standard error and exit with 2.
    Misused(String),
}

/// The language that `--lang` asks for among `words`. It is needed before they are parsed.
pub fn language(words: &[OsString]) -> Option<Language> {
    let words: Vec<&str> =
        words.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--").collect();
    words.iter().enumerate().rev().find_map(|(index, word)| {
        let code =
            if *word == "--lang" { words.get(index + 1)? } else { word.strip_prefix("--lang=")? };
        Language::from_locale(code)
    })
}

/// Parses `words`, the first of which names the program. `--lang` is accepted everywhere.
pub fn parse<T: Parser>(words: &[OsString], text: Text) -> Result<T, Stop> {
    let mut command = command::<T>(text);
    let parsed =
        command.try_get_matches_from_mut(words).and_then(|matches| T::from_arg_matches(&matches));
    parsed.map_err(|error| match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            // clap has no way to reword this one.
            let options = format!("[{}]", tr!(text, "usage-options").to_uppercase());
            Stop::Answered(error.to_string().replace("[OPTIONS]", &options))
        }
        _ => Stop::Misused(tr!(
            text,
            "usage-error",
            cause = cause(&error, text),
            program = command.get_name()
        )),
    })
}

/// `T`'s command with `--lang` and with its help filled in, as completions and man pages need it.
pub fn command<T: Parser>(text: Text) -> Command {
    let lang =
        Arg::new("lang").long("lang").value_name("en|es").value_parser(value_parser!(Language));
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let command = T::command()
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .max_term_width(100)
        .args(
            [lang.ignore_case(true).global(true), help.global(true), version]
                .map(|arg| arg.display_order(900)),
        );
    translate(command, text)
}

fn translate(command: Command, text: Text) -> Command {
    let name = command.get_name().to_owned();
    let describe = |arg: Arg| {
        let id = arg.get_id().as_str().replace('_', "-");
        let own = format!("arg-{name}-{id}");
        let help = Some(text.message(&own, &[])).filter(|help| *help != own);
        let help = help.unwrap_or_else(|| text.message(&format!("arg-{id}"), &[]));
        let heading = if arg.is_positional() {
            tr!(text, "usage-arguments")
        } else {
            tr!(text, "usage-options")
        };
        let takes_value = arg.get_action().takes_values();
        let placeholders = arg.get_value_names().unwrap_or_default().iter();
        let placeholders: Vec<_> = placeholders.map(|name| placeholder(name, text)).collect();
        arg.help(help)
            .value_names(placeholders)
            .long_help(None)
            .help_heading(heading)
            .hide_possible_values(takes_value)
            .hide_default_value(takes_value)
    };
    command
        .about(text.message(&format!("about-{name}"), &[]))
        .long_about(None)
        .help_template(format!(
            "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
            tr!(text, "usage-usage")
        ))
        .subcommand_help_heading(tr!(text, "usage-commands"))
        .subcommand_value_name(tr!(text, "usage-command"))
        .mut_args(describe)
        .mut_subcommands(|subcommand| translate(subcommand, text))
}

/// A value's name, such as `FILE|NAME`. Letters, and the words to type as they are, stay.
fn placeholder(name: &str, text: Text) -> String {
    let word = |word: &str| match word {
        "CODE" => tr!(text, "usage-code"),
        "FILE" => tr!(text, "usage-file"),
        "IN" => tr!(text, "usage-in"),
        "NAME" => tr!(text, "usage-name"),
        "NUMBER" => tr!(text, "usage-number"),
        "OUT" => tr!(text, "usage-out"),
        "PATH" => tr!(text, "usage-path"),
        _ => word.into(),
    };
    name.split('|').map(word).collect::<Vec<_>>().join("|")
}

fn cause(error: &clap::Error, text: Text) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (arg, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let (prior, command) =
        (context(ContextKind::PriorArg), context(ContextKind::InvalidSubcommand));
    let valid = context(ContextKind::ValidValue);
    let cause = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => tr!(text, "usage-missing-value", arg = arg),
        ErrorKind::InvalidValue => {
            tr!(text, "usage-bad-choice", arg = arg, value = value, valid = valid)
        }
        ErrorKind::ValueValidation => tr!(text, "usage-bad-value", arg = arg, value = value),
        ErrorKind::UnknownArgument => tr!(text, "usage-unknown", word = arg),
        ErrorKind::InvalidSubcommand => tr!(text, "usage-unknown", word = command),
        ErrorKind::MissingRequiredArgument => tr!(text, "usage-missing", arg = arg),
        ErrorKind::ArgumentConflict if arg == prior => tr!(text, "usage-repeated", arg = arg),
        ErrorKind::ArgumentConflict => {
            tr!(
                text,
                "usage-conflict",
                arg = if arg.is_empty() { command } else { arg },
                other = prior
            )
        }
        _ => tr!(text, "usage-unreadable"),
    };
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(context).concat();
    if suggestions.is_empty() {
        cause
    } else {
        tr!(text, "usage-suggestion", cause = cause, word = suggestions)
    }
}
