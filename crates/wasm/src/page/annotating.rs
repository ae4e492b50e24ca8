//! Editing the notes of the case on show.

use crate::boundary::{Thrown, from_js, to_js};
use crate::live::board::Board;
use crate::live::editor::Editor;
use crate::objection::Objection;
use gridlatch_core::edit::NoteEdit;
use gridlatch_core::note::Note;
use gridlatch_draw::Point;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Editor {
    pub fn note(&self, index: usize) -> Thrown<Option<Ts<Note>>> {
        self.document.case().notes().get(index).map(to_js).transpose()
    }

    /// Makes `edit` the whole of the stroke under way.
    #[wasm_bindgen(js_name = strokeNote)]
    pub fn stroke_note(&mut self, edit: Ts<NoteEdit>) -> Thrown {
        self.document.stroke_note(from_js(edit)?).map_err(Objection::refused)
    }

    #[wasm_bindgen(js_name = typeNote)]
    pub fn type_note(&mut self, index: usize, text: &str) -> Thrown {
        self.document.type_note(index, text).map_err(Objection::refused)
    }
}

#[wasm_bindgen]
impl Board {
    /// The indices of the notes under a point of the canvas, the likeliest first.
    #[wasm_bindgen(js_name = notesAt)]
    pub fn notes_at(&self, x: f32, y: f32) -> Vec<usize> {
        self.scene().notes_at(Point::new(x, y))
    }
}
