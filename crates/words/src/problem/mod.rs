//! The words that belong to one problem. Each has a module with one [`Wording`].

mod jailbreak;
mod keys;
mod lights;
mod maze;
mod mixed;
mod vault;

use crate::trace::pseudocode::Pseudoline;
use crate::voice::text;
use crate::{Language, Say, Text, Voice};
use gridlatch_core::Problem;
use gridlatch_core::gallery::Example;
use gridlatch_core::problem::{IS_LEAN, unlinked};
use gridlatch_core::trace::Algorithm;

/// An entry of a problem's [`Wording`]. Each use is a match of its own, so a wasm build links only
/// the entries that it says. The lean build has only the name of a problem that it lacks.
macro_rules! entry {
    ($problem:expr, $entry:ident) => {
        entry!($problem, $entry, is_in_every_build: false)
    };
    ($problem:expr, $entry:ident, is_in_every_build: $always:literal) => {
        entry!($problem, $entry, $always, [
            keys::Keys,
            lights::Lights,
            jailbreak::Jailbreak,
            mixed::Mixed,
            maze::Maze,
            vault::Vault,
        ])
    };
    ($problem:expr, $entry:ident, $always:literal, [$($module:ident::$name:ident,)+]) => {
        match $problem {
            $(Problem::$name => match const { $always || Problem::$name.is_linked() } {
                true => $module::$name::$entry,
                false => unlinked(),
            },)+
        }
    };
}

trait Wording {
    const NAME: Text;
    const RULES: Text;
    const QUESTION: Text;
    const ASK_HINT: Text;
    const PLAY: PlayWords;
    const PRINTED_MAP: Text;
    const WHY_SLOW: Text;
    /// For a problem whose algorithms cannot run on every puzzle.
    const WHY_NO_PLAYBACK: Text =
        text("This map has no playback.", "이 지도는 재생할 수 없습니다.");
    /// One for each of its algorithms.
    const LISTINGS: &[Listing];
    /// One for each of its examples.
    const LESSONS: &[Lesson];
}

/// What is said in a game.
pub struct PlayWords {
    /// What the player is to do.
    pub(crate) task: Text,
    /// The label of the score.
    pub score: Text,
    /// What the player has done: an English clause, and a Korean sentence.
    pub(crate) scored: fn(usize) -> [String; 2],
    /// The verdict where the best score is 0.
    pub(crate) nothing_to_do: Text,
}

/// An algorithm in words.
pub struct Listing {
    algorithm: &'static Algorithm,
    /// Whoever shows the title of a mistake also labels it as wrong.
    pub title: Text,
    /// How it works or, for a mistake, why it is wrong.
    pub about: Text,
    pub pseudocode: &'static [Pseudoline],
}

/// For [`Listing::about`]. No figure shows that, so the lean build leaves it out.
const fn about(english: &'static str, korean: &'static str) -> Text {
    if IS_LEAN { text("", "") } else { text(english, korean) }
}

/// An example of the gallery in words.
pub struct Lesson {
    /// Its id.
    example: &'static str,
    pub title: Text,
    pub teaches: Text,
}

/// The words of a problem. Its name is what [`Say`] gives for the problem itself.
#[derive(Clone, Copy)]
pub struct WordsOf(pub Problem);

impl WordsOf {
    /// The rules, in a few sentences.
    pub fn rules(self) -> Text {
        entry!(self.0, RULES)
    }

    /// What a puzzle asks, to stand in for its answer.
    pub fn question(self) -> Text {
        entry!(self.0, QUESTION)
    }

    /// What the user learns by asking about a cell.
    pub fn ask_hint(self) -> Text {
        entry!(self.0, ASK_HINT)
    }

    /// What is said in its game.
    pub fn play(self) -> PlayWords {
        entry!(self.0, PLAY)
    }

    /// The heading of a solved map in a terminal, which says what its marks mean.
    pub fn printed_map(self) -> Text {
        entry!(self.0, PRINTED_MAP)
    }

    /// Why a program that is right may be too slow.
    pub fn why_slow(self) -> Text {
        entry!(self.0, WHY_SLOW)
    }

    /// Why no algorithm runs on one of its puzzles.
    pub fn why_no_playback(self) -> Text {
        entry!(self.0, WHY_NO_PLAYBACK)
    }

    /// The words of one of its examples.
    pub fn lesson(self, example: &Example) -> &'static Lesson {
        let lesson = entry!(self.0, LESSONS).iter().find(|lesson| lesson.example == example.id);
        lesson.expect("the tests word every example")
    }
}

/// The words of an algorithm.
pub fn listing(algorithm: &Algorithm) -> &'static Listing {
    let linked = Problem::ALL.iter().filter(|problem| problem.is_linked());
    let mut listings = linked.flat_map(|&problem| entry!(problem, LISTINGS));
    listings.find(|it| it.algorithm == algorithm).expect("the tests word every algorithm")
}

fn name(problem: Problem) -> Text {
    entry!(problem, NAME, is_in_every_build: true)
}

impl Say for Problem {
    fn english(&self, voice: Voice) -> String {
        name(*self).english(voice)
    }

    fn korean(&self, voice: Voice) -> String {
        name(*self).korean(voice)
    }
}

/// The names of all problems in one phrase, each with its number at the judge.
pub(crate) struct EveryProblem;

impl EveryProblem {
    fn listed(voice: Voice, before_number: &str, before_last: &str) -> String {
        let (mut list, mut judge_name) = (String::new(), "BOJ ");
        for (index, problem) in Problem::ALL.iter().enumerate() {
            if index > 0 {
                list += if index + 1 < Problem::ALL.len() { ", " } else { before_last };
            }
            list += &problem.say(voice);
            if let Some(judge) = &problem.rules().judge {
                list += &format!("{before_number}({judge_name}{})", judge.number);
                judge_name = "";
            }
        }
        list
    }
}

impl Say for EveryProblem {
    fn english(&self, _: Voice) -> String {
        Self::listed(Voice::new(Language::English), " ", " and ")
    }

    fn korean(&self, _: Voice) -> String {
        Self::listed(Voice::new(Language::Korean), "", ", ")
    }
}
