//! A problem that exists in this crate's tests alone. It shows that a table is all it takes.
//!
//! It is Keys in other characters: `#` is a wall and `*` a document.

use super::{Alphabet, ByFlood, Darkness, Glyph, Goal, Rules, Table};
use crate::formats::text;
use crate::gallery::Example;
use crate::legend::Sign;
use crate::trace::{Algorithm, Score, one_pass};
use crate::{Answer, Flood, OverBudget, Puzzle, Tile};

pub(super) struct Newcomer;

const GLYPHS: &[Glyph] = &[
    Glyph::new(Tile::WALL, b'#', Sign::Wall),
    Glyph::new(Tile::FLOOR, b'.', Sign::Floor),
    Glyph::new(Tile::DOCUMENT, b'*', Sign::Document),
    Glyph::KEYS,
    Glyph::DOORS,
];

const TEXT: &str = "1\n3 7\n#*#####\n#A*B*#a\n#######\n";

impl Table for Newcomer {
    type Approach = ByFlood;

    const RULES: Rules = Rules {
        no_answer: "nohow",
        ..Rules::plain(
            "newcomer",
            200,
            Alphabet::new(GLYPHS, Darkness::Nowhere),
            Goal::MostDocuments,
            text::Format::CountedMaps,
        )
    };
    const ALGORITHMS: &[&Algorithm] =
        &[&Algorithm::right(200, "newcomer-pass", Score::Documents, |it| one_pass::run(it, None))];
    const EXAMPLES: &[Example] =
        &[Example { id: "newcomer-tour", text: TEXT, answer: Some(2), mistake: None }];

    fn answer(puzzle: &Puzzle) -> Result<Answer, OverBudget> {
        Ok(Some(Flood::new(puzzle).answer()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edit::{Brush, CaseEdit, Document, Edit, Shape};
    use crate::formats::{answer_cases, draft, link, read_cases};
    use crate::{Case, Kind, LinkView, Pos, Problem, ask};

    fn case() -> Case {
        read_cases(TEXT, None).unwrap().cases.remove(0)
    }

    #[test]
    fn it_is_detected_and_its_characters_mean_its_own_tiles() {
        let keys = Puzzle::from_rows(Kind::Keys, &["*$*****", "*A$B$*a", "*******"]).unwrap();
        let puzzle = case().puzzle;
        assert_eq!((puzzle.problem(), puzzle.tiles()), (Problem::Newcomer, keys.tiles()));
        assert_eq!(text::write_puzzles([&*puzzle].into_iter()), TEXT);
    }

    #[test]
    fn a_word_under_its_map_is_not_taken_for_held_keys() {
        assert_eq!(read_cases(&format!("{TEXT}Thanks\n"), None).unwrap().cases, [case()]);
    }

    #[test]
    fn it_is_solved_played_back_asked_about_and_played() {
        let puzzle = case().puzzle;
        assert_eq!(answer_cases(TEXT, None).unwrap().0, [Some(2)]);
        assert_eq!(puzzle.solved().answer(), Ok(Some(2)));
        assert_eq!(Algorithm::all_for(&puzzle)[0].record(puzzle.clone()).outcome.answer, Some(2));
        let reasons = ask::ask(&puzzle, Pos::new(0, 0)).unwrap().reasons;
        assert_eq!(reasons, [(ask::Reason::Wall { at: Pos::new(0, 0) }, None)]);
        let mut game = puzzle.game();
        game.choose(Pos::new(0, 1));
        assert_eq!(game.standing().score, 1);
    }

    #[test]
    fn it_is_drawn_in_its_own_characters_and_converted_by_meaning() {
        let mut document = Document::new(vec![case()], 0);
        let cell = Pos::new(1, 2);
        let wall = CaseEdit::Paint(Brush::Tile('#'), Shape::Line, cell, cell);
        document.apply(&Edit::Case(wall)).unwrap();
        let as_keys = document.copy_as(Problem::Keys).unwrap();
        let text = text::write_puzzles([&**as_keys.puzzle()].into_iter());
        assert_eq!(text, "1\n3 7\n*$*****\n*A*B$*a\n*******\n0\n");
    }

    #[test]
    fn its_links_and_drafts_are_version_2() {
        let code = link::code_of(&case(), LinkView::default());
        assert!(code.starts_with('2'), "{code}");
        assert_eq!(link::case_in(&code).unwrap().0, case());

        let cases = [Case { sample: Some(None), ..case() }];
        let saved = draft::draft_of(&cases, 0);
        let head = "gridlatch draft 2\nkind newcomer\ncases 1\nshown 1\nexpected nohow\n";
        assert_eq!(saved, format!("{head}text\n{TEXT}end\n"));
        assert_eq!(read_cases(&saved, None).unwrap().cases, cases);
        assert!(read_cases(&saved.replace("draft 2", "draft 1"), None).is_err());
    }

    #[test]
    fn the_released_api_never_meets_it() {
        let code = link::code_of(&case(), LinkView::default());
        assert!(crate::read(TEXT, None).is_err() && crate::answers(TEXT, None).is_err());
        assert!(crate::link::decode(&code).is_err());
        assert_eq!(Kind::from_name("newcomer"), None);
    }
}
