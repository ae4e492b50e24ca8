//! The numbers in a key or in a queue's entry, however a program packs them: `(2, 5)`, `[2, 5]`,
//! `"2,5"` or `{ r: 2, c: 5 }`.

use crate::replay::{Form, Heap, Plain, Recording, Sort, Value};
use gridlatch_core::{KeySet, Letter};
use tinyvec::ArrayVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Index {
    Number(i32),
    /// A string or a frozen set, by the letters in it.
    Letters(KeySet),
}

/// Any further ones are left out.
pub type Indices = ArrayVec<[Index; 5]>;

/// Longer texts and containers are no keys.
const LONGEST_KEY: usize = 40;
/// So many flags in a row are a set of keys, and not coordinates.
const FEWEST_FLAGS: usize = 6;

impl Default for Index {
    fn default() -> Self {
        Self::Number(0)
    }
}

impl Index {
    pub fn number(self) -> Option<i32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Letters(_) => None,
        }
    }
}

pub fn indices_of(value: Value, heap: &Heap, recording: &Recording) -> Indices {
    let mut indices = Indices::new();
    Unpacking { heap, recording }.add(value, 0, &mut indices);
    indices
}

struct Unpacking<'a> {
    heap: &'a Heap,
    recording: &'a Recording,
}

impl Unpacking<'_> {
    fn add(&self, value: Value, depth: usize, indices: &mut Indices) {
        let mut push = |index| _ = indices.try_push(index);
        match self.recording.form(value) {
            Form::Integer(number) => push(Index::Number(number)),
            Form::Atom(_) => {
                if let Plain::Number(number) = self.recording.plain(value) {
                    push(Index::Number(number as i32));
                }
            }
            Form::String(text) if text.len() <= LONGEST_KEY => {
                let parts =
                    text.trim_matches(['(', ')', '[', ']']).split([',', ';', ':', '_', '|', '/']);
                for part in parts.flat_map(|part| part.trim().split(' ')) {
                    match part.parse() {
                        Ok(number) => push(Index::Number(number)),
                        // In "2-5" the dash is no minus.
                        Err(_) if part.contains('-') => {
                            part.split('-')
                                .flat_map(str::parse)
                                .map(Index::Number)
                                .for_each(&mut push);
                        }
                        Err(_) => push(Index::Letters(letters_in(part).collect())),
                    }
                }
            }
            Form::Object(_) if depth < 3 => self.add_members(value, depth, indices),
            _ => {}
        }
    }

    fn add_members(&self, value: Value, depth: usize, indices: &mut Indices) {
        let Some(object) = self.heap.of(value).filter(|it| it.len() <= LONGEST_KEY) else { return };
        let forms = || object.members().map(|it| self.recording.form(it));
        let flags = || forms().map(flag);
        if object.sort != Sort::Record && forms().all(|it| matches!(it, Form::String(_))) {
            let texts = forms()
                .filter_map(|it| if let Form::String(text) = it { Some(text) } else { None });
            indices.try_push(Index::Letters(texts.flat_map(letters_in).collect()));
        } else if (FEWEST_FLAGS..=Letter::COUNT).contains(&object.len())
            && flags().all(|it| it.is_some())
        {
            let bits = flags().enumerate().map(|(bit, it)| i32::from(it == Some(true)) << bit);
            indices.try_push(Index::Number(bits.sum()));
        } else {
            // A record's link to the next of its kind is no part of it.
            let is_link =
                |member| object.sort == Sort::Record && self.is_like(member, object.len());
            for member in object.members().filter(|&it| !is_link(it)) {
                self.add(member, depth + 1, indices);
            }
        }
    }

    fn is_like(&self, value: Value, fields: usize) -> bool {
        self.heap.of(value).is_some_and(|it| it.sort == Sort::Record && it.len() == fields)
    }
}

fn flag(form: Form) -> Option<bool> {
    match form {
        Form::Integer(0) | Form::Atom("False" | "false") => Some(false),
        Form::Integer(1) | Form::Atom("True" | "true") => Some(true),
        _ => None,
    }
}

fn letters_in(text: &str) -> impl Iterator<Item = Letter> {
    text.chars().filter_map(|symbol| Letter::try_from(symbol.to_ascii_lowercase()).ok())
}
