//! Asking a cell: routes that can be walked, and chains of reasons that hold.

use crate::algorithms::{lights, map};
use crate::strategies::{released_puzzle, seeded};
use gridlatch_core::ask::{Need, Reason, ask};
use gridlatch_core::overlay::Pin;
use gridlatch_core::{Kind, Pos, Puzzle, Solution, Tile, solve};
use gridlatch_words::{Language, Say, Voice};
use proptest::prelude::*;
use std::collections::HashSet;

/// The explanation of a cell, counted from 1, in English.
fn told(puzzle: &Puzzle, row: i16, col: i16) -> Vec<String> {
    let reasons = ask(puzzle, Pos::new(row - 1, col - 1)).unwrap().reasons;
    reasons.iter().map(|(reason, _)| reason.say(Voice::default())).collect()
}

#[test]
fn a_chain_of_doors_is_followed_to_the_missing_key() {
    let puzzle = map(Kind::Keys, "*B*C*/*$*b*/*****");
    let expected = [
        "(2,2) is behind door B at (1,2).",
        "The only key b is at (2,4).",
        "(2,4) is behind door C at (1,4).",
        "There is no key c.",
    ];
    assert_eq!(told(&puzzle, 2, 2), expected);
    let pins = [
        (1, 1, Pin::Asked),
        (0, 1, Pin::Reason(1)),
        (1, 3, Pin::Reason(2)),
        (0, 3, Pin::Reason(3)),
    ];
    let shown = ask(&puzzle, Pos::new(1, 1)).unwrap().overlay.pins;
    assert_eq!(shown, pins.map(|(row, col, pin)| (Pos::new(row, col), pin)));
}

#[test]
fn a_dark_room_is_followed_to_its_switch() {
    let puzzle = lights(3, &[[1, 1, 1, 2], [1, 2, 3, 3], [3, 3, 2, 2]]);
    let expected = [
        "(2,2) is dark.",
        "Its only switch is in (3,3), which is never reached.",
        "(3,3) is behind the dark room (3,2).",
        "No switch lights (3,2).",
    ];
    assert_eq!(told(&puzzle, 2, 2), expected);
}

#[test]
fn cycles_are_named() {
    let keys = told(&map(Kind::Keys, "*A*B*/*b*a*/*****"), 2, 2);
    assert_eq!(keys.last().unwrap(), "That is a cycle: it takes key a to get key a.");
    let dark = told(&lights(2, &[[1, 2, 2, 1], [2, 1, 1, 2]]), 1, 2);
    assert_eq!(dark[5], "That is a cycle: (1,2) must be lit before its switch can be reached.");
}

#[test]
fn a_long_chain_keeps_its_head_and_its_root() {
    let chain: Vec<_> = (2..100).map(|col| [1, col + 1, 1, col]).collect();
    let reasons = told(&lights(100, &chain), 1, 2);
    assert_eq!((reasons.len(), reasons[10].as_str()), (15, "… and so on, for 184 more …"));
    assert_eq!(reasons[14], "No switch lights (1,100).");
}

#[test]
fn the_route_to_a_key_does_not_take_the_door_that_it_opens() {
    let puzzle = map(Kind::Keys, "*A***/*a.../*****");
    assert_eq!(told(&puzzle, 2, 2), ["(2,2) is reached by the route shown: 4 moves from outside."]);
    assert_eq!(told(&puzzle, 1, 2)[1], "Door A at (1,2) opens with key a, from (2,2).");
}

#[test]
fn a_cell_of_jailbreak_has_three_distances() {
    let expected = [
        "From outside: 2 doors.",
        "From prisoner 1 at (2,2): 1 door.",
        "From prisoner 2 at (2,4): 1 door.",
        "Meeting here costs 4 − 2 = 2, as this door is opened only once. No cell is cheaper.",
    ];
    assert_eq!(told(&map(Kind::Jailbreak, "**#**/*$#$*/*****"), 2, 3), expected);
    assert_eq!(told(&map(Kind::Jailbreak, "$*$/*.*/***"), 2, 2)[0], "From outside: no way.");
}

