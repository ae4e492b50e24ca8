//! Generated maps are legal, repeatable and worth solving.

use crate::strategies::seeded;
use gridlatch_check::{Recipe, Style};
use gridlatch_core::input::asides;
use gridlatch_core::{Flaw, Problem, Puzzle, Size, Tile, answer, write};
use proptest::prelude::*;
use proptest::sample::select;

fn map(problem: Problem, side: usize, style: Style, density: usize, seed: u64) -> Puzzle {
    Recipe { problem, size: Size::new(side, side), style, density, seed }.generate().unwrap()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_recipe_gives_a_map_that_the_judge_accepts(
        problem in select(Problem::ALL),
        style in select(&Style::ALL[..]),
        (height, width) in (1..=16_usize, 1..=16_usize),
        density in 0..=100_usize,
        seed: u64,
    ) {
        let size = Size::new(height, if problem.rules().is_drawn { width } else { height });
        let puzzle = Recipe { problem, size, style, density, seed }.generate().unwrap();
        prop_assert_eq!((puzzle.problem(), puzzle.size()), (problem, size));
        if size.height.min(size.width) > 1 {
            prop_assert_eq!(asides([&puzzle]), []);
        }
    }
}

#[test]
fn the_fullest_maps_are_within_the_judges_limits() {
    for &problem in Problem::ALL {
        for style in Style::ALL {
            let side = problem.rules().judge.as_ref().map_or(100, |judge| *judge.sides.end());
            assert_eq!(asides([&map(problem, side, style, 100, 1)]), [], "{problem:?} {style:?}");
        }
    }
}

#[test]
fn planned_maps_have_something_to_solve() {
    for &problem in Problem::ALL {
        for style in [Style::Rooms, Style::Maze, Style::Chain, Style::Caves] {
            let least = if problem == Problem::Lights { 20 } else { 2 };
            let is_rich = |&seed: &u64| answer(&map(problem, 13, style, 50, seed)) >= Some(least);
            assert!((0..50).filter(is_rich).count() >= 45, "{problem:?} {style:?}");
        }
    }
}

#[test]
fn density_adds_doors_and_switches() {
    let is_door = |tile: &&Tile| tile.as_door().is_some() || **tile == Tile::JAIL_DOOR;
    for &problem in Problem::ALL {
        for style in Style::ALL {
            let [sparse, dense] = [0, 100].map(|density| {
                let puzzle = map(problem, 40, style, density, 1);
                puzzle.switches().len() + puzzle.tiles().iter().filter(is_door).count()
            });
            assert!(sparse < dense, "{problem:?} {style:?}");
        }
    }
}

/// The browser tests hold the wasm build to the same files.
#[test]
fn the_seed_alone_decides_the_map() {
    for (problem, style, frozen) in [
        (Problem::Keys, Style::Rooms, include_str!("../cases/generated/keys-rooms.txt")),
        (Problem::Jailbreak, Style::Maze, include_str!("../cases/generated/jailbreak-maze.txt")),
        (Problem::Mixed, Style::Caves, include_str!("../cases/generated/mixed-caves.txt")),
        (Problem::Lights, Style::Noise, include_str!("../cases/generated/lights-noise.txt")),
    ] {
        assert_eq!(write(&[map(problem, 9, style, 70, 42)]), frozen);
        assert_ne!(write(&[map(problem, 9, style, 70, 43)]), frozen);
    }
}

#[test]
fn impossible_sizes_are_refused() {
    let refusal = |problem: Problem, size| {
        Recipe { problem, size, style: Style::Rooms, density: 50, seed: 1 }.generate().unwrap_err()
    };
    assert_eq!(refusal(Problem::Lights, Size::new(3, 4)), Flaw::LightsShape);
    assert_eq!(refusal(Problem::Keys, Size::new(0, 4)), Flaw::Side);
    assert_eq!(refusal(Problem::Keys, Size::new(4, usize::MAX)), Flaw::Side);
}
