//! What a recorder wrote down. `www/src/features/check/recording/format.ts` defines it.

use serde::Deserialize;
use std::hash::{DefaultHasher, Hash, Hasher};

/// All of a recording but its events.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Glossary {
    pub texts: Vec<String>,
    pub scopes: Vec<Scope>,
    pub variables: Vec<Variable>,
    #[serde(default)]
    pub cut: Option<Cut>,
}

/// The program itself, which comes first, or one of its functions.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Scope {
    pub name: String,
    pub parent: usize,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Variable {
    pub name: String,
    pub scope: usize,
}

/// The limit that ended a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Cut {
    Steps,
    Bytes,
    Time,
}

pub struct Recording {
    pub glossary: Glossary,
    words: Vec<Value>,
    /// What each text comes to.
    plains: Vec<Plain>,
}

/// One word, which means something only in its own recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(i32);

/// What a value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form<'a> {
    Integer(i32),
    Object(usize),
    String(&'a str),
    Atom(&'a str),
    Opaque,
}

/// A value in a form that is the same in every recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Plain {
    Number(i64),
    /// A string or an atom, by its hash.
    Text(u64),
    Thing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    List,
    Tuple,
    Set,
    Map,
    Record,
}

#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Line { line: u16, scope: usize },
    Enter { scope: usize },
    Leave,
    Set { variable: usize, value: Value },
    Change { object: usize, change: Change<'a> },
}

/// What becomes of one object.
#[derive(Clone, Copy, Debug)]
pub enum Change<'a> {
    Fill { sort: Sort, values: &'a [Value] },
    Put { key: Value, value: Value },
    Drop { key: Value },
    Splice { start: usize, removed: usize, values: &'a [Value] },
}

impl Value {
    pub const OPAQUE: Self = Self(-1);

    pub fn of_index(index: usize) -> Self {
        Self((index as i32) << 2)
    }

    pub fn of_object(number: usize) -> Self {
        Self((number as i32) << 2 | 1)
    }

    pub fn integer(self) -> Option<i32> {
        (self.0 & 3 == 0).then_some(self.0 >> 2)
    }

    pub fn object(self) -> Option<usize> {
        (self.0 & 3 == 1).then_some((self.0 >> 2) as usize)
    }
}

impl Recording {
    pub fn new(glossary: Glossary, words: Vec<i32>) -> Self {
        let plain = |text: &String| match text.parse::<f64>() {
            Ok(number) if number.fract() == 0.0 => Plain::Number(number as i64),
            _ => {
                let mut hasher = DefaultHasher::new();
                text.hash(&mut hasher);
                Plain::Text(hasher.finish())
            }
        };
        let plains = glossary.texts.iter().map(plain).collect();
        Self { glossary, words: words.into_iter().map(Value).collect(), plains }
    }

    /// Its events up to the one at `offset`.
    pub(super) fn before(&self, offset: usize) -> Self {
        let (glossary, plains) = (self.glossary.clone(), self.plains.clone());
        Self { glossary, words: self.words[..offset].to_vec(), plains }
    }

    pub fn form(&self, value: Value) -> Form<'_> {
        let content = value.0 >> 2;
        match (value.0 & 3, self.glossary.texts.get(content as usize)) {
            (0, _) => Form::Integer(content),
            (1, _) => Form::Object(content as usize),
            (2, Some(text)) => Form::String(text),
            (_, Some(text)) => Form::Atom(text),
            _ => Form::Opaque,
        }
    }

    pub fn plain(&self, value: Value) -> Plain {
        match self.form(value) {
            Form::Integer(number) => Plain::Number(number.into()),
            Form::String(_) | Form::Atom(_) => self.plains[(value.0 >> 2) as usize],
            Form::Object(_) | Form::Opaque => Plain::Thing,
        }
    }

    pub fn text_of(&self, plain: Plain) -> Option<&str> {
        Some(&self.glossary.texts[self.plains.iter().position(|&it| it == plain)?])
    }

    /// The events from the word at `offset` on, each with its own offset. They end at anything that
    /// is no event.
    pub fn events(&self, mut offset: usize) -> impl Iterator<Item = (usize, Event<'_>)> {
        std::iter::from_fn(move || {
            let (event, length) = self.event(self.words.get(offset..)?)?;
            offset += length;
            Some((offset - length, event))
        })
    }

    /// The event that `words` begin with, and how many it takes.
    fn event<'a>(&self, words: &'a [Value]) -> Option<(Event<'a>, usize)> {
        const SORTS: [Sort; 5] = [Sort::List, Sort::Tuple, Sort::Set, Sort::Map, Sort::Record];
        let word = |at: usize| words.get(at).copied();
        let count = |at| usize::try_from(word(at)?.0).ok();
        let below = |at, end: usize| count(at).filter(|&it| it < end);
        let counted = |at: usize| words.get(at + 1..)?.get(..count(at)?);
        let Glossary { scopes, variables, .. } = &self.glossary;
        let (change, length) = match count(0)? {
            0 => {
                let line = u16::try_from(count(1)?).unwrap_or(0);
                return Some((Event::Line { line, scope: below(2, scopes.len())? }, 3));
            }
            1 => return Some((Event::Enter { scope: below(1, scopes.len())? }, 2)),
            2 => return Some((Event::Leave, 1)),
            3 => {
                let variable = below(1, variables.len())?;
                return Some((Event::Set { variable, value: word(2)? }, 3));
            }
            4 => {
                let values = counted(3)?;
                (Change::Fill { sort: *SORTS.get(count(2)?)?, values }, 4 + values.len())
            }
            5 => (Change::Put { key: word(2)?, value: word(3)? }, 4),
            6 => (Change::Drop { key: word(2)? }, 3),
            7 => {
                let values = counted(4)?;
                (Change::Splice { start: count(2)?, removed: count(3)?, values }, 5 + values.len())
            }
            _ => return None,
        };
        Some((Event::Change { object: below(1, self.words.len())?, change }, length))
    }
}
