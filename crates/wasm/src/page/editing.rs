//! The rest of the editor: strokes, history, several cases, and the document as text.

use crate::boundary::{Thrown, from_js, to_js};
use crate::live::board::Board;
use crate::live::editor::Editor;
use crate::live::reading::Reading;
use crate::objection::Objection;
use crate::parcel;
use crate::phrase::Phrase;
use gridlatch_core::edit::{CaseEdit, Document};
use gridlatch_core::formats::draft::draft_of;
use gridlatch_core::formats::text::{write_cases, write_start};
use gridlatch_core::input::asides;
use gridlatch_core::trace::Algorithm;
use gridlatch_core::{Case, Pos, Problem, samples};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Wire {
    index: usize,
    to: Pos,
}

#[wasm_bindgen]
impl Editor {
    /// The switches in a room, up to `most` of them.
    #[wasm_bindgen(js_name = switchesAt)]
    pub fn switches_at(&self, room: Ts<Pos>, most: usize) -> Thrown<Vec<Ts<Wire>>> {
        let room = from_js(room)?;
        let here =
            self.document.puzzle().switches().iter().enumerate().filter(|(_, it)| it.from == room);
        here.take(most).map(|(index, switch)| to_js(&Wire { index, to: switch.to })).collect()
    }

    /// Puts the case on show on `board`, under an overlay that another wasm has packed for it.
    #[wasm_bindgen(js_name = showUnder)]
    pub fn show_under(&self, board: &mut Board, overlay: &[u8]) -> Thrown {
        board.show(self.puzzle(), parcel::unpack(overlay, self.puzzle().size())?);
        Ok(())
    }

    /// Whether its problem's algorithms can run on the case on show.
    #[wasm_bindgen(js_name = hasPlayback)]
    pub fn has_playback(&self) -> bool {
        Algorithm::can_run_on(self.document.puzzle())
    }

    /// Whether the case on show can have its one start made into four.
    #[wasm_bindgen(js_name = canSplit)]
    pub fn can_split(&self) -> bool {
        self.puzzle().can_split()
    }

    /// What a judge would not accept.
    pub fn remarks(&self) -> Thrown<Vec<Ts<Phrase>>> {
        let asides = asides(self.judged_cases().iter().map(|case| &*case.puzzle));
        asides.iter().map(|aside| to_js(&Phrase::of(aside))).collect()
    }

    /// The sample output that was pasted with the cases; empty if there is none.
    pub fn expected(&self) -> Vec<String> {
        let (samples, problem) = (samples(self.document.cases()), self.puzzle().problem());
        samples.unwrap_or_default().into_iter().map(|sample| problem.printed(sample)).collect()
    }
}

/// Changes.
#[wasm_bindgen]
impl Editor {
    /// Counts the finished changes.
    pub fn version(&self) -> u32 {
        self.document.version()
    }

    /// A new editor, with as much of every case as `kind` can hold.
    #[wasm_bindgen(js_name = copyAs)]
    pub fn copy_as(&self, kind: Ts<Problem>) -> Thrown<Self> {
        self.document.copy_as(from_js(kind)?).map(Self::of).map_err(Objection::refused)
    }

    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(&mut self, title: &str) -> Thrown {
        self.change(|document| document.set_title(title)).map_err(Objection::refused)
    }

    pub fn stroke(&mut self, edit: Ts<CaseEdit>, afresh: bool) -> Thrown {
        let edit = from_js(edit)?;
        self.change(|document| document.stroke(&edit, afresh)).map_err(Objection::refused)
    }

    #[wasm_bindgen(js_name = endStroke)]
    pub fn end_stroke(&mut self) {
        self.change(Document::end_stroke);
    }

    #[wasm_bindgen(js_name = cancelStroke)]
    pub fn cancel_stroke(&mut self) {
        self.change(Document::cancel_stroke);
    }

    /// Whether most of the judge text's cases are in `reading`, unchanged.
    #[wasm_bindgen(js_name = isMostlyIn)]
    pub fn is_mostly_in(&self, reading: &Reading) -> bool {
        self.document.is_mostly_in(&reading.0.cases)
    }

    /// Takes in the judge text, which must be of the document's problem.
    pub fn retype(&mut self, reading: Reading) -> Thrown {
        self.change(|document| document.retype(reading.0.cases)).map_err(Objection::refused)
    }

    pub fn undo(&mut self) {
        self.change(Document::undo);
    }

    pub fn redo(&mut self) {
        self.change(Document::redo);
    }

    #[wasm_bindgen(js_name = showCase)]
    pub fn show_case(&mut self, index: usize) {
        self.change(|document| document.show(index));
    }
}

/// The document as text.
#[wasm_bindgen]
impl Editor {
    /// The clean judge text.
    pub fn text(&self) -> String {
        write_cases(self.judged_cases())
    }

    /// The judge text of every case. For Lights that is one input after another.
    #[wasm_bindgen(js_name = wholeText)]
    pub fn whole_text(&self) -> String {
        write_cases(self.document.cases())
    }

    /// The judge text of the case on show alone.
    #[wasm_bindgen(js_name = caseText)]
    pub fn case_text(&self) -> String {
        write_cases(std::slice::from_ref(self.document.case()))
    }

    /// The case on show, whole, as a draft. This is how it passes to another wasm build.
    #[wasm_bindgen(js_name = caseDraft)]
    pub fn case_draft(&self) -> String {
        draft_of(std::slice::from_ref(self.document.case()), 0)
    }

    /// The first lines of its judge text.
    #[wasm_bindgen(js_name = textStart)]
    pub fn text_start(&self, lines: usize) -> String {
        write_start(&self.puzzle(), lines)
    }

    /// The length of the judge text is at least this, which is known without writing it.
    #[wasm_bindgen(js_name = leastTextLength)]
    pub fn least_text_length(&self) -> usize {
        let of_case = |Case { puzzle, .. }: &Case| {
            let map = if puzzle.rules().is_drawn { puzzle.size().cells() } else { 0 };
            map + "1 1 1 1\n".len() * puzzle.switches().len()
        };
        self.judged_cases().iter().map(of_case).sum()
    }

    pub fn draft(&self) -> String {
        draft_of(self.document.cases(), self.document.shown())
    }
}

impl Editor {
    fn judged_cases(&self) -> &[Case] {
        &self.document.cases()[self.document.judged()]
    }
}
