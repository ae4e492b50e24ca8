//! Fresh maps smaller than the best failure so far: half random, half near misses of that failure.

use super::cuts::{Axis, Span, without_band};
use crate::dice::Dice;
use crate::input::Input;
use crate::inputs::random_map;
use crate::problem::baited;
use crate::run::Failure;
use crate::sketch::Sketch;
use gridlatch_core::{Puzzle, Size, Switch, Tile, limits};

/// Past this, fresh maps are no smaller than what a descent finds by itself.
const LONGEST_SIDE: usize = 12;
const LONGEST_LIGHTS_SIDE: usize = 5;

pub(super) fn inputs(best: &Failure, mut dice: Dice) -> impl Iterator<Item = Input> + use<> {
    let (cases, model) = (&best.input.cases, model_of(best).clone());
    let sizes = smaller_sizes(&model);
    // Many maps an input save runs, but finding the one that hangs would take several time-outs.
    let (inputs, maps) = match model.problem() {
        _ if sizes.is_empty() => (0, 0),
        problem if !problem.rules().is_drawn => (30 * model.switches().len().min(5), 1),
        problem if !problem.rules().has_cases() => (10 * model.size().cells().min(15), 1),
        _ if best.is_costly() => (40, cases.len()),
        _ => (model.size().cells().min(40), limits::JUDGE_CASES),
    };
    let walks = shorter_walks(&model, &mut dice);
    let fresh =
        (0..inputs).map(move |_| (0..maps).map(|_| fresh_map(&model, &sizes, &mut dice)).collect());
    walks.into_iter().map(|walk| vec![walk]).chain(fresh).filter_map(Input::new)
}

/// A few dozen such maps, each to be run alone.
pub(super) fn single_maps(best: &Failure, dice: &mut Dice) -> Vec<Puzzle> {
    let (model, sizes) = (model_of(best), smaller_sizes(model_of(best)));
    let mut maps = shorter_walks(model, dice);
    if !sizes.is_empty() {
        maps.extend((0..40).map(|_| fresh_map(model, &sizes, dice)));
    }
    dice.shuffle(&mut maps);
    maps
}

fn model_of(best: &Failure) -> &Puzzle {
    let cases = &best.input.cases;
    cases.iter().max_by_key(|case| case.size().cells()).unwrap_or(&cases[0])
}

fn fresh_map(model: &Puzzle, sizes: &[Size], dice: &mut Dice) -> Puzzle {
    let is_near = model.size().cells() <= LONGEST_SIDE * LONGEST_SIDE && dice.chance(50);
    let near = is_near.then(|| near_miss(model, dice)).flatten();
    near.unwrap_or_else(|| random_map(model.problem(), dice.pick(sizes), dice))
}

/// For a failure in Lights that needs a large map: others of its size, the shortest walk first.
fn shorter_walks(model: &Puzzle, dice: &mut Dice) -> Vec<Puzzle> {
    const WALKS: usize = 24;
    let (side, switches) = (model.size().width, model.switches().len());
    let walks = if side > LONGEST_LIGHTS_SIDE && switches > 3 { WALKS } else { 0 };
    let steps = |walk| (switches - 1).min(2 * side) * walk / WALKS;
    (0..walks).map(|walk| baited(side, steps(walk), dice)).collect()
}

/// Lights is measured in switches, so any small size may do better.
fn smaller_sizes(model: &Puzzle) -> Vec<Size> {
    if !model.rules().is_drawn {
        let longest = if model.switches().len() > 1 {
            model.size().width.clamp(3, LONGEST_LIGHTS_SIDE)
        } else {
            0
        };
        return (2..=longest).map(|side| Size::new(side, side)).collect();
    }
    let sides = model.rules().judge.as_ref().map_or(2, |it| *it.sides.start())..=LONGEST_SIDE;
    let sizes = sides.clone().flat_map(|h| sides.clone().map(move |w| Size::new(h, w)));
    sizes.filter(|size| size.cells() < model.size().cells()).collect()
}

/// `model` less a line or a switch, with a few things then moved about.
fn near_miss(model: &Puzzle, dice: &mut Dice) -> Option<Puzzle> {
    let mut sketch = Sketch::of(model);
    if !model.rules().is_drawn {
        dice.take(&mut sketch.switches);
        for _ in 0..dice.within(1..=2) {
            let Switch { from, to } = dice.take(&mut sketch.switches)?;
            let anywhere = dice.pos(sketch.size);
            sketch
                .switches
                .push(dice.pick(&[Switch { from, to: anywhere }, Switch { from: anywhere, to }]));
        }
    } else {
        let axis = dice.pick(&[Axis::Rows, Axis::Columns]);
        let line = Span::one(dice.below(axis.length(sketch.size)));
        sketch = Some(without_band(&sketch, axis, line, true)).filter(|it| !it.tiles.is_empty())?;
        for _ in 0..dice.within(1..=3) {
            let (a, b) = (dice.below(sketch.tiles.len()), dice.below(sketch.tiles.len()));
            match dice.below(3) {
                0 if sketch.tiles[a] != Tile::PRISONER => {
                    sketch.tiles[a] = dice.pick(model.tiles())
                }
                _ => sketch.tiles.swap(a, b),
            }
        }
    }
    Input::new(vec![sketch.finish(model.problem()).ok()?])?.cases.pop()
}
