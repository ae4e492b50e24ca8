//! Going through a recording again. Nothing here knows of maps.
//!
//! A step is one statement with all that it did. A statement that calls a function gets a second
//! step for what it does once that has returned.

mod heap;
mod past;
mod preview;
mod recording;
mod repetition;

pub use heap::{Heap, Object};
pub use past::Past;
pub use preview::Shown;
pub use recording::{Change, Cut, Event, Form, Glossary, Plain, Recording, Sort, Value};
pub use repetition::Repetition;

/// Where a step is, in the source and in the recording.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Site {
    pub line: u16,
    /// How many calls are under way.
    pub depth: u16,
    pub scope: u32,
    /// Of its first event.
    pub offset: u32,
}

/// What an observer may look at.
pub struct Now<'a> {
    pub recording: &'a Recording,
    pub heap: Heap,
    pub step: u32,
    /// Of the event in hand.
    pub offset: u32,
}

/// Is told of each event but a line, around its change to the heap.
pub trait Observer {
    fn before(&mut self, _now: &Now, _event: Event) {}

    fn after(&mut self, now: &Now, event: Event);

    /// No more will happen in `now.step`.
    fn end_step(&mut self, _now: &Now) {}
}

#[derive(Clone, Copy)]
enum Phase {
    Running,
    /// A step has begun, and awaits its line.
    Entering,
    /// What happens before the next line is the doing of this caller.
    Returning(Site),
}

/// Gives the site of each step, of which there is at least one, and the heap as it is in the end.
pub fn replay(recording: &Recording, observers: &mut [&mut dyn Observer]) -> (Vec<Site>, Heap) {
    let mut now = Now { recording, heap: Heap::default(), step: 0, offset: 0 };
    let (mut sites, mut callers, mut phase) = (vec![Site::default()], Vec::new(), Phase::Entering);
    for (offset, event) in recording.events(0) {
        now.offset = offset as u32;
        let site = match phase {
            Phase::Returning(caller) => caller,
            _ => sites[now.step as usize],
        };
        let begins_step = match (event, phase) {
            (Event::Line { .. }, Phase::Entering) | (Event::Leave, _) => false,
            (Event::Line { .. } | Event::Enter { .. }, _) | (_, Phase::Returning(_)) => true,
            _ => false,
        };
        if begins_step {
            observers.iter_mut().for_each(|it| it.end_step(&now));
            sites.push(Site { offset: now.offset, ..site });
            (now.step, phase) = (now.step + 1, Phase::Running);
        }
        if !matches!(event, Event::Line { .. }) {
            observers.iter_mut().for_each(|it| it.before(&now, event));
        }
        match event {
            Event::Line { line, scope } => {
                let site = &mut sites[now.step as usize];
                *site = Site { line, scope: scope as u32, depth: callers.len() as u16, ..*site };
                phase = Phase::Running;
                continue;
            }
            Event::Enter { .. } => {
                callers.push(site);
                phase = Phase::Entering;
            }
            Event::Leave => phase = Phase::Returning(callers.pop().unwrap_or(site)),
            Event::Set { .. } => {}
            Event::Change { object, change } => now.heap.apply(object, change),
        }
        observers.iter_mut().for_each(|it| it.after(&now, event));
    }
    observers.iter_mut().for_each(|it| it.end_step(&now));
    (sites, now.heap)
}
