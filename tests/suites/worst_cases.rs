//! The search's inputs make each usual algorithm work as hard as it can, by counts made here.

use crate::buggy::printing;
use gridlatch_check::{Options, Search, Symptom, Verdict};
use gridlatch_core::{Kind, Pos, Puzzle, Tile, answer, read};
use std::collections::VecDeque;

const SIDE: usize = 100;

/// As few inputs as the page offers.
fn options(kind: Kind) -> Options {
    Options { runs: 100, traps: false, ..Options::new(kind.into(), 1) }
}

/// The last inputs that a right program gets, with their patience.
fn last_inputs(kind: Kind, count: usize) -> Vec<(Puzzle, u32)> {
    let (mut search, mut inputs) = (Search::new(&options(kind)), Vec::new());
    while let Some(job) = search.next_job() {
        let mut cases = read(&job.text, None).unwrap().cases;
        search.report(job.number, printing(cases.iter().map(|case| answer(case).unwrap())));
        inputs.push((cases.swap_remove(0), job.patience));
    }
    inputs.split_off(inputs.len() - count)
}

fn index(pos: Pos) -> usize {
    pos.row as usize * SIDE + pos.col as usize
}

fn neighbours(at: usize) -> impl Iterator<Item = usize> {
    let (row, col) = (at / SIDE, at % SIDE);
    let steps = [
        (row > 0, at.wrapping_sub(SIDE)),
        (row + 1 < SIDE, at + SIDE),
        (col > 0, at.wrapping_sub(1)),
        (col + 1 < SIDE, at + 1),
    ];
    steps.into_iter().filter_map(|(is_on_map, next)| is_on_map.then_some(next))
}

/// Lights, flooded again until nothing changes or `most` times: the rooms lit, and the floods.
///
/// Tests are built unoptimised, so this is written with plain loops.
fn flood_again(lights: &Puzzle, most: usize) -> (usize, usize) {
    const WIDTH: usize = SIDE + 2;
    let index = |pos: Pos| (pos.row as usize + 1) * WIDTH + pos.col as usize + 1;
    let mut switches = vec![Vec::new(); WIDTH * WIDTH];
    lights.switches().iter().for_each(|it| switches[index(it.from)].push(index(it.to)));
    // The last flood to reach each room. A dark one counts as reached by all.
    let (mut reached, mut queue) = ([usize::MAX; WIDTH * WIDTH], [WIDTH + 1; WIDTH * WIDTH]);
    let (mut pressed, mut lit, mut floods) = ([false; WIDTH * WIDTH], 1, 0);
    loop {
        let (before, mut head, mut tail) = (lit, 0, 1);
        floods += 1;
        reached[WIDTH + 1] = floods;
        while head < tail {
            let at = queue[head];
            head += 1;
            if !pressed[at] {
                pressed[at] = true;
                for &room in &switches[at] {
                    if reached[room] == usize::MAX {
                        (reached[room], lit) = (0, lit + 1);
                    }
                }
            }
            let (around, mut way) = ([at - WIDTH, at + WIDTH, at - 1, at + 1], 0);
            while way < 4 {
                if reached[around[way]] < floods {
                    (reached[around[way]], queue[tail]) = (floods, around[way]);
                    tail += 1;
                }
                way += 1;
            }
        }
        if lit == before || floods == most {
            return (lit, floods);
        }
    }
}

/// The floods of a recursive search that looks right, down, left and up, counted up to 5,000.
fn depth_first_floods(lights: &Puzzle) -> usize {
    const WIDTH: usize = SIDE + 2;
    let index = |pos: Pos| (pos.row as usize + 1) * WIDTH + pos.col as usize + 1;
    let mut switches = vec![Vec::new(); WIDTH * WIDTH];
    lights.switches().iter().for_each(|it| switches[index(it.from)].push(index(it.to)));
    let steps = [1, WIDTH, 1_usize.wrapping_neg(), WIDTH.wrapping_neg()];
    let (mut reached, mut stack) = ([usize::MAX; WIDTH * WIDTH], [(0, 0); WIDTH * WIDTH]);
    let mut pressed = [false; WIDTH * WIDTH];
    let mut gains_nothing = |flood| {
        let (mut depth, mut is_idle) = (1, true);
        (stack[0], reached[WIDTH + 1]) = ((WIDTH + 1, 0), flood);
        while depth > 0 {
            let (at, way) = stack[depth - 1];
            if !pressed[at] {
                pressed[at] = true;
                for &room in &switches[at] {
                    (reached[room], is_idle) = (0, false);
                }
            }
            stack[depth - 1].1 += 1;
            if way == 4 {
                depth -= 1;
            } else if reached[at.wrapping_add(steps[way])] < flood {
                let next = at.wrapping_add(steps[way]);
                (stack[depth], reached[next], depth) = ((next, 0), flood, depth + 1);
            }
        }
        is_idle
    };
    (1..5_000).find(|&flood| gains_nothing(flood)).unwrap_or(5_000)
}

#[test]
fn lights_takes_nearly_a_flood_for_each_room_and_allows_the_time() {
    let mut inputs = last_inputs(Kind::Lights, 2);
    // A depth-first flood that looks right first is quick on one of them.
    let most = inputs.iter().map(|(lights, _)| depth_first_floods(lights)).max();
    assert!(most > Some(4_800), "{most:?}");
    assert!(inputs.iter().all(|&(_, patience)| patience > 100));

    let (lights, patience) = inputs.remove(0);
    let (lit, floods) = flood_again(&lights, usize::MAX);
    assert_eq!(lit, SIDE * SIDE);
    assert!(floods > 9_600, "{floods}");
    let again = Options { earlier: vec![lights], ..options(Kind::Lights) };
    assert_eq!(Search::new(&again).next_job().unwrap().patience, patience);
}