#[test]
fn a_sum_that_counts_a_door_twice_is_not_called_the_doors_opened() {
    let puzzle = map(Kind::Jailbreak, "*****/.#$$*/*****");
    let (meeting, _) = *ask(&puzzle, Pos::new(1, 0)).unwrap().reasons.last().unwrap();
    assert_eq!(
        meeting.say(Voice::default()),
        "Meeting here costs 2. The routes share doors, so the map marks only 1. The cheapest cell costs 1."
    );
    assert_eq!(
        meeting.say(Voice::new(Language::Korean)),
        "여기서 만날 때 거리의 합은 2입니다. 경로가 겹쳐서 지도에 표시된 문은 1개입니다. 합의 최솟값은 1입니다."
    );
}

#[test]
fn of_several_keys_the_one_followed_is_not_called_the_nearest() {
    let puzzle =
        map(Kind::Keys, "*A*B******C*/*$*B******.*/***a******.*/**********a*/************");
    assert_eq!(
        told(&puzzle, 2, 2)[1],
        "None of the 2 keys a is reached; the one behind the fewest obstacles is at (4,11)."
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_reason_is_true_of_the_solution(puzzle in released_puzzle(6)) {
        let solution = solve(&puzzle);
        for cell in puzzle.size().positions() {
            let explanation = ask(&puzzle, cell).unwrap();
            for route in &explanation.overlay.routes {
                prop_assert!(route.windows(2).all(|pair| pair[0].neighbours().contains(&pair[1])));
                prop_assert!(route.iter().all(|&pos| puzzle.tile(pos) != Some(Tile::WALL)));
            }
            let root = explanation.reasons.last().unwrap().0;
            if let Reason::Meeting { sum, recounted, opened, best } = root {
                let on_routes = explanation.overlay.routes.iter().flatten();
                let doors = on_routes.filter(|&&pos| puzzle.tile(pos) == Some(Tile::JAIL_DOOR));
                let doors: HashSet<_> = doors.map(|pos| (pos.row, pos.col)).collect();
                prop_assert_eq!(opened as usize, doors.len());
                prop_assert!(sum - recounted >= opened && opened >= best);
            }
            let Solution::Flood(flood) = &solution else { continue };
            let is_unmet = |need| match need {
                Need::Light(room) => !flood.is_lit(room),
                Need::Key(letter) => {
                    let is_found = puzzle.find(Tile::key(letter)).any(|key| flood.is_reached(key));
                    !is_found && !puzzle.held().contains(letter)
                }
            };
            for &(reason, _) in &explanation.reasons {
                prop_assert!(match reason {
                    Reason::Route { to, .. } => flood.is_reached(to),
                    Reason::Opened { letter, key: None, .. } => puzzle.held().contains(letter),
                    Reason::Opened { key: Some(key), .. } => flood.is_reached(key) && key != cell,
                    Reason::Lit(switch) => flood.is_reached(switch.from),
                    Reason::Shut { at, need }
                    | Reason::Behind { at, need, .. }
                    | Reason::Supply { at, need, .. } => is_unmet(need) && !flood.is_reached(at),
                    Reason::Missing(Need::Key(key)) => puzzle.find(Tile::key(key)).count() == 0,
                    Reason::Missing(Need::Light(room)) => puzzle.switches().iter().all(|s| s.to != room),
                    Reason::Wall { at } | Reason::WalledIn { at } => !flood.is_reached(at),
                    Reason::Cycle(need) => is_unmet(need),
                    Reason::Skipped(_) => true,
                    Reason::Distance { .. } | Reason::Meeting { .. } | Reason::Shortest { .. } | Reason::Reachable { .. } => false,
                }, "{:?} of {:?}", reason, cell);
            }
            let is_root = matches!(
                root,
                Reason::Wall { .. } | Reason::WalledIn { .. } | Reason::Missing(_) | Reason::Cycle(_)
            );
            prop_assert_eq!(is_root, !flood.is_reached(cell));
        }
    }
}
