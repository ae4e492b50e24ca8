//! Every limit, at it and just over, as text and as links.

use crate::links::scrambled;
use gridlatch_core::{
    Fault, Flaw, Kind, Letter, Pos, Puzzle, Size, Switch, View, answers, draft, limits, link, read,
    write,
};

fn links(cases: &[Puzzle]) -> String {
    let mut lines = Vec::<String>::new();
    for (index, case) in cases.iter().enumerate() {
        let is_repeat = index > 0 && cases[index - 1] == *case;
        lines.push(if is_repeat {
            lines[index - 1].clone()
        } else {
            link::encode(case, &View::default())
        });
    }
    lines.join("\n")
}

/// `cases` is read, and with `extra` it is refused.
#[track_caller]
fn is_the_most(cases: Vec<Puzzle>, extra: Puzzle, fault: Fault) {
    let over = [cases.clone(), vec![extra]].concat();
    for form in [write, links] {
        assert!(read(&form(&cases), None).unwrap().cases == cases);
        assert_eq!(read(&form(&over), None).unwrap_err().fault(), fault);
    }
}

fn fault(text: &str) -> Fault {
    answers(text, None).unwrap_err().fault()
}

fn jail(size: Size, prisoners: usize) -> String {
    let cells = "$".repeat(prisoners) + &"#".repeat(size.cells() - prisoners);
    let rows: Vec<_> =
        (0..size.height).map(|row| &cells[row * size.width..][..size.width]).collect();
    format!("1\n{} {}\n{}\n", size.height, size.width, rows.join("\n"))
}

#[test]
fn sides() {
    for size in [Size::new(1, limits::SIDE), Size::new(limits::SIDE, 1)] {
        let text = jail(size, 0);
        assert_eq!(read(&text, None).unwrap().cases[0].size(), size);
        assert_eq!(read(text.splitn(3, '\n').last().unwrap(), None).unwrap().cases[0].size(), size);
    }
    let bare = ["#".repeat(1001), "#\n".repeat(1001)];
    for text in ["1\n1001 1", "1\n1 1001", "1001 0", "mixed 1 1001", &bare[0], &bare[1]] {
        assert_eq!(fault(text), Flaw::Side.into());
    }
}

#[test]
fn cases() {
    for kind in Kind::ALL {
        let tiny = scrambled(kind, Size::new(1, 1), 0, 0);
        is_the_most(vec![tiny.clone(); limits::CASES], tiny, Fault::CaseCount);
    }
}

#[test]
fn cells() {
    for kind in [Kind::Keys, Kind::Lights] {
        let square = |side| Puzzle::blank(kind, Size::new(side, side)).unwrap();
        is_the_most(vec![square(limits::SIDE); 20], square(1), Fault::TooManyCells);
    }
}

#[test]
fn switches() {
    let switch = Switch { from: Pos::new(0, 0), to: Pos::new(0, 1) };
    let lights = |count| Puzzle::lights(2, vec![switch; count]).unwrap();
    is_the_most(vec![lights(limits::SWITCHES)], lights(1), Flaw::TooManySwitches.into());
    assert_eq!(fault("2 2000001"), Flaw::TooManySwitches.into());
    let mixed = format!("mixed 1 1\n@\nswitches\n{}", "1 1 1 1\n".repeat(limits::SWITCHES + 1));
    assert_eq!(fault(&mixed), Flaw::TooManySwitches.into());
}

#[test]
fn prisoners() {
    let case = |size, prisoners| read(&jail(size, prisoners), None).unwrap().cases.remove(0);
    let most = case(Size::new(100, 100), 8);
    is_the_most(vec![most; 100], case(Size::new(1, 3), 3), Fault::TooManyCrowdedMaps);
    assert_eq!(fault(&jail(Size::new(3, 3), 9)), Flaw::TooManyPrisoners.into());
    assert_eq!(fault(&jail(Size::new(73, 137), 3)), Flaw::CrowdedMapTooLarge.into());
    assert_eq!(case(Size::new(73, 137), 2).size().cells(), limits::CROWDED_CELLS + 1);
}

