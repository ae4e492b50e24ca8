//! Known traps. Whether a map springs one can depend on the order in which a program visits
//! neighbours, so each is tried in every rotation and mirror image.

use crate::input::{Input, Weight};
use crate::sketch::Sketch;
use gridlatch_core::{Pos, Problem, Puzzle, Size};

/// The gallery's maps that a judge accepts, in every orientation, smallest first.
pub(crate) fn traps(problem: Problem) -> Vec<Input> {
    let mut maps: Vec<Puzzle> = Vec::new();
    for example in problem.examples() {
        for map in orientations(&example.puzzle(problem)) {
            if !maps.contains(&map) {
                maps.push(map);
            }
        }
    }
    maps.sort_by_key(|map| Weight::of(std::slice::from_ref(map)));
    maps.into_iter().filter_map(|map| Input::new(vec![map])).collect()
}

fn orientations(puzzle: &Puzzle) -> Vec<Puzzle> {
    let problem = puzzle.problem();
    let mut sketches = vec![Sketch::of(puzzle)];
    let mut double = |change: fn(&Sketch) -> Sketch| {
        let changed: Vec<_> = sketches.iter().map(change).collect();
        sketches.extend(changed);
    };
    if !problem.rules().is_drawn {
        // Its start must stay in the corner, but the order of its switches is free.
        double(|map| Sketch {
            switches: map.switches.iter().rev().copied().collect(),
            ..map.clone()
        });
    } else {
        double(mirrored);
        double(|map| transposed(&mirrored(&transposed(map))));
    }
    double(transposed);
    sketches.into_iter().filter_map(|sketch| sketch.finish(problem).ok()).collect()
}

fn mirrored(map: &Sketch) -> Sketch {
    map.rearranged(map.size, |pos| Some(Pos::new(pos.row, map.size.width as i16 - 1 - pos.col)))
}

fn transposed(map: &Sketch) -> Sketch {
    let size = Size::new(map.size.width, map.size.height);
    map.rearranged(size, |pos| Some(Pos::new(pos.col, pos.row)))
}
