//! What a link says of a case, in what order and at what odds.
//!
//! Each function takes what is `given` and returns the same when encoding. When decoding it is
//! given nothing, and returns what it reads. The two directions cannot drift apart.
//!
//! A 10×10 map with ten letters has at most 23 sorts of tile, or 453 bits. Learning the 22 odds
//! that it uses adds at most 60, its two sets of letters 54, and all else 31. That is under the
//! 600 bits that fit in 110 characters, however the tiles lie.

use super::coder::{Coder, Decoder, Encoder, Odds};
use crate::input::{Fault, Intake};
use crate::problem::Darkness;
use crate::{
    Case, Flaw, KeySet, Letter, LinkView, Pos, Problem, Puzzle, Size, Switch, Tile, limits,
};

/// The tiles that are no wall, floor or letter, in the order in which a link asks about them. A new
/// one goes at the end.
const ITEMS: [Tile; 4] = [Tile::JAIL_DOOR, Tile::START, Tile::DOCUMENT, Tile::EXIT];

/// All that says how much follows, so that the limits are checked before memory is set aside.
#[derive(Clone, Copy)]
struct Head {
    problem: Problem,
    size: Size,
    switches: usize,
    title_length: usize,
    view: LinkView,
}

pub(super) fn write(encoder: &mut Encoder, case: &Case, view: LinkView) {
    let head = head(encoder, head_of(case, view));
    body(encoder, head, case);
}

pub(super) fn read(
    decoder: &mut Decoder,
    problem: Problem,
    intake: &mut Intake,
) -> Result<(Case, LinkView), Fault> {
    let nothing = Puzzle::cleared(problem, Size::new(1, 1)).into();
    let head = head(decoder, head_of(&nothing, LinkView::default()));
    intake.admit_map(head.size)?;
    intake.admit_switches(head.switches)?;
    if head.title_length > limits::TITLE {
        return Err(Flaw::TitleTooLong.into());
    }
    let case = body(decoder, head, &nothing);
    case.puzzle.check()?;
    Ok((case, head.view))
}

fn head_of(Case { puzzle, title, .. }: &Case, view: LinkView) -> Head {
    let (switches, title_length) = (puzzle.switches.len(), title.chars().count());
    Head { problem: puzzle.problem, size: puzzle.size, switches, title_length, view }
}

fn head(coder: &mut dyn Coder, given: Head) -> Head {
    let rules = given.problem.rules();
    let mut number = |value: usize| coder.number(value as u32) as usize;
    let height = number(given.size.height);
    let width = if rules.is_drawn { number(given.size.width) } else { height };
    let switches = if rules.has_switches { number(given.switches) } else { 0 };
    let title_length = number(given.title_length);
    let LinkView { algorithm, step, challenge, .. } = given.view;
    let algorithm = coder
        .flag(algorithm.is_some())
        .then(|| coder.below(256, algorithm.unwrap_or(0).into()) as u8);
    let step = coder.flag(step.is_some()).then(|| coder.number(step.unwrap_or(0)));
    let view = LinkView { algorithm, step, challenge: coder.flag(challenge), ..given.view };
    Head { size: Size::new(height, width), switches, title_length, view, ..given }
}

fn body(coder: &mut dyn Coder, head: Head, case: &Case) -> Case {
    let (rules, given) = (head.problem.rules(), &case.puzzle);
    let title = characters(coder, head.title_length, &case.title);
    let mut puzzle = Puzzle::cleared(head.problem, head.size);
    if rules.holds_keys {
        puzzle.held = letters(coder, given.held);
    }
    if rules.is_drawn {
        map(coder, head, &given.tiles, &mut puzzle.tiles);
    }
    if rules.alphabet.darkness == Darkness::Anywhere {
        darkness(coder, head.size, &given.tiles, &mut puzzle.tiles);
    }
    puzzle.switches = switches(coder, head, &given.switches);
    Case { title, ..puzzle.into() }
}

