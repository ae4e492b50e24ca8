//! A program written against the first release. It matches every released enum with no wildcard and
//! builds every released struct in full, so it stops compiling if one of them grows.
//!
//! `cases/released.txt` is what it printed when it was built with that release. Neither may change.

use gridlatch_core::{
    Direction, Invalid, KeySet, Kind, Letter, Mend, Pos, Proof, Puzzle, Remark, Size, Solution,
    Switch, Tile, View, answer, answers, draft, encoding_label, limits, link, read, remarks, solve,
    write,
};

fn kind(kind: Kind) -> &'static str {
    match kind {
        Kind::Keys => "K",
        Kind::Lights => "L",
        Kind::Jailbreak => "J",
        Kind::Mixed => "M",
    }
}

fn direction(direction: Direction) -> char {
    match direction {
        Direction::Up => '^',
        Direction::Down => 'v',
        Direction::Left => '<',
        Direction::Right => '>',
    }
}

fn invalid(invalid: Invalid) -> String {
    let detail = match invalid {
        Invalid::Tile { at: Pos { row, col }, symbol } => format!("{symbol} at {row},{col}"),
        Invalid::SecondStart { at } => format!("{at:?}"),
        Invalid::Switch(Switch { from, to }) => format!("{from:?} to {to:?}"),
        Invalid::Side
        | Invalid::TileCount
        | Invalid::HeldKeys
        | Invalid::LightsShape
        | Invalid::TooManySwitches
        | Invalid::TooManyPrisoners
        | Invalid::CrowdedMapTooLarge
        | Invalid::TitleTooLong => String::new(),
    };
    format!("{invalid} [{detail}]")
}

fn remark(remark: Remark) -> String {
    match remark {
        Remark::Cases { count, most } => format!("{count} cases of {most}"),
        Remark::Side { case, size: Size { height, width } } => format!("{case:?} {height}x{width}"),
        Remark::Switches { case, count } => format!("{case:?} {count} switches"),
        Remark::Prisoners { case, count } => format!("{case:?} {count} prisoners"),
        Remark::WalledIn { case } => format!("{case:?} walled in"),
        Remark::MaybeKeys => "maybe Keys".into(),
        Remark::OutputLength { answers, cases } => format!("{answers} answers, {cases} cases"),
    }
}

fn mend(mend: Mend) -> String {
    let of = match mend {
        Mend::Spaces
        | Mend::Invisible
        | Mend::LookAlikes
        | Mend::Ellipsis
        | Mend::Escapes
        | Mend::Markup
        | Mend::Separators
        | Mend::SpacedTiles
        | Mend::Decimals => "characters",
        Mend::BlankLines | Mend::LineBreaks | Mend::Heading | Mend::Prose => "lines",
        Mend::NoCount
        | Mend::NoSize
        | Mend::NoHeldKeys
        | Mend::LightsCount
        | Mend::SeveralInputs => "format",
    };
    format!("{mend:?} of {of}")
}

fn solution(puzzle: &Puzzle) -> String {
    let cells = |cells: &[Pos]| -> String {
        cells.iter().map(|pos| format!("({},{})", pos.row, pos.col)).collect()
    };
    match solve(puzzle) {
        Solution::Flood(flood) => {
            let (reached, lit) = (Vec::from_iter(flood.reached()), Vec::from_iter(flood.lit()));
            let corner = (flood.is_reached(Pos::default()), flood.is_lit(Pos::default()));
            format!("{} {} lit {} {corner:?}", flood.answer(), cells(&reached), cells(&lit))
        }
        Solution::Escape(escape) => {
            let routes = Vec::from_iter(escape.routes().iter().map(|route| cells(route)));
            let [doors, joins, trapped] =
                [escape.doors(), escape.joins(), escape.trapped()].map(cells);
            format!("{:?} {doors} {routes:?} joins {joins} trapped {trapped}", escape.answer())
        }
    }
}

fn tell_of_tiles(say: &mut dyn FnMut(String)) {
    let tiles = Vec::from_iter("*.$#@aZ0?".chars().filter_map(Tile::from_symbol));
    let named =
        [Tile::WALL, Tile::FLOOR, Tile::DOCUMENT, Tile::PRISONER, Tile::JAIL_DOOR, Tile::START];
    for &tile in &tiles {
        let (dark, letters) = (tile.dark(), (tile.as_key(), tile.as_door()));
        say(format!("{} {dark:?} {letters:?} {:?}", tile.symbol(), named.map(|it| it == tile)));
    }
    let all: [Kind; 4] = Kind::ALL;
    for it in all {
        let allowed = tiles.iter().flat_map(|&tile| [tile, tile.dark()]).filter(|&t| it.allows(t));
        let (name, json) = (it.name(), serde_json::to_string(&it).unwrap());
        say(format!("{} {it:?} {} {json} {:?}", kind(it), it as u8, Kind::from_name(name)));
        say(format!("{} {} {:?}", it.has_keys(), it.has_switches(), it.blank_tile()));
        say(format!("{:?}", Vec::from_iter(allowed)));
    }
    say(Direction::ALL.map(|way| direction(way.opposite())).iter().collect());
    say(format!("{:?}", Pos::new(1, 1).neighbours()));
    say(format!(
        "{} {} {:?} {}",
        limits::SIDE,
        limits::TITLE,
        limits::JUDGE_SIDE,
        link::SAFE_LENGTH
    ));
    say(format!("{} {}", draft::EXTENSION, encoding_label(b"\xff\xfe1\0")));
}

