//! Telling which case is which after the judge text has been typed in. That text has no titles
//! and no notes.

use crate::{Case, Pos, Size};

/// For each of the `new` cases, the one of the `old` that it is, unchanged or edited.
pub(super) fn origins(old: &[Case], new: &[Case]) -> Vec<Option<usize>> {
    let mut origins = vec![None; new.len()];
    let mut left: Vec<usize> = (0..old.len()).collect();
    // Cases may be copies of each other, so one that has kept its place comes first.
    for (index, origin) in origins.iter_mut().enumerate() {
        let in_place = old.len() == new.len() && old[index].puzzle == new[index].puzzle;
        *origin = in_place.then_some(index);
    }
    left.retain(|&index| origins.get(index).is_none_or(Option::is_none));
    for (case, origin) in new.iter().zip(&mut origins).filter(|(_, origin)| origin.is_none()) {
        *origin =
            left.iter().position(|&it| old[it].puzzle == case.puzzle).map(|at| left.remove(at));
    }

    // What remains was edited, added or removed. Each of the fewer takes its best match.
    let mut unmatched: Vec<usize> = (0..new.len()).filter(|&it| origins[it].is_none()).collect();
    while let (Some(&was), Some(&is)) = (left.first(), unmatched.first()) {
        let (was, is) = if left.len() < unmatched.len() {
            (left.remove(0), take_likest(&mut unmatched, new, &old[was]))
        } else {
            (take_likest(&mut left, old, &new[is]), unmatched.remove(0))
        };
        origins[is] = Some(was);
    }
    origins
}

/// Gives `new` what belongs to `old`. Where rows or columns were put in or taken out, the notes
/// after the first that differs move with their cells.
pub(super) fn inherit_retyped(new: &mut Case, old: &Case) {
    new.inherit(old);
    let (was, is) = (old.puzzle.size, new.puzzle.size);
    if old.notes.is_empty() || (was.height == is.height) == (was.width == is.width) {
        return;
    }
    let shared = Size::new(was.height.min(is.height), was.width.min(is.width));
    let mut first = Pos::new(shared.height as i16, shared.width as i16);
    for pos in shared.positions().filter(|&pos| old.puzzle.tile(pos) != new.puzzle.tile(pos)) {
        first = Pos::new(first.row.min(pos.row), first.col.min(pos.col));
    }
    let moved = |index: i16, first: i16, was: usize, is: usize| match index < first {
        true => index,
        false => (index + is as i16 - was as i16).max(first),
    };
    new.follow(old, &|Pos { row, col }| {
        Pos::new(
            moved(row, first.row, was.height, is.height),
            moved(col, first.col, was.width, is.width),
        )
    });
}

/// Removes from `indices` the first of those whose case is most like `model`.
fn take_likest(indices: &mut Vec<usize>, cases: &[Case], model: &Case) -> usize {
    let differences = |case: &Case| {
        let (case, model) = (&case.puzzle, &model.puzzle);
        let alike = case.tiles.iter().zip(&model.tiles).filter(|(a, b)| a == b).count();
        case.tiles.len().max(model.tiles.len()) - alike
    };
    let likest = (0..indices.len()).min_by_key(|&at| differences(&cases[indices[at]]));
    indices.remove(likest.unwrap_or_default())
}