/// A title, or the text of a note.
pub(super) fn characters(coder: &mut dyn Coder, length: usize, given: &str) -> String {
    const HANGUL: usize = '가' as usize;
    const SYLLABLES: usize = 11_172;
    let (mut is_ascii, mut is_hangul) = (Odds::default(), Odds::default());
    let mut given = given.chars();
    let symbol = |_| {
        let point = given.next().unwrap_or('\0') as usize;
        let syllable = point.wrapping_sub(HANGUL);
        let point = if coder.ask(&mut is_ascii, point < 128) {
            coder.below(128, point)
        } else if coder.ask(&mut is_hangul, syllable < SYLLABLES) {
            HANGUL + coder.below(SYLLABLES, syllable)
        } else {
            coder.below(17, point >> 16) << 16 | coder.below(1 << 16, point & 0xffff)
        };
        char::from_u32(point as u32).unwrap_or(char::REPLACEMENT_CHARACTER)
    };
    (0..length).map(symbol).collect()
}

fn letters(coder: &mut dyn Coder, given: KeySet) -> KeySet {
    if !coder.flag(!given.is_empty()) {
        return KeySet::default();
    }
    Letter::all().filter(|&letter| coder.flag(given.contains(letter))).collect()
}

fn letter_of(tile: Tile) -> Option<Letter> {
    tile.as_key().or(tile.as_door())
}

/// The tiles, all lit. Walls and floor are guessed from the cells above and to the left.
fn map(
    coder: &mut dyn Coder,
    Head { problem, size, .. }: Head,
    given: &[Tile],
    tiles: &mut [Tile],
) {
    let alphabet = &problem.rules().alphabet;
    let used = if alphabet.has_letters {
        letters(coder, given.iter().copied().filter_map(letter_of).collect())
    } else {
        KeySet::default()
    };
    let letters: Vec<_> = used.iter().collect();
    let mut items = Vec::from(ITEMS);
    items.retain(|&item| alphabet.allows(item));
    // It needs no question: a tile that is nothing else is this.
    let last_item = items.pop().unwrap_or(Tile::FLOOR);
    let rank = |letter: Letter| (used.0 & ((1 << letter.index()) - 1)).count_ones() as usize;
    let (mut is_wall, mut is_floor) = ([Odds::default(); 16], [Odds::default(); 4]);
    let mut is_item = [Odds::default(); ITEMS.len()];
    let [mut is_letter, mut is_door] = [Odds::default(); 2];

    for row in 0..size.height {
        let (mut left, mut above_left) = (Tile::WALL, Tile::WALL);
        for col in 0..size.width {
            let index = row * size.width + col;
            let above = if row > 0 { tiles[index - size.width] } else { Tile::WALL };
            let on_border = row == 0 || col == 0 || row + 1 == size.height || col + 1 == size.width;
            let walls = context([
                on_border,
                above_left == Tile::WALL,
                above == Tile::WALL,
                left == Tile::WALL,
            ]);
            let floors = context([above == Tile::FLOOR, left == Tile::FLOOR]);
            let tile = given.get(index).map_or(Tile::WALL, |tile| tile.lit());

            tiles[index] = if coder.ask(&mut is_wall[walls], tile == Tile::WALL) {
                Tile::WALL
            } else if coder.ask(&mut is_floor[floors], tile == Tile::FLOOR) {
                Tile::FLOOR
            } else if let Some(index) =
                (0..items.len()).find(|&it| coder.ask(&mut is_item[it], tile == items[it]))
            {
                items[index]
            } else if !used.is_empty() && coder.ask(&mut is_letter, tile != last_item) {
                let letter = letters[coder.below(letters.len(), letter_of(tile).map_or(0, rank))];
                let is_door = coder.ask(&mut is_door, tile.as_door().is_some());
                if is_door { Tile::door(letter) } else { Tile::key(letter) }
            } else {
                last_item
            };
            (left, above_left) = (tiles[index], above);
        }
    }
}

/// The number with these binary digits.
fn context<const N: usize>(digits: [bool; N]) -> usize {
    digits.into_iter().fold(0, |number, digit| number << 1 | usize::from(digit))
}

/// Which rooms are dark, each guessed from the room before it and the cell above.
fn darkness(coder: &mut dyn Coder, size: Size, given: &[Tile], tiles: &mut [Tile]) {
    let mut is_dark = [Odds::default(); 4];
    let mut was_dark = false;
    for index in 0..tiles.len() {
        let darkened = tiles[index].dark();
        if darkened.is_dark() {
            let above = index >= size.width && tiles[index - size.width].is_dark();
            was_dark = coder
                .ask(&mut is_dark[context([above, was_dark])], given.get(index) == Some(&darkened));
            if was_dark {
                tiles[index] = darkened;
            }
        }
    }
}

