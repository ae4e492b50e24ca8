//! Links come back exactly, stay short, never open another puzzle, and open for ever.

use crate::formats::{FROZEN_DRAFTS, any_title};
use crate::strategies::{released_puzzle, seeded};
use gridlatch_core::formats::link::seal;
use gridlatch_core::link::{decode, encode};
use gridlatch_core::{
    Fault, KeySet, Kind, Letter, Problem, Puzzle, Size, Switch, Tile, View, limits, read,
};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

/// The links of the cases of the frozen drafts.
const FROZEN_LINKS: [&str; 4] = [
    include_str!("../cases/links/keys.txt"),
    include_str!("../cases/links/lights.txt"),
    include_str!("../cases/links/jailbreak.txt"),
    include_str!("../cases/links/mixed.txt"),
];

fn code(puzzle: &Puzzle) -> String {
    encode(puzzle, &View::default())
}

fn any_view() -> impl Strategy<Value = View> {
    let step = prop_oneof![0..3u32, any::<u32>(), Just(u32::MAX)];
    (option::of(any::<u8>()), option::of(step), any::<bool>())
        .prop_map(|(algorithm, step, challenge)| View { algorithm, step, challenge })
}

/// A puzzle of any size whose tiles and switches follow from `seed` alone, for ever.
pub fn scrambled(kind: Kind, size: Size, switches: usize, seed: u64) -> Puzzle {
    let mut state = seed;
    let mut below = |count: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % count
    };
    let symbols: &[u8] = if kind == Kind::Jailbreak { b"**#..." } else { b"***.....$$AaBbZz" };
    let mut tile = || {
        let tile = Tile::from_symbol(symbols[below(symbols.len())].into()).unwrap();
        if kind == Kind::Mixed && below(3) == 0 { tile.dark() } else { tile }
    };
    let mut tiles: Vec<_> = match kind {
        Kind::Lights => vec![kind.blank_tile(); size.cells()],
        _ => (0..size.cells()).map(|_| tile()).collect(),
    };
    tiles[0] = if kind.has_switches() { Tile::START } else { Tile::PRISONER };
    let rooms: Vec<_> =
        size.positions().filter(|&at| tiles[size.index(at)] != Tile::WALL).collect();
    let count = if kind.has_switches() { switches } else { 0 };
    let switches = (0..count)
        .map(|_| Switch { from: rooms[below(rooms.len())], to: rooms[below(rooms.len())] });
    Puzzle::new(kind, size, tiles, KeySet::default(), switches.collect()).unwrap()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_link_keeps_everything(puzzle in released_puzzle(12), title in any_title(), view in any_view()) {
        let puzzle = puzzle.with_title(&title).unwrap();
        let code = encode(&puzzle, &view);
        prop_assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        let input = read(&code, None).unwrap();
        prop_assert_eq!((&input.cases[..], input.view), (&[puzzle.clone()][..], view));
        prop_assert_eq!(decode(&code), Ok((puzzle, view)));
    }

    #[test]
    fn a_ten_by_ten_map_with_ten_letters_takes_at_most_110_characters(
        letters in subsequence(Letter::all().collect::<Vec<_>>(), 10),
        picks in vec(any::<Index>(), 100),
        plain_tiles in 0..8usize,
    ) {
        let mut tiles: Vec<_> = letters.iter().flat_map(|&l| [Tile::key(l), Tile::door(l)]).collect();
        tiles.extend([Tile::WALL, Tile::FLOOR, Tile::DOCUMENT].repeat(plain_tiles));
        let tiles = picks.iter().map(|pick| *pick.get(&tiles)).collect();
        let held = Letter::all().collect();
        let puzzle = Puzzle::new(Kind::Keys, Size::new(10, 10), tiles, held, vec![]).unwrap();
        prop_assert!(code(&puzzle).len() <= 110, "{}", code(&puzzle).len());
    }

    #[test]
    fn a_forged_payload_is_refused_or_is_a_legal_puzzle(kind in 0..4u8, rest in vec(any::<u8>(), 0..40)) {
        // A first byte of this form gives a small height, without which nearly all are refused.
        let payload = [&[kind << 6 | 4][..], &rest].concat();
        if let Ok((puzzle, view)) = decode(&seal(1, &payload)) {
            prop_assert_eq!(decode(&encode(&puzzle, &view)), Ok((puzzle, view)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn links_of_any_size_come_back(
        kind in select(Kind::ALL.to_vec()),
        sides in vec(prop_oneof![Just(1), 1..=limits::SIDE, Just(limits::SIDE)], 2),
        switches in 0..30_000usize,
        seed in any::<u64>(),
    ) {
        let size = Size::new(sides[0], sides[usize::from(kind != Kind::Lights)]);
        let puzzle = scrambled(kind, size, switches, seed);
        prop_assert!(decode(&code(&puzzle)).is_ok_and(|(opened, _)| opened == puzzle));
    }
}

#[test]
fn links_of_version_1_still_open() {
    for (links, draft) in FROZEN_LINKS.into_iter().zip(FROZEN_DRAFTS) {
        assert_eq!(read(links, None).unwrap().cases, read(draft, None).unwrap().cases);
    }
    // Large enough for the odds to be halved, with every sort of character and a view.
    let large = scrambled(Kind::Mixed, Size::new(70, 130), 40, 1).with_title("A 열쇠 🔑é").unwrap();
    let view = View { algorithm: Some(7), step: Some(123_456), challenge: true };
    assert_eq!(decode(include_str!("../cases/links/large.txt")), Ok((large, view)));
}

#[test]
fn what_surrounds_a_code_is_ignored() {
    let (puzzle, _) = decode(FROZEN_LINKS[0]).unwrap();
    let forms = [
        "CODE",
        " #CODE\n",
        "#CODE.",
        "CODE를 보세요",
        "https://example.org/a/index.html?b=1#CODE%EB%A5%BC",
        "(https://example.org/#CODE)",
        "example.org/%23CODE",
        "[figure #1](https://example.org/#CODE)",
        "<iframe src=\"https://example.org/embed.html#CODE&loop\" style=\"color:#fff\"></iframe>",
        "이거 풀어 봐\nhttps://example.org/#CODE\n어렵지?",
        "```\n#CODE\n```",
    ];
    for form in forms {
        let text = form.replace("CODE", &code(&puzzle));
        assert_eq!(decode(&text).unwrap().0, puzzle, "{form}");
        assert_eq!(read(&text, None).unwrap().cases, std::slice::from_ref(&puzzle), "{form}");
    }
}

#[test]
fn the_html_of_a_live_figure_opens_with_its_view() {
    let (puzzle, _) = decode(FROZEN_LINKS[0]).unwrap();
    let view = View { challenge: true, ..View::default() };
    let page = |content: &str| {
        format!(
            "\u{feff}<!doctype html>\r\n<title>#1 ?</title>\n<gridlatch-puzzle lang=\"ko\" \
             site=\"https://example.org/\">{content}</gridlatch-puzzle>\n<script>a?b:c</script>"
        )
    };
    let code = encode(&puzzle, &view);
    for content in ["CODE", "\n  CODE\n", "<a href=\"https://example.org/#CODE\">Open</a>"] {
        let input = read(&page(&content.replace("CODE", &code)), None).unwrap();
        assert_eq!((input.cases, input.view), (vec![puzzle.clone()], view), "{content}");
    }
    let cut = &code[..code.len() - 1];
    assert_eq!(read(&page(cut), None).unwrap_err(), decode(cut).unwrap_err());
}

#[test]
fn a_cut_or_altered_link_says_so() {
    for code in FROZEN_LINKS.iter().flat_map(|links| links.lines()).map(|link| &link[1..]) {
        let mut damaged = vec![format!("{code}0")];
        for at in 0..code.len() {
            let (before, after) = (&code[..at], &code[at + 1..]);
            damaged.extend([code[..=at].into(), format!("{before}{after}")]);
            damaged.extend("0129AZaz".chars().map(|digit| format!("{before}{digit}{after}")));
        }
        for damaged in damaged.iter().filter(|&damaged| damaged != code) {
            for link in [format!("#{damaged}"), format!("https://example.org/#{damaged}")] {
                assert_eq!(read(&link, None).unwrap_err().fault(), Fault::DamagedLink, "{link}");
            }
            assert_eq!(decode(damaged).unwrap_err().fault(), Fault::DamagedLink);
        }
    }
    for link in ["#", "https://example.org/#", "https://example.org/"] {
        assert_eq!(read(link, None).unwrap_err().fault(), Fault::NoCode);
        assert_eq!(decode(link).unwrap_err().fault(), Fault::NoCode);
    }
}

#[test]
fn a_newer_link_says_so() {
    let newer = include_str!("../cases/links/version-3.txt");
    assert_eq!(decode(newer).unwrap_err().fault(), Fault::NewerLink);
    assert_eq!(read(newer, None).unwrap_err().fault(), Fault::NewerLink);
}

#[test]
fn one_bad_link_among_several_is_refused_by_its_line() {
    let error = read(&format!("{}#1abc\n", FROZEN_LINKS[0]), None).unwrap_err();
    assert_eq!((error.line(), error.fault()), (Some(3), Fault::DamagedLink));
    let error = read(&FROZEN_LINKS.concat(), None).unwrap_err();
    let fault = Fault::OtherKind { wanted: Problem::Keys, found: Problem::Lights };
    assert_eq!((error.line(), error.fault()), (Some(3), fault));
}
