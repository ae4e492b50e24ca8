//! How a program keeps its search, as told by what it did and never by its names or sizes.
//!
//! It is worked out once, from a run on the [probe](crate::probe), and then applied to the map on
//! show. That may be a counter-example of four cells, which could never have settled it.

mod alignment;
mod candidate;
mod chain;
mod container;
mod focus;
mod follower;
mod frontier;
mod indices;
mod numbers;
mod reading;
mod shifts;
mod table;
mod turnover;

pub use alignment::{Alignment, Place};
pub use focus::{Focus, Stand};
pub use frontier::Frontier;
pub use indices::{Index, Indices};
pub use numbers::{Counting, Numbers};
pub use shifts::{Shift, ShiftKind};
pub use table::{Table, Write, lay};

use crate::course::Course;
use crate::reference::Reference;
use crate::replay::Past;

/// Jailbreak may have a table for each of its three searches.
const MOST_TABLES_OF_DISTANCES: usize = 3;
/// A table of sums has some right distances too, so a further one must have this share of them.
const FURTHER_AGREEMENT: f32 = 0.8;

/// The first of those with the greatest score. Candidates are listed with the plainest first.
pub fn greatest<T>(scored: impl IntoIterator<Item = (T, f32)>) -> Option<(T, f32)> {
    scored.into_iter().reduce(|best, next| if next.1 > best.1 { next } else { best })
}

#[derive(Clone, Default)]
pub struct Sight {
    /// Those that are compared with the reference. The first is the one to draw.
    pub tables: Vec<Table>,
    /// Each variable that could be drawn, at its best.
    pub choices: Vec<Table>,
    pub frontier: Option<Frontier>,
    /// Where the program stands, if it has no frontier to tell.
    pub focus: Option<Focus>,
    /// It never stood where no walker can, so wherever it stands it has got to.
    pub stands_are_exact: bool,
}

impl Sight {
    pub fn of(past: &Past, reference: &Reference) -> Self {
        let all = Table::all(past, reference);
        let mut sight = Self::default();
        for &meaning in reference.meanings() {
            let mut fitting = all.iter().filter(|it| it.meaning == meaning && it.is_credible);
            sight.tables.extend(fitting.next().cloned());
            for table in fitting.filter(|it| it.numbers.agreement >= FURTHER_AGREEMENT) {
                let is_new = !sight.tables.iter().any(|it| it.is_same_variable(table));
                if is_new
                    && !reference.goal().counts_moves()
                    && sight.tables.len() < MOST_TABLES_OF_DISTANCES
                {
                    sight.tables.push(table.clone());
                }
            }
        }
        for table in sight.tables.iter().chain(&all) {
            if !sight.choices.iter().any(|it| it.name == table.name) {
                sight.choices.push(table.clone());
            }
        }
        let Some(trail) = Course::follow(past, reference, &sight).trails.into_iter().next() else {
            return sight;
        };
        match Frontier::find(past, reference, &Vec::from_iter(trail.marks().copied())) {
            Ok(frontier) => sight.frontier = Some(frontier),
            Err(focus) => sight.focus = focus,
        }
        let stands = Course::follow(past, reference, &sight).stands;
        sight.stands_are_exact = !stands.is_empty()
            && stands.iter().filter_map(|it| it.at).all(|at| reference.can_stand(at));
        sight
    }
}
