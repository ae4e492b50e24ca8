//! Puts the parser's help and errors into Korean. The English ones are its own, made of the comments
//! on the options.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, Error};
use gridlatch_words::command_line::Expected;
use gridlatch_words::command_line::korean::{self as words, Mistake};
use std::error::Error as _;

pub fn with_help(mut command: Command) -> Command {
    // This adds `help`, `--help` and `--version`, and hands `--lang` down.
    command.build();
    translated(command)
}

fn translated(mut command: Command) -> Command {
    let name = command.get_name().to_owned();
    let usage = command.render_usage().to_string();
    let lines = usage.trim_start_matches("Usage:").lines().map(str::trim);
    // The heading is one column wider than the English one.
    let usage = Vec::from_iter(lines).join("\n        ").replace("[OPTIONS]", words::ANY_OPTIONS);
    let template = template(&command);
    command
        .about(words::about(&name).unwrap_or_default())
        .override_usage(usage)
        .help_template(template)
        .mut_args(|argument| translated_argument(&name, argument))
        .mut_subcommands(translated)
}

fn template(command: &Command) -> String {
    let style = command.get_styles().get_header();
    let heading = |title| format!("\n\n{style}{title}:{style:#}");
    let mut template = format!("{{about}}{} {{usage}}", heading(words::USAGE));
    for (title, list, is_there) in [
        (words::COMMANDS, "{subcommands}", command.has_subcommands()),
        (words::ARGUMENTS, "{positionals}", command.get_positionals().next().is_some()),
        (words::OPTIONS, "{options}", command.get_arguments().any(|it| !it.is_positional())),
    ] {
        if is_there {
            template += &format!("{}\n{list}", heading(title));
        }
    }
    template
}

fn translated_argument(command: &str, argument: Arg) -> Arg {
    let mut help = words::help(command, argument.get_id().as_str()).unwrap_or_default().to_owned();
    if !argument.get_action().takes_values() {
        return argument.help(help);
    }
    if let [default] = argument.get_default_values() {
        help += &format!(" [{}: {}]", words::DEFAULT, default.display());
    }
    let possible = argument.get_possible_values();
    if !possible.is_empty() {
        let names = Vec::from_iter(possible.iter().map(|value| value.get_name()));
        help += &format!(" [{}: {}]", words::POSSIBLE_VALUES, names.join(", "));
    }
    argument.help(help).hide_default_value(true).hide_possible_values(true)
}

/// `None` for help and the version, which the parser passes as errors too.
pub fn mistake(error: &Error) -> Option<String> {
    let told = |part| error.get(part).map(ToString::to_string).filter(|text| !text.is_empty());
    let (argument, value) = (told(ContextKind::InvalidArg), told(ContextKind::InvalidValue));
    let mistake = match error.kind() {
        ErrorKind::InvalidSubcommand => Mistake::UnknownCommand {
            word: told(ContextKind::InvalidSubcommand)?,
            similar: told(ContextKind::SuggestedSubcommand),
        },
        ErrorKind::UnknownArgument => {
            Mistake::UnknownArgument { word: argument?, similar: told(ContextKind::SuggestedArg) }
        }
        ErrorKind::MissingSubcommand => Mistake::NoCommand,
        ErrorKind::MissingRequiredArgument => Mistake::Missing(argument?),
        ErrorKind::ArgumentConflict => Mistake::Conflict(argument?, told(ContextKind::PriorArg)?),
        ErrorKind::InvalidValue if value.is_none() => Mistake::NoValue(argument?),
        ErrorKind::InvalidValue => Mistake::NotAmong {
            argument: argument?,
            value: value?,
            possible: told(ContextKind::ValidValue)?,
        },
        ErrorKind::ValueValidation => Mistake::BadValue {
            argument: argument?,
            value: value.unwrap_or_default(),
            // The parser's own checks are all of whole numbers.
            expected: error.source()?.downcast_ref().copied().unwrap_or(Expected::WholeNumber),
        },
        _ => return None,
    };
    Some(mistake.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::CommandFactory;

    fn assert_translated(command: &Command) {
        let name = command.get_name();
        assert!(words::about(name).is_some(), "{name} has no Korean help");
        for argument in command.get_arguments() {
            let id = argument.get_id().as_str();
            let korean =
                words::help(name, id).unwrap_or_else(|| panic!("{name} {id} has no Korean help"));
            let english = argument.get_help().unwrap().to_string();
            assert_eq!(korean.contains("기본값"), english.contains("[default"), "{name} {id}");
        }
        command.get_subcommands().for_each(assert_translated);
    }

    #[test]
    fn every_command_and_option_has_korean_help() {
        let mut command = crate::Arguments::command();
        command.build();
        assert_translated(&command);
    }
}
