//! Each solver against a brute force, with its proof checked.

use crate::brute_force::Plain;
use crate::proof_checker::check_proof;
use crate::strategies::{any_puzzle, jailbreak, puzzle, seeded};
use gridlatch_core::{KeySet, Kind, Pos, Puzzle, Size, Solution, Tile, answer, solve};
use proptest::prelude::*;

fn agrees_with_brute_force(puzzle: &Puzzle) {
    let expected = Plain::new(puzzle).answer();
    assert_eq!(check_proof(puzzle), expected);
    assert_eq!(answer(puzzle), expected);
}

/// The same map with doors all along its border, so that nobody just walks out.
fn locked_up(puzzle: &Puzzle) -> Puzzle {
    let inner = puzzle.size();
    let size = Size::new(inner.height + 2, inner.width + 2);
    let tile = |pos: Pos| {
        let border = if (pos.row + pos.col) % 3 == 0 { Tile::JAIL_DOOR } else { Tile::WALL };
        puzzle.tile(Pos::new(pos.row - 1, pos.col - 1)).unwrap_or(border)
    };
    let tiles = size.positions().map(tile).collect();
    Puzzle::new(Kind::Jailbreak, size, tiles, KeySet::default(), Vec::new()).unwrap()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn keys(puzzle in puzzle(Kind::Keys, 8)) {
        agrees_with_brute_force(&puzzle);
    }

    #[test]
    fn lights(puzzle in puzzle(Kind::Lights, 6)) {
        agrees_with_brute_force(&puzzle);
    }

    #[test]
    fn mixed(puzzle in puzzle(Kind::Mixed, 7)) {
        agrees_with_brute_force(&puzzle);
    }

    #[test]
    fn jailbreak_with_up_to_two_prisoners(puzzle in jailbreak(5, 0..=2)) {
        agrees_with_brute_force(&puzzle);
        agrees_with_brute_force(&locked_up(&puzzle));
    }

    #[test]
    fn jailbreak_with_up_to_eight_prisoners(puzzle in jailbreak(5, 3..=8)) {
        agrees_with_brute_force(&puzzle);
        agrees_with_brute_force(&locked_up(&puzzle));
    }

    #[test]
    fn proofs_of_larger_maps_hold(puzzle in any_puzzle(14)) {
        prop_assert_eq!(check_proof(&puzzle), answer(&puzzle));
    }
}

#[test]
fn floor_that_nobody_can_reach_changes_nothing() {
    let rows = ["******", "#$.$**", "******", "*.#.**", "******"];
    assert_eq!(answer(&Puzzle::from_rows(Kind::Jailbreak, &rows).unwrap()), Some(1));
}

#[test]
fn sealed_doors_change_nothing_with_many_prisoners() {
    let rows = ["*******", "#$$$$$*", "*******", "*#####*", "*******"];
    assert_eq!(check_proof(&Puzzle::from_rows(Kind::Jailbreak, &rows).unwrap()), Some(1));
}

#[test]
fn a_walled_in_prisoner_is_named() {
    let puzzle = Puzzle::from_rows(Kind::Jailbreak, &["*****", "#$*$*", "*****"]).unwrap();
    let Solution::Escape(escape) = solve(&puzzle) else { panic!("not an escape") };
    assert_eq!((escape.answer(), escape.trapped()), (None, &[Pos::new(1, 3)][..]));
}

#[test]
fn an_area_is_credited_only_to_a_door_that_it_lies_behind() {
    let rows = ["*a*****", "*.A.***", "*.*.B$*", "*...***", "**b****", "*******"];
    let puzzle = Puzzle::from_rows(Kind::Keys, &rows).unwrap();
    let zones = puzzle.solved().overlay(&puzzle).zones;
    let zone = |row, col| zones[Pos::new(row, col)].map(char::from);
    assert_eq!((zone(1, 3), zone(2, 5)), (None, Some('b')));
}