fn tell_of_refusals(say: &mut dyn FnMut(String)) {
    let (size, far) =
        (Size { height: 1, width: 2 }, Switch { from: Pos::new(0, 0), to: Pos::new(5, 0) });
    let held = KeySet::from_iter(Letter::new(2));
    let mut crowd = vec![".".repeat(101); 100];
    crowd[0].replace_range(..3, "$$$");
    let refused = [
        Puzzle::blank(Kind::Keys, Size::new(0, 1)),
        Puzzle::new(Kind::Keys, size, vec![Tile::WALL], KeySet::default(), vec![]),
        Puzzle::from_rows(Kind::Keys, &[".#"]),
        Puzzle::from_rows(Kind::Jailbreak, &["a?"]),
        Puzzle::blank(Kind::Jailbreak, size).and_then(|it| it.with_held(held)),
        Puzzle::from_rows(Kind::Mixed, &["@@"]),
        Puzzle::blank(Kind::Lights, size),
        Puzzle::lights(2, vec![far]),
        Puzzle::lights(6, vec![far; limits::SWITCHES + 1]),
        Puzzle::from_rows(Kind::Jailbreak, &["$$$$$$$$$"]),
        Puzzle::from_rows(Kind::Jailbreak, &Vec::from_iter(crowd.iter().map(String::as_str))),
        Puzzle::blank(Kind::Keys, size).and_then(|it| it.with_title(&"가".repeat(201))),
    ];
    refused.into_iter().for_each(|puzzle| say(invalid(puzzle.unwrap_err())));
}

const TEXTS: [&str; 15] = [
    "1\n3 7\n*$*****\n*A$B$*a\n*******\nb\n",
    "3 3\n1 1 1 2\n1 2 3 3\n3 3 2 2\n",
    "1\n4 7\n*******\n*$#.#$*\n***#***\n***#***\n",
    "mixed 2 5\n@..B$\na**A$\nkeys b\ndark 1 3\nswitches\n1 2 1 3\n",
    "2\n3 4\n****\n*$$*\n****\n1 3\n$#$\n",
    "1\n2 3\n*$*\n***\n",
    "1\n2 0\n",
    "2 1\n1 1 1 2\n\n2 1\n1 1 2 2\n",
    "예제 입력 1\n```\n 2 3\n\n* \\$ a\n…\n```\n예제 출력 1\n1\n2\n",
    "Sample Input\n2 1\n1, 1, 1, 2.0\nSample Output\n2",
    "*.*\n$.$\n***",
    "1\n2 2\n*?\n..\n0\n",
    "1\n1001 2\n",
    "#1abcdefghij",
    "",
];

fn tell_of_text(text: &str, wanted: Option<Kind>, say: &mut dyn FnMut(String)) {
    say(format!("{text:?} as {wanted:?}"));
    let input = match read(text, wanted) {
        Ok(input) => input,
        Err(error) => return say(format!("{error} {:?} {:?}", error.line(), error.candidates())),
    };
    input.repairs.iter().for_each(|it| say(format!("{} {} {}", mend(it.mend), it.line, it.lines)));
    input.remarks.iter().chain(&remarks(&input.cases)).for_each(|&it| say(remark(it)));
    let solved = answers(text, wanted).unwrap();
    say(format!("{} {:?} {:?}", kind(solved.kind), solved.answers, solved.expected));
    say(format!("{:?}", write(&input.cases)));

    let titled =
        Vec::from_iter(input.cases.iter().map(|it| it.clone().with_title("\"제목\"").unwrap()));
    let saved = draft::write(&titled, titled.len() - 1, input.expected.as_deref());
    say(format!("{saved:?} {}", read(&saved, None).unwrap().cases == titled));
    for puzzle in titled {
        let view: link::View = View { algorithm: Some(3), step: Some(17), challenge: true };
        let code = link::encode(&puzzle, &view);
        let (opened, seen) = link::decode(&code).unwrap();
        say(format!("{code} {} {} {seen:?}", opened == puzzle, opened.title()));
        say(format!("{} {:?} {:?}", kind(puzzle.kind()), puzzle.tiles(), puzzle.start()));
        let dollars = [Tile::DOCUMENT, Tile::PRISONER].map(|it| puzzle.find(it).count());
        say(format!("{dollars:?} {:?} {}", answer(&puzzle), solution(&puzzle)));
        say(serde_json::to_string(&Proof::of(&puzzle)).unwrap());
    }
}

fn transcript() -> String {
    let mut lines = String::new();
    let say = &mut |line: String| lines += &format!("{}\n", line.trim_end());
    tell_of_tiles(say);
    tell_of_refusals(say);
    TEXTS.iter().for_each(|text| tell_of_text(text, None, say));
    tell_of_text(TEXTS[0], Some(Kind::Lights), say);
    tell_of_text(TEXTS[10], Some(Kind::Jailbreak), say);
    lines
}

#[test]
fn it_gives_the_results_that_it_gave_with_the_release() {
    let (now, then) = (transcript(), include_str!("../cases/released.txt"));
    now.lines().zip(then.lines()).for_each(|(now, then)| assert_eq!(now, then));
    assert_eq!(now, then);
}
