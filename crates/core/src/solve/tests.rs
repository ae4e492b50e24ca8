//! The tuned paths against the plain solver, on maps that span several blocks.

use crate::{KeySet, Kind, Letter, Pos, Puzzle, Size, Switch, Tile, answer, solve};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Each map draws its tiles from a bag of its own, so that maps range from open to nearly solid.
fn map(symbols: &'static str) -> impl Strategy<Value = (Size, Vec<Tile>)> {
    let symbols: Vec<_> = symbols.chars().filter_map(Tile::from_symbol).collect();
    let bag = vec(proptest::sample::select(symbols), 4..40);
    (1..=26usize, 1..=26usize, bag, vec(any::<u8>(), 26 * 26)).prop_map(|(h, w, bag, draws)| {
        let tiles = draws[..h * w].iter().map(|&draw| bag[usize::from(draw) % bag.len()]);
        (Size::new(h, w), tiles.collect())
    })
}

fn keys() -> impl Strategy<Value = Puzzle> {
    let items = vec((any::<usize>(), 0..Letter::COUNT), 0..30);
    let map = map("*************..........$$$$$$$$ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    (map, items, any::<[u32; 3]>()).prop_map(|((size, mut tiles), keys, [a, b, c])| {
        for (at, letter) in keys {
            tiles[at % size.cells()] = Tile::key(Letter::new(letter).unwrap());
        }
        let held = KeySet((a & b & c) % (1 << Letter::COUNT));
        Puzzle::new(Kind::Keys, size, tiles, held, Vec::new()).unwrap()
    })
}

fn jailbreak() -> impl Strategy<Value = Puzzle> {
    let count = prop_oneof![9 => Just(2), 1 => 0..=3usize];
    (map("**###.."), any::<[usize; 3]>(), count).prop_map(|((size, mut tiles), places, count)| {
        for at in &places[..count] {
            tiles[at % size.cells()] = Tile::PRISONER;
        }
        Puzzle::new(Kind::Jailbreak, size, tiles, KeySet::default(), Vec::new()).unwrap()
    })
}

fn lights() -> impl Strategy<Value = Puzzle> {
    (1..=6i16, vec([0..60i16, 0..60, 0..60, 0..60], 0..200)).prop_map(|(side, switches)| {
        let room = |row, col| Pos::new(row % side, col % side);
        let switch = |[x, y, a, b]: [i16; 4]| Switch { from: room(x, y), to: room(a, b) };
        Puzzle::lights(side as usize, switches.into_iter().map(switch).collect()).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: ProptestConfig::default().cases.max(1500),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn keys_agree(puzzle in keys()) {
        prop_assert_eq!(answer(&puzzle), solve(&puzzle).answer());
    }

    #[test]
    fn jailbreak_agrees(puzzle in jailbreak()) {
        prop_assert_eq!(answer(&puzzle), solve(&puzzle).answer());
    }

    #[test]
    fn lights_agree(puzzle in lights()) {
        prop_assert_eq!(answer(&puzzle), solve(&puzzle).answer());
    }
}

/// The limits on the searches are tight on tiny maps, so every one of them is tried.
#[test]
fn jailbreak_agrees_on_every_map_of_a_walled_yard() {
    let size = Size::new(4, 5);
    let free = [2, 6, 7, 8, 11, 12, 13, 14];
    for (first, second) in [(6, 8), (6, 13), (11, 12), (11, 7), (2, 11)] {
        for choice in 0..3usize.pow(free.len() as u32) {
            let mut tiles = vec![Tile::WALL; size.cells()];
            for (digit, &cell) in (0..).zip(&free) {
                tiles[cell] =
                    [Tile::WALL, Tile::FLOOR, Tile::JAIL_DOOR][choice / 3usize.pow(digit) % 3];
            }
            (tiles[first], tiles[second]) = (Tile::PRISONER, Tile::PRISONER);
            let puzzle =
                Puzzle::new(Kind::Jailbreak, size, tiles, KeySet::default(), Vec::new()).unwrap();
            assert_eq!(answer(&puzzle), solve(&puzzle).answer(), "{puzzle:?}");
        }
    }
}
