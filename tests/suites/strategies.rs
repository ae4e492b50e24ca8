//! Random legal puzzles for property tests.

use gridlatch_core::{KeySet, Kind, Letter, Pos, Problem, Puzzle, Size, Switch, Tile};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(9328);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A puzzle of any problem with sides of up to `side`.
pub fn any_puzzle(side: usize) -> impl Strategy<Value = Puzzle> {
    select(Problem::ALL).prop_flat_map(move |problem| puzzle(problem, side))
}

/// The same for a test that calls the released API, which knows no later problem.
pub fn released_puzzle(side: usize) -> impl Strategy<Value = Puzzle> {
    select(Kind::ALL.to_vec()).prop_flat_map(move |kind| puzzle(kind, side))
}

pub fn puzzle(problem: impl Into<Problem>, side: usize) -> BoxedStrategy<Puzzle> {
    match problem.into() {
        Problem::Keys => keys(side).boxed(),
        Problem::Lights => lights(side).boxed(),
        Problem::Jailbreak => jailbreak(side, 0..=8).boxed(),
        Problem::Mixed => mixed(side).boxed(),
        Problem::Maze => walks(Problem::Maze, side, "######..........1AABBCZabbc", 1..=1).boxed(),
        Problem::Vault => walks(Problem::Vault, side, "#####............ABBCZabbc", 1..=4).boxed(),
    }
}

/// A map whose tiles are drawn from `symbols`, where a repeated symbol is likelier.
fn map(side: usize, symbols: &'static str) -> impl Strategy<Value = (Size, Vec<Tile>)> {
    map_of(side, symbols.chars().filter_map(Tile::from_symbol).collect())
}

fn map_of(side: usize, tiles: Vec<Tile>) -> impl Strategy<Value = (Size, Vec<Tile>)> {
    (1..=side, 1..=side).prop_flat_map(move |(height, width)| {
        (Just(Size::new(height, width)), vec(select(tiles.clone()), height * width))
    })
}

fn keys(side: usize) -> impl Strategy<Value = Puzzle> {
    let held = vec(select(vec![0, 1, 2, 25]).prop_filter_map("a letter", Letter::new), 0..2);
    (map(side, "*********.....$$$AABBCCZabcz"), held).prop_map(|((size, tiles), held)| {
        Puzzle::new(Kind::Keys, size, tiles, KeySet::from_iter(held), Vec::new()).unwrap()
    })
}

/// Switches among `rooms`. Most hang in a room that an earlier one lights and light a room near
/// another such, or the light would hardly ever spread.
fn wire(rooms: &[Pos], first: Pos, picks: &[(Index, Index, usize)]) -> Vec<Switch> {
    let mut lit = vec![first];
    let mut switches = Vec::new();
    for &(from, to, way) in picks {
        let near = to.get(&lit).neighbours().get(way).copied().filter(|pos| rooms.contains(pos));
        let from = if way == 5 { *from.get(rooms) } else { *from.get(&lit) };
        let to = near.unwrap_or(*to.get(rooms));
        lit.push(to);
        switches.push(Switch { from, to });
    }
    switches.reverse();
    switches
}

fn picks(side: usize) -> impl Strategy<Value = Vec<(Index, Index, usize)>> {
    vec((any::<Index>(), any::<Index>(), 0..6usize), 0..=side * side)
}

fn lights(side: usize) -> impl Strategy<Value = Puzzle> {
    (1..=side, picks(side)).prop_map(|(side, picks)| {
        let rooms: Vec<_> = Size::new(side, side).positions().collect();
        Puzzle::lights(side, wire(&rooms, rooms[0], &picks)).unwrap()
    })
}

pub fn jailbreak(
    side: usize,
    prisoners: std::ops::RangeInclusive<usize>,
) -> impl Strategy<Value = Puzzle> {
    (map(side, "***####..."), vec(any::<Index>(), prisoners)).prop_map(|((size, mut tiles), at)| {
        for index in at {
            *index.get_mut(&mut tiles) = Tile::PRISONER;
        }
        Puzzle::new(Kind::Jailbreak, size, tiles, KeySet::default(), Vec::new()).unwrap()
    })
}

fn mixed(side: usize) -> impl Strategy<Value = Puzzle> {
    let parts = (keys(side), vec(any::<bool>(), side * side), any::<Option<Index>>(), picks(side));
    parts.prop_map(|(keys, dark, start, picks)| {
        let size = keys.size();
        let darken = |(&tile, dark): (&Tile, bool)| if dark { tile.dark() } else { tile };
        let mut tiles: Vec<_> = keys.tiles().iter().zip(dark).map(darken).collect();
        let start = start.map(|index| index.index(tiles.len()));
        if let Some(index) = start {
            tiles[index] = Tile::START;
        }
        let rooms: Vec<_> =
            size.positions().filter(|&pos| tiles[size.index(pos)] != Tile::WALL).collect();
        let first = start.map(|index| size.pos(index)).or(rooms.first().copied());
        let switches = first.map_or(Vec::new(), |first| wire(&rooms, first, &picks));
        Puzzle::new(Kind::Mixed, size, tiles, keys.held(), switches).unwrap()
    })
}

/// A Maze or a Vault whose tiles are drawn from `symbols`, with about so many starts.
pub fn walks(
    problem: Problem,
    side: usize,
    symbols: &str,
    starts: std::ops::RangeInclusive<usize>,
) -> impl Strategy<Value = Puzzle> + use<> {
    let tiles = symbols.chars().map(|it| problem.rules().alphabet.tile(it).unwrap()).collect();
    (map_of(side, tiles), vec(any::<Index>(), starts)).prop_map(move |((size, mut tiles), at)| {
        for index in at {
            *index.get_mut(&mut tiles) = Tile::START;
        }
        Puzzle::from_parts(problem, size, tiles, KeySet::default(), Vec::new()).unwrap()
    })
}