#[test]
fn titles() {
    let title = "가".repeat(limits::TITLE);
    let cases = [Puzzle::lights(1, vec![]).unwrap().with_title(&title).unwrap()];
    let saved = draft::write(&cases, 0, None);
    assert_eq!(read(&saved, None).unwrap().cases, cases);
    assert_eq!(read(&links(&cases), None).unwrap().cases, cases);
    assert_eq!(fault(&saved.replacen('가', "가가", 1)), Flaw::TitleTooLong.into());
}

#[test]
fn bytes() {
    let text = String::from("2 0\n") + &" ".repeat(limits::BYTES - 4);
    assert_eq!(answers(&text, None).unwrap().answers, [Some(1)]);
    assert_eq!(fault(&(text + " ")), Fault::TooLong);
}

#[test]
fn a_draft_and_mixed_may_be_twice_as_long() {
    let case = read("mixed 1 2\n@$", None).unwrap().cases;
    for text in [write(&case), draft::write(&case, 0, None)] {
        let padded = text.clone() + &" ".repeat(limits::WRITTEN_BYTES - text.len());
        assert_eq!(read(&padded, None).unwrap().cases, case);
        assert_eq!(fault(&(padded + " ")), Fault::TooLongWritten);
    }
}

/// Each part at its costliest and at its limit, though no document can have them all at once.
#[test]
fn whatever_is_within_the_limits_is_written_short_enough_to_read() {
    let title = "\u{2028}".repeat(limits::TITLE);
    let in_draft = |case: &Puzzle| {
        let cases = [case.clone().with_title(&title).unwrap()];
        draft::write(&cases, 0, Some(&[Some(u32::MAX)])).len()
    };
    let far = Pos::new(limits::SIDE as i16 - 1, limits::SIDE as i16 - 1);
    let lights = |count| Puzzle::lights(limits::SIDE, vec![Switch { from: far, to: far }; count]);
    let switches = |count| write(&[lights(count).unwrap()]).len();
    let all_switches = (switches(2) - switches(1)) * limits::SWITCHES;

    // Narrow maps have the most line ends, and Mixed writes each twice.
    let width = limits::CELLS / limits::CASES / limits::SIDE;
    let column = |rows| format!("{}\n", ".".repeat(width)).repeat(rows);
    let (rows, dark) = (column(limits::SIDE), column(limits::SIDE).replacen('.', "#", 9));
    let keys: String = ('a'..='z').collect();
    let narrow =
        format!("mixed {} {width}\n{rows}keys {keys}\ndark\n{dark}switches\n1 1 1 1", limits::SIDE);
    let narrow = read(&narrow, None).unwrap().cases.remove(0);
    // Nothing in a note is written longer than a cell.
    let cell = " 1000 1000".len();
    assert!("note 10000 arrow \"\" purple numbered \n".len() <= limits::BULK_OF_A_NOTE * cell);
    let all_notes = cell * limits::NOTE_BULK;
    assert!(in_draft(&narrow) * limits::CASES + all_switches + all_notes <= limits::WRITTEN_BYTES);

    // Other text, and links, have only the usual limit.
    let keys = Puzzle::blank(Kind::Keys, narrow.size()).unwrap();
    assert!((write(&[keys]).len() + Letter::COUNT) * limits::CASES <= limits::BYTES);
    assert!(switches(0) * limits::CASES + all_switches <= limits::BYTES);
    let link = |case: Puzzle| link::encode(&case, &View::default()).len() + 2;
    let title = "\u{10ffff}".repeat(limits::TITLE);
    let cells = link(scrambled(Kind::Mixed, narrow.size(), 0, 1).with_title(&title).unwrap());
    let wires = link(scrambled(Kind::Lights, Size::new(limits::SIDE, limits::SIDE), 1000, 1));
    // In a link a cell takes under 3 bytes and so does a character, and 8 bytes take 11 digits.
    let notes = limits::NOTE_BULK * 3 * 11 / 8;
    assert!(cells * limits::CASES + wires * (limits::SWITCHES / 1000) + notes <= limits::BYTES);
}
