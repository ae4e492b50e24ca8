//! Checks a proof, in the form that users get it, against the rules.

use crate::brute_force::{At, Plain, around};
use gridlatch_core::{Problem, Proof, Puzzle};
use serde_json::{Value, from_value};
use std::collections::BTreeSet;

fn list(value: &Value) -> Vec<At> {
    from_value(value.clone()).unwrap()
}

fn set(value: &Value) -> BTreeSet<At> {
    let set = BTreeSet::from_iter(list(value));
    assert_eq!(set.len(), list(value).len(), "a cell is listed twice");
    set
}

/// Panics unless the proof of `puzzle` holds, and returns the answer that it proves.
pub fn check_proof(puzzle: &Puzzle) -> Option<u32> {
    let proof = serde_json::to_value(Proof::of(puzzle)).unwrap();
    let plain = Plain::new(puzzle);
    let proven = match puzzle.problem() {
        Problem::Jailbreak => check_escape(&plain, &proof["escape"]),
        Problem::Maze | Problem::Vault => check_walk(&plain, &proof["walk"]),
        Problem::Keys | Problem::Lights | Problem::Mixed => {
            Some(check_flood(&plain, &proof["flood"]))
        }
    };
    assert_eq!(proof["answer"], serde_json::json!(proven));
    proven
}

/// Panics unless `order` is an order in which to enter every room that can be reached.
fn check_reached(plain: &Plain, order: &[At]) -> BTreeSet<At> {
    let mut reached = BTreeSet::new();
    for &at in order {
        assert!(plain.can_enter(at, &reached), "{at:?} is entered too early");
        assert!(reached.insert(at), "{at:?} is entered twice");
    }
    for &at in plain.cells.keys().filter(|at| !reached.contains(at)) {
        assert!(!plain.can_enter(at, &reached), "{at:?} is left out");
    }
    reached
}

fn check_flood(plain: &Plain, proof: &Value) -> u32 {
    let order = list(&proof["reached"]);
    let reached = check_reached(plain, &order);

    let lit = plain.dark.iter().copied().filter(|&at| plain.is_lit(at, &reached));
    assert_eq!(set(&proof["lit"]), lit.collect());
    let documents = reached.iter().copied().filter(|at| plain.cells[at] == '$');
    assert_eq!(set(&proof["documents"]), documents.collect());

    let doors = proof["doors"].as_array().unwrap();
    assert_eq!(doors.len(), reached.iter().filter(|at| plain.cells[at].is_uppercase()).count());
    let turn = |at: At| order.iter().position(|&entered| entered == at).unwrap();
    for door in doors {
        let at: At = from_value(door["at"].clone()).unwrap();
        let key = plain.cells[&at].to_ascii_lowercase();
        match from_value::<Option<At>>(door["key"].clone()).unwrap() {
            Some(found) => assert!(plain.cells[&found] == key && turn(found) < turn(at)),
            None => assert!(plain.held.contains(&key)),
        }
    }
    plain.score(&reached)
}

fn check_escape(plain: &Plain, proof: &Value) -> Option<u32> {
    let (prisoners, every_door) = (plain.all('$'), plain.all('#'));
    let trapped = prisoners.iter().copied().filter(|&at| !plain.escapes(at, &every_door));
    assert_eq!(set(&proof["trapped"]), trapped.collect());
    if !list(&proof["trapped"]).is_empty() {
        return None;
    }

    let routes: Vec<_> = proof["routes"].as_array().unwrap().iter().map(list).collect();
    assert_eq!(routes.iter().map(|route| route[0]).collect::<Vec<_>>(), prisoners);
    let mut passed = BTreeSet::new();
    for route in &routes {
        assert!(route.windows(2).all(|step| around(step[0]).contains(&step[1])));
        let (exit, inside) = route.split_last().unwrap();
        assert!(!plain.cells.contains_key(exit), "the route ends on the map");
        assert!(inside.iter().all(|at| plain.cells[at] != '*'));
        passed.extend(inside.iter().filter(|at| plain.cells[at] == '#'));
    }
    assert_eq!(set(&proof["doors"]), passed);

    let pairs =
        routes.iter().enumerate().flat_map(|(i, a)| routes[..i].iter().map(move |b| (a, b)));
    let joins = pairs.filter_map(|(a, b)| a.iter().copied().find(|at| b.contains(at)));
    assert_eq!(set(&proof["joins"]), joins.collect());
    Some(passed.len() as u32)
}

fn check_walk(plain: &Plain, proof: &Value) -> Option<u32> {
    let (legs, order) = (proof["legs"].as_array().unwrap(), list(&proof["reached"]));
    if !order.is_empty() {
        let reached = check_reached(plain, &order);
        let keys =
            reached.iter().map(|at| plain.cells[at]).filter(char::is_ascii_lowercase).collect();
        assert!(legs.is_empty() && !reached.iter().any(|&at| plain.is_done(&[at], &keys)));
        let beside = reached.iter().flat_map(|&at| around(at)).filter(|at| !reached.contains(at));
        let locked = beside.filter(|at| plain.cells.get(at).is_some_and(char::is_ascii_uppercase));
        assert_eq!(set(&proof["locked"]), locked.collect());
        return None;
    }

    let (mut walkers, mut keys, mut moves) = (plain.all('@'), BTreeSet::new(), 0);
    for leg in legs {
        let (walker, cells) = (leg["walker"].as_u64().unwrap() as usize - 1, list(&leg["cells"]));
        assert_eq!(cells[0], walkers[walker], "the leg begins where its walker is not");
        let held = keys.len();
        for &at in &cells[1..] {
            assert!(!plain.is_done(&walkers, &keys), "the walk goes on past its end");
            assert!(around(walkers[walker]).contains(&at), "{at:?} is no neighbour");
            keys = plain.keys_after(at, &keys).unwrap_or_else(|| panic!("{at:?} is shut"));
            (walkers[walker], moves) = (at, moves + 1);
        }
        let end = plain.cells[&walkers[walker]];
        assert!(end == '1' || end.is_lowercase() && keys.len() > held, "the leg leads to nothing");
    }
    assert!(plain.is_done(&walkers, &keys));
    Some(moves)
}
