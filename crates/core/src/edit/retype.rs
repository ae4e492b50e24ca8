//! Telling which case is which after the judge text has been typed in. That text has no titles.

use crate::Case;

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
