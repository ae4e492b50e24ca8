//! Examples drawn for this project. Their files are also test fixtures, and the traps that the
//! search for a counter-example tries first.

use crate::trace::Algorithm;
use crate::{Answer, Kind, Puzzle, read};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub lesson: Lesson,
    /// The name of its file in `tests/cases/gallery`, less `.txt`.
    pub id: &'static str,
    pub kind: Kind,
    /// One case, as clean judge text.
    pub text: &'static str,
    pub answer: Answer,
    /// The usual mistake that it shows, if any.
    pub mistake: Option<Algorithm>,
}

impl Example {
    /// What a first visit sees of `kind`.
    pub const fn tour(kind: Kind) -> Self {
        match kind {
            Kind::Keys => const { EXAMPLES[Lesson::KeysTour as usize] },
            Kind::Lights => const { EXAMPLES[Lesson::LightsTour as usize] },
            Kind::Jailbreak => const { EXAMPLES[Lesson::JailbreakTour as usize] },
            Kind::Mixed => const { EXAMPLES[Lesson::MixedTour as usize] },
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        let case = read(self.text, Some(self.kind)).ok().and_then(|mut input| input.cases.pop());
        case.expect("the tests read every example")
    }
}

macro_rules! gallery {
    ($($lesson:ident: $id:literal, $kind:ident, $answer:expr, $mistake:expr;)*) => {
        /// What an example teaches, for `gridlatch-words` to put into words.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Lesson {
            $($lesson),*
        }

        /// Kind by kind: the tour first, and the usual mistakes last.
        pub const EXAMPLES: &[Example] = &[$(Example {
            lesson: Lesson::$lesson,
            id: $id,
            kind: Kind::$kind,
            text: include_str!(concat!("../../../tests/cases/gallery/", $id, ".txt")),
            answer: $answer,
            mistake: $mistake,
        }),*];
    };
}

gallery! {
    KeysTour: "keys-tour", Keys, Some(4), None;
    Border: "keys-border", Keys, Some(2), None;
    Chain: "keys-chain", Keys, Some(1), None;
    HeldKeys: "keys-held", Keys, Some(6), None;
    KeysDeadlock: "keys-deadlock", Keys, Some(1), None;
    ForgottenDoor: "keys-forgotten-door", Keys, Some(1), Some(Algorithm::ForgottenDoor);
    MissedEntrance: "keys-missed-entrance", Keys, Some(1), Some(Algorithm::MissedEntrance);
    Recount: "keys-recount", Keys, Some(1), Some(Algorithm::Recount);

    LightsTour: "lights-tour", Lights, Some(15), None;
    OutOfReach: "lights-out-of-reach", Lights, Some(5), None;
    BackAndForth: "lights-back-and-forth", Lights, Some(8), None;
    Bridge: "lights-bridge", Lights, Some(12), None;
    Repeats: "lights-repeats", Lights, Some(3), None;
    CountVisited: "lights-count-visited", Lights, Some(2), Some(Algorithm::CountVisited);
    LateLight: "lights-late-light", Lights, Some(4), Some(Algorithm::LateLight);

    JailbreakTour: "jailbreak-tour", Jailbreak, Some(5), None;
    Apart: "jailbreak-apart", Jailbreak, Some(2), None;
    JailbreakDetour: "jailbreak-detour", Jailbreak, Some(0), None;
    Sealed: "jailbreak-sealed", Jailbreak, Some(4), None;
    Crowd: "jailbreak-crowd", Jailbreak, Some(5), None;
    WalledIn: "jailbreak-walled-in", Jailbreak, None, None;
    WrongDistance: "jailbreak-wrong-distance", Jailbreak, Some(0), Some(Algorithm::PlainQueue);
    PlainQueue: "jailbreak-plain-queue", Jailbreak, Some(0), Some(Algorithm::PlainQueue);
    SeparateEscapes: "jailbreak-separate-escapes", Jailbreak, Some(1), Some(Algorithm::SeparateEscapes);
    DoorThrice: "jailbreak-door-thrice", Jailbreak, Some(2), Some(Algorithm::DoorThrice);
    UnreachedSum: "jailbreak-unreached-sum", Jailbreak, Some(0), Some(Algorithm::UnreachedSum);

    MixedTour: "mixed-tour", Mixed, Some(3), None;
    DarkDoor: "mixed-dark-door", Mixed, Some(1), None;
    TakeTurns: "mixed-take-turns", Mixed, Some(1), None;
    FromOutside: "mixed-from-outside", Mixed, Some(2), None;
    MixedDeadlock: "mixed-deadlock", Mixed, Some(1), None;
}