/// In their order. A switch is often in the room last lit or near the last switch, and often
/// lights a room nearby.
fn switches(coder: &mut dyn Coder, head: Head, given: &[Switch]) -> Vec<Switch> {
    let mut is_chained = Odds::default();
    let (mut origins, mut targets) = (Rooms::new(head.size), Rooms::new(head.size));
    let mut last = Switch { from: Pos::default(), to: Pos::default() };
    let switch = |index| {
        let given = given.get(index).copied().unwrap_or(last);
        let is_chained = coder.ask(&mut is_chained, given.from == last.to);
        let from = if is_chained { last.to } else { origins.room(coder, last.from, given.from) };
        last = Switch { from, to: targets.room(coder, from, given.to) };
        last
    };
    (0..head.switches).map(switch).collect()
}

/// The odds of where one room lies from another.
struct Rooms {
    size: Size,
    is_near: Odds,
    /// A binary tree, with its root at 1, over the 4×4 cells around the other room.
    steps: [Odds; 16],
}

impl Rooms {
    fn new(size: Size) -> Self {
        Self { size, is_near: Odds::default(), steps: Default::default() }
    }

    fn room(&mut self, coder: &mut dyn Coder, other: Pos, given: Pos) -> Pos {
        // A forged link may walk far off the map before it is refused.
        let corner = Pos::new(other.row.wrapping_sub(1), other.col.wrapping_sub(1));
        let (down, right) =
            (given.row.wrapping_sub(corner.row), given.col.wrapping_sub(corner.col));
        if coder.ask(&mut self.is_near, (0..4).contains(&down) && (0..4).contains(&right)) {
            let step = down << 2 | right;
            let descend = |node: usize, bit: u8| {
                2 * node + usize::from(coder.ask(&mut self.steps[node], step >> bit & 1 == 1))
            };
            let step = (0..4).rev().fold(1, descend) as i16 - 16;
            Pos::new(corner.row.wrapping_add(step >> 2), corner.col.wrapping_add(step & 3))
        } else {
            let row = coder.below(self.size.height, given.row as usize);
            Pos::new(row as i16, coder.below(self.size.width, given.col as usize) as i16)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Kind;
    use crate::formats::link::seal;
    use crate::link::decode;

    fn refusal_of(forge: impl FnOnce(&mut Head)) -> Fault {
        let mut given = head_of(
            &Puzzle::blank(Kind::Mixed, Size::new(2, 2)).unwrap().into(),
            LinkView::default(),
        );
        forge(&mut given);
        let mut encoder = Encoder::new();
        encoder.below(4, given.problem.rules().number.into());
        head(&mut encoder, given);
        decode(&seal(1, &encoder.finish())).unwrap_err().fault()
    }

    #[test]
    fn a_head_past_a_limit_is_refused() {
        for over in [1, 4_000_000_000] {
            assert_eq!(refusal_of(|head| head.size.width = limits::SIDE + over), Flaw::Side.into());
            assert_eq!(
                refusal_of(|head| head.size.height = limits::SIDE + over),
                Flaw::Side.into()
            );
            assert_eq!(
                refusal_of(|head| head.switches = limits::SWITCHES + over),
                Flaw::TooManySwitches.into()
            );
            assert_eq!(
                refusal_of(|head| head.title_length = limits::TITLE + over),
                Flaw::TitleTooLong.into()
            );
        }
        assert_eq!(refusal_of(|head| head.size.width = 0), Flaw::Side.into());
    }

    #[test]
    fn too_many_prisoners_are_refused() {
        let refusal = |size: Size, prisoners| {
            let mut puzzle = Puzzle::blank(Kind::Jailbreak, size).unwrap();
            puzzle.tiles[..prisoners].fill(Tile::PRISONER);
            decode(&crate::link::encode(&puzzle, &Default::default())).unwrap_err().fault()
        };
        assert_eq!(refusal(Size::new(3, 3), 9), Flaw::TooManyPrisoners.into());
        assert_eq!(refusal(Size::new(73, 137), 3), Flaw::CrowdedMapTooLarge.into());
    }
}
