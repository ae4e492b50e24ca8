//! Which steps an animation shows, and for how long.

use super::slide::Slide;
use crate::wrap::width;
use gridlatch_core::tape::{Author, Emphasis, Tape};

/// Each sentence takes seconds, so past this many frames only those worth telling are kept.
const NARRATED_FRAMES: usize = 24;
/// Reading takes a glance, and this long for each length of a Hangul syllable or of two letters.
const GLANCE_MS: f32 = 700.0;
const READING_MS: f32 = 55.0;
const SHORTEST_SENTENCE_MS: u32 = 1_200;
/// With nothing to read, the ordinary steps share about this much time.
const SILENT_MS: u32 = 16_000;
const SILENT_STEP_MS: (u32, u32) = (100, 400);
const LINGERING_MS: u32 = 600;
/// The result is held before the loop begins again.
const LAST_FRAME_MS: u32 = 3_000;

/// Up to `most` steps from `from` to `to`, of tapes that play side by side.
pub(super) fn frames(
    tapes: &[&Tape],
    from: usize,
    to: usize,
    most: usize,
    is_narrated: bool,
) -> Vec<usize> {
    let together = |most: usize| {
        let mut steps = Vec::new();
        for tape in tapes {
            let mut own = tape.spread(from, to, most);
            if is_narrated {
                let between = own.iter().take(own.len() - 1).skip(1);
                // Every write of a user's program is an event, and they all read alike.
                let told = match tape.cast.author {
                    Author::Program { .. } => 0,
                    Author::Algorithm(_) => {
                        between.filter(|&&step| is_worth_telling(tape, step)).count()
                    }
                };
                own =
                    tape.spread(from, to, most.min((told + 2).max(NARRATED_FRAMES / tapes.len())));
            }
            steps.extend(own);
        }
        // A tape that ends before the range has its last step there.
        let first = from.min(steps.iter().copied().max().unwrap_or(0));
        steps.retain(|&step| step >= first);
        steps.sort_unstable();
        steps.dedup();
        steps
    };
    Some(together(most))
        .filter(|it| it.len() <= most)
        .unwrap_or_else(|| together(most / tapes.len()))
}

pub(super) fn is_worth_telling(tape: &Tape, step: usize) -> bool {
    matches!(tape.emphasis(step), Emphasis::Event | Emphasis::Notable)
}

/// The milliseconds that each slide stays on show.
pub(super) fn holds(slides: &[Slide], is_narrated: bool) -> Vec<u32> {
    let silent = (SILENT_MS / slides.len() as u32).clamp(SILENT_STEP_MS.0, SILENT_STEP_MS.1);
    let hold = |(index, slide): (usize, &Slide)| {
        let lingering = match index + 1 == slides.len() {
            true => LAST_FRAME_MS,
            false => LINGERING_MS * u32::from(slide.is_event),
        };
        lingering + if is_narrated { reading_time(slide) } else { silent }
    };
    slides.iter().enumerate().map(hold).collect()
}

/// Of two sentences side by side a reader follows one.
fn reading_time(slide: &Slide) -> u32 {
    let time = GLANCE_MS + READING_MS * slide.sentences().map(width).fold(0.0, f32::max);
    (time as u32).max(SHORTEST_SENTENCE_MS)
}