#[test]
fn large_lights_get_time_for_their_floods_and_a_long_wait_is_announced() {
    let mut search = Search::new(&options(Kind::Lights));
    let mut announced = 0;
    while let Some(job) = search.next_job() {
        let lights = read(&job.text, None).unwrap().cases.remove(0);
        assert_eq!(job.patience >= 3, lights.size().height > 50);
        announced += usize::from(search.progress().may_take_minutes);
        search.report(job.number, printing(answer(&lights)));
    }
    assert_eq!(announced, 2);
}

#[test]
fn a_program_that_floods_at_most_4000_times_is_caught() {
    let mut search = Search::new(&options(Kind::Lights));
    // The first failure is enough. Shrinking it would take minutes here.
    while search.verdict() == Verdict::Passed {
        let job = search.next_job().expect("it passed");
        let lights = read(&job.text, None).unwrap().cases.remove(0);
        search.report(job.number, printing([flood_again(&lights, 4_000).0]));
    }
    let Verdict::Failed(found) = search.verdict() else { panic!() };
    assert_eq!((found.symptom, found.expected.as_str()), (Symptom::WrongAnswer, "10000"));
}

/// What a search from the entrance with a plain queue finds, where a step onto a tile has `cost`.
struct Relaxed {
    costs: Vec<usize>,
    pushes: usize,
}

fn relax(map: &Puzzle, cost: impl Fn(Tile) -> Option<usize>) -> Relaxed {
    let is_open = |at: &Pos| map.tile(*at) != Some(Tile::WALL);
    let is_border = |at: &Pos| neighbours(index(*at)).count() < 4;
    let mut queue: VecDeque<_> =
        map.size().positions().filter(is_open).filter(is_border).map(|at| (index(at), 0)).collect();
    let (mut costs, mut pushes, tiles) = (vec![usize::MAX; SIDE * SIDE], 0, map.tiles());
    queue.iter().for_each(|&(at, _)| costs[at] = 0);
    while let Some((at, so_far)) = queue.pop_front() {
        for next in neighbours(at).filter(|&next| tiles[next] != Tile::WALL) {
            if let Some(total) =
                cost(tiles[next]).map(|it| so_far + it).filter(|&it| it < costs[next])
            {
                (costs[next], pushes) = (total, pushes + 1);
                queue.push_back((next, total));
            }
        }
    }
    Relaxed { costs, pushes }
}

fn farthest(relaxed: &Relaxed) -> usize {
    relaxed.costs.iter().copied().filter(|&cost| cost < usize::MAX).max().unwrap()
}

/// How many doors are met without passing any.
fn doors_in_sight(map: &Puzzle, is_door: fn(Tile) -> bool) -> usize {
    let free = relax(map, |tile| (!is_door(tile)).then_some(0)).costs;
    let is_met = |&at: &usize| is_door(map.tiles()[at]) && neighbours(at).any(|it| free[it] == 0);
    (0..SIDE * SIDE).filter(is_met).count()
}

/// Keys, flooded again for as long as a flood finds a new key.
fn floods_for_keys(map: &Puzzle) -> usize {
    let (mut held, tiles) = (Vec::new(), map.tiles());
    let floods = (1..).find(|_| {
        let (before, mut seen, mut queue) =
            (held.len(), vec![false; SIDE * SIDE], VecDeque::from([1]));
        while let Some(at) = queue.pop_front() {
            held.extend(tiles[at].as_key().filter(|key| !held.contains(key)));
            for next in neighbours(at) {
                let is_open = tiles[next] != Tile::WALL
                    && tiles[next].as_door().is_none_or(|it| held.contains(&it));
                if is_open && !std::mem::replace(&mut seen[next], true) {
                    queue.push_back(next);
                }
            }
        }
        held.len() == before
    });
    floods.unwrap()
}

// A path, or a set of doors that all touch floor, takes about two thirds of the 98×98 inner cells.

#[test]
fn keys_has_its_longest_way_most_floods_and_most_waiting_doors() {
    let inputs = last_inputs(Kind::Keys, 3);
    let most =
        |count: fn(&Puzzle) -> usize| inputs.iter().map(|(map, _)| count(map)).max().unwrap();
    let way = most(|map| farthest(&relax(map, |_| Some(1))));
    assert!(way > 6_250, "{way}");
    assert_eq!(most(floods_for_keys), 27);
    let doors = most(|map| doors_in_sight(map, |tile| tile.as_door().is_some()));
    assert!(doors > 6_250, "{doors}");
    assert!(inputs.iter().all(|&(_, patience)| patience > 10));
}

#[test]
fn jailbreak_has_its_largest_answer_longest_queue_and_most_corrections() {
    let inputs = last_inputs(Kind::Jailbreak, 3);
    let searches = Vec::from_iter(
        inputs.iter().map(|(map, _)| relax(map, |tile| Some((tile == Tile::JAIL_DOOR).into()))),
    );
    let way = searches.iter().map(farthest).max().unwrap();
    assert!(way > 6_250, "{way}");
    assert!(inputs.iter().any(|(map, _)| answer(map) > Some(6_250)));
    let doors = inputs.iter().map(|(map, _)| doors_in_sight(map, |it| it == Tile::JAIL_DOOR)).max();
    assert!(doors > Some(6_250), "{doors:?}");
    let pushes = searches.iter().map(|search| search.pushes).max().unwrap();
    assert!(pushes > 2_000_000, "{pushes}");
    assert!(inputs.iter().all(|&(_, patience)| patience > 10));
}
