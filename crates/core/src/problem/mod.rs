//! The problems. Each is one module with one `Table`, and is listed at the end of this file.
//!
//! All other code asks a [`Problem`] what it allows or has it do the work, and does not ask which
//! one it is.

mod alphabet;
mod approach;
mod rules;

pub use alphabet::{Alphabet, Darkness, Glyph};
pub use rules::{Goal, Judge, Rules};

use crate::ask::Reasoning;
use crate::gallery::Example;
use crate::play::Game;
use crate::trace::Algorithm;
use crate::{Answer, OverBudget, Pos, Proof, Puzzle, Solving};
use approach::{Approach, ByFlood, ByWalk};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// All that there is to one problem.
///
/// It is a trait and not a struct of function pointers so that a wasm build links only the entries
/// that it calls: a figure in a post has no game, no gallery and no tuned solver.
pub(crate) trait Table {
    type Approach: Approach;

    const RULES: Rules;
    /// What can be played back: the best way first, then other right ways, then the mistakes.
    const ALGORITHMS: &[&Algorithm];
    /// The gallery. The first is what a first visit sees, and those of mistakes come last.
    const EXAMPLES: &[Example];

    /// The answer alone, as fast as can be.
    fn answer(puzzle: &Puzzle) -> Result<Answer, OverBudget>;
}

/// This is the embed's build, which has room for the first [`LEAN_PROBLEMS`] alone.
///
/// Shared code that only the others reach is left out by an arm `if IS_LEAN => unlinked()`.
pub const IS_LEAN: bool = cfg!(feature = "lean");
const LEAN_PROBLEMS: usize = 4;

/// Stands for code that the lean build leaves out. Its callers ask [`Problem::is_linked`] first.
pub fn unlinked() -> ! {
    panic!("this build lacks the problem")
}

type ApproachOf<T> = <T as Table>::Approach;

/// Declares a [`Problem`] for each module, which forwards to its [`Table`].
macro_rules! problems {
    ($($(#[$only:meta])? $module:ident::$name:ident,)+) => {
        /// It is serialized as its name. The first is the default.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "ts", derive(tsify::Tsify))]
        #[serde(rename_all = "lowercase")]
        pub enum Problem {
            $($(#[$only])? $name),+
        }

        impl Problem {
            /// In the order in which the page lists them.
            pub const ALL: &[Self] = &[$($(#[$only])? Self::$name),+];

            /// What its puzzles may hold, and how they are written.
            #[inline]
            pub fn rules(self) -> &'static Rules {
                static RULES: &[Rules] = &[$($(#[$only])? $module::$name::RULES),+];
                &RULES[self as usize]
            }

            /// The best way first, then other right ways, then the mistakes.
            pub const fn algorithms(self) -> &'static [&'static Algorithm] {
                match self {
                    $($(#[$only])? Self::$name if const { Self::$name.is_linked() } => {
                        $module::$name::ALGORITHMS
                    })+
                    _ => &[],
                }
            }

            /// Its part of the gallery.
            pub const fn examples(self) -> &'static [Example] {
                match self { $($(#[$only])? Self::$name => $module::$name::EXAMPLES),+ }
            }

            /// The judge text of the example that a first visit sees.
            pub const fn tour(self) -> &'static str {
                match self {
                    $($(#[$only])? Self::$name => const { $module::$name::EXAMPLES[0].text }),+
                }
            }
        }

        impl Puzzle {
            #[doc(hidden)]
            /// Sets about solving it, keeping all that it takes to draw the answer.
            pub fn solving(&self) -> Solving {
                match self.problem {
                    $($(#[$only])? Problem::$name if const { Problem::$name.is_linked() } => {
                        ApproachOf::<$module::$name>::solve(self)
                    })+
                    _ => unlinked(),
                }
            }

            #[doc(hidden)]
            /// The answer alone, by the fastest solver.
            pub fn answer(&self) -> Result<Answer, OverBudget> {
                match self.problem { $($(#[$only])? Problem::$name => $module::$name::answer(self)),+ }
            }

            #[doc(hidden)]
            /// The answer with a proof that other code can check.
            pub fn prove(&self) -> Result<Proof, OverBudget> {
                match self.problem {
                    $($(#[$only])? Problem::$name => ApproachOf::<$module::$name>::prove(self)),+
                }
            }

            pub(crate) fn explain(&self, room: Pos) -> Reasoning {
                match self.problem {
                    $($(#[$only])? Problem::$name => ApproachOf::<$module::$name>::explain(self, room)),+
                }
            }

            #[doc(hidden)]
            /// A new game on it.
            pub fn game(self: Rc<Self>) -> Box<dyn Game> {
                match self.problem {
                    $($(#[$only])? Problem::$name => ApproachOf::<$module::$name>::game(self)),+
                }
            }
        }
    };
}

impl Problem {
    /// The name used in flags, attributes and drafts.
    pub fn name(self) -> &'static str {
        self.rules().name
    }

    /// The problem of that [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|problem| problem.name() == name)
    }

    /// Whether this build can solve it, play it back and word it. Any build can read it.
    pub const fn is_linked(self) -> bool {
        !IS_LEAN || (self as usize) < LEAN_PROBLEMS
    }

    /// Those that have a judge.
    pub fn judged() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|problem| problem.rules().judge.is_some())
    }

    /// An answer as a right program prints it.
    pub fn printed(self, answer: Option<impl ToString>) -> String {
        answer.map_or(self.rules().no_answer.into(), |number| number.to_string())
    }
}

impl Default for Problem {
    fn default() -> Self {
        Self::ALL[0]
    }
}

// These are outside the macro so that rustfmt finds them.
pub mod jailbreak;
pub mod keys;
pub mod lights;
pub mod maze;
pub mod mixed;
#[cfg(test)]
pub mod newcomer;
pub mod vault;

problems! {
    keys::Keys,
    lights::Lights,
    jailbreak::Jailbreak,
    mixed::Mixed,
    maze::Maze,
    vault::Vault,
    #[cfg(test)]
    newcomer::Newcomer,
}
