//! Jailbreak with any number of prisoners: a cheapest tree by the Dreyfus–Wagner recurrence.
//!
//! Let `cost[group][cell]` be the fewest doors in a tree that joins a group of prisoners to a
//! cell, that cell's own door included. Seen from the cell, such a tree either
//!
//! - *forks* there, into trees for two parts of the group, which share the cell's door; or
//! - *leads on* to a neighbour, and is that neighbour's tree plus the cell.
//!
//! So for each group, smaller ones first, take the best fork at every cell and then spread those
//! costs through the map. The answer is the cost of everybody at the outside. With k prisoners and
//! n cells the forks take 3^k · n / 2 additions, in loops that vectorize, and the spreading 2^k
//! linear searches.

use crate::Tile;
use crate::field::{Cell, Field};

/// Above any real cost on the maps that the limits allow, and safe to add to itself.
const NO_TREE: i16 = i16::MAX / 2;

/// A set of prisoners, one bit each.
type Group = usize;

/// The cells of a cheapest tree that joins the outside to `prisoners`, who must all have a way out.
pub(super) fn cheapest_tree(map: &Field<Tile>, prisoners: &[Cell]) -> Vec<Cell> {
    let door = map.map(|&tile| i16::from(tile == Tile::JAIL_DOOR));
    let everybody: Group = (1 << prisoners.len()) - 1;
    let no_trees = door.map(|_| NO_TREE);
    let mut cost = vec![no_trees.clone()];
    // For each group and cell, the neighbour that its tree leads on to.
    let mut leads_to = vec![door.map(|_| None)];

    for group in 1..=everybody {
        let mut best = no_trees.clone();
        if group.is_power_of_two() {
            best[prisoners[group.ilog2() as usize]] = 0;
        }
        for (left, right) in splits(group) {
            fork(best.values_mut(), cost[left].values(), cost[right].values(), door.values());
        }
        leads_to.push(spread(&mut best, map, &door));
        cost.push(best);
    }

    let mut tree = Vec::new();
    let mut branches = vec![(everybody, map.layout().outside())];
    while let Some((group, cell)) = branches.pop() {
        tree.push(cell);
        let is_best = |&(left, right): &(Group, Group)| {
            cost[left][cell] + cost[right][cell] - door[cell] == cost[group][cell]
        };
        if let Some(way) = leads_to[group][cell] {
            branches.push((group, map.layout().neighbours(cell)[usize::from(way)]));
        } else if let Some((left, right)) = splits(group).find(is_best) {
            branches.extend([(left, cell), (right, cell)]);
        }
    }
    tree
}

/// Each way to divide a group in two, once.
fn splits(group: Group) -> impl Iterator<Item = (Group, Group)> {
    std::iter::successors(Some(group), move |part| Some(part.wrapping_sub(1) & group))
        .skip(1)
        .map(move |part| (part, group ^ part))
        .take_while(|(left, right)| left > right)
}

/// Lowers each cost to that of two trees which meet in the cell.
///
/// A browser optimises a wasm function only between calls, so this and `spread` stay functions.
#[inline(never)]
fn fork(best: &mut [i16], left: &[i16], right: &[i16], door: &[i16]) {
    let (left, right, door) = (&left[..best.len()], &right[..best.len()], &door[..best.len()]);
    for cell in 0..best.len() {
        best[cell] = best[cell].min(left[cell] + right[cell] - door[cell]);
    }
}

/// Lowers each cost to a neighbour's plus the cell's own door, cheapest cells first, and returns
/// which neighbour that was.
#[inline(never)]
fn spread(cost: &mut Field<i16>, map: &Field<Tile>, door: &Field<i16>) -> Field<Option<u8>> {
    let layout = map.layout();
    let mut leads_to = door.map(|_| None);
    let mut by_cost: Vec<Vec<Cell>> = Vec::new();
    let file = |by_cost: &mut Vec<Vec<Cell>>, cell, cost: i16| {
        if by_cost.len() <= cost as usize {
            by_cost.resize_with(cost as usize + 1, Vec::new);
        }
        by_cost[cost as usize].push(cell);
    };
    for cell in (0..layout.cells()).filter(|&cell| cost[cell] < NO_TREE) {
        file(&mut by_cost, cell, cost[cell]);
    }
    let mut level = 0;
    while let Some(cells) = by_cost.get_mut(level as usize) {
        match cells.pop() {
            None => level += 1,
            Some(stale) if cost[stale] < level => {}
            Some(here) => {
                for (way, next) in (0..).zip(layout.neighbours(here)) {
                    if map[next] != Tile::WALL && level + door[next] < cost[next] {
                        cost[next] = level + door[next];
                        leads_to[next] = Some(way ^ 1);
                        file(&mut by_cost, next, cost[next]);
                    }
                }
            }
        }
    }
    leads_to
}
