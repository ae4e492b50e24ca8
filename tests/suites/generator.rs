//! Generated maps are legal, repeatable and worth solving.

use crate::strategies::seeded;
use gridlatch_check::{Recipe, Style};
use gridlatch_core::{Flaw, Kind, Puzzle, Size, Tile, answer, remarks, write};
use proptest::prelude::*;
use proptest::sample::select;

fn map(kind: Kind, side: usize, style: Style, density: usize, seed: u64) -> Puzzle {
    Recipe { problem: kind.into(), size: Size::new(side, side), style, density, seed }
        .generate()
        .unwrap()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_recipe_gives_a_map_that_the_judge_accepts(
        kind in select(&Kind::ALL[..]),
        style in select(&Style::ALL[..]),
        (height, width) in (1..=16_usize, 1..=16_usize),
        density in 0..=100_usize,
        seed: u64,
    ) {
        let size = Size::new(height, if kind == Kind::Lights { height } else { width });
        let puzzle = Recipe { problem: kind.into(), size, style, density, seed }.generate().unwrap();
        prop_assert_eq!((puzzle.kind(), puzzle.size()), (kind, size));
        if size.height.min(size.width) > 1 {
            prop_assert_eq!(remarks(&[puzzle]), []);
        }
    }
}

#[test]
fn the_fullest_maps_are_within_the_judges_limits() {
    for kind in Kind::ALL {
        for style in Style::ALL {
            assert_eq!(remarks(&[map(kind, 100, style, 100, 1)]), [], "{kind:?} {style:?}");
        }
    }
}

#[test]
fn planned_maps_have_something_to_solve() {
    for kind in Kind::ALL {
        for style in [Style::Rooms, Style::Maze, Style::Chain, Style::Caves] {
            let least = if kind == Kind::Lights { 20 } else { 2 };
            let is_rich = |&seed: &u64| answer(&map(kind, 13, style, 50, seed)) >= Some(least);
            assert!((0..50).filter(is_rich).count() >= 45, "{kind:?} {style:?}");
        }
    }
}

#[test]
fn density_adds_doors_and_switches() {
    let is_door = |tile: &&Tile| tile.as_door().is_some() || **tile == Tile::JAIL_DOOR;
    for kind in Kind::ALL {
        for style in Style::ALL {
            let [sparse, dense] = [0, 100].map(|density| {
                let puzzle = map(kind, 40, style, density, 1);
                puzzle.switches().len() + puzzle.tiles().iter().filter(is_door).count()
            });
            assert!(sparse < dense, "{kind:?} {style:?}");
        }
    }
}

/// The browser tests hold the wasm build to the same files.
#[test]
fn the_seed_alone_decides_the_map() {
    for (kind, style, frozen) in [
        (Kind::Keys, Style::Rooms, include_str!("../cases/generated/keys-rooms.txt")),
        (Kind::Jailbreak, Style::Maze, include_str!("../cases/generated/jailbreak-maze.txt")),
        (Kind::Mixed, Style::Caves, include_str!("../cases/generated/mixed-caves.txt")),
        (Kind::Lights, Style::Noise, include_str!("../cases/generated/lights-noise.txt")),
    ] {
        assert_eq!(write(&[map(kind, 9, style, 70, 42)]), frozen);
        assert_ne!(write(&[map(kind, 9, style, 70, 43)]), frozen);
    }
}

#[test]
fn impossible_sizes_are_refused() {
    let refusal = |kind: Kind, size| {
        Recipe { problem: kind.into(), size, style: Style::Rooms, density: 50, seed: 1 }
            .generate()
            .unwrap_err()
    };
    assert_eq!(refusal(Kind::Lights, Size::new(3, 4)), Flaw::LightsShape);
    assert_eq!(refusal(Kind::Keys, Size::new(0, 4)), Flaw::Side);
    assert_eq!(refusal(Kind::Keys, Size::new(4, usize::MAX)), Flaw::Side);
}
