//! The plain variables at a step, as short texts.

use super::{Form, Past, Sort, Value};
use serde::Serialize;

/// In characters. A longer value is a table or an input, and is left out.
const LONGEST: usize = 40;
const DEEPEST: usize = 2;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Shown {
    pub name: String,
    pub value: String,
    /// This step set it or changed it.
    pub is_new: bool,
}

impl Past {
    /// Those in sight of the step's line. Numbers come before containers, whose changing length would
    /// move them about, and constants come last.
    pub fn variables(&self, step: u32) -> Vec<Shown> {
        let glossary = &self.recording.glossary;
        let outer = |&scope: &usize| Some(glossary.scopes[scope].parent).filter(|&it| it < scope);
        let (mut shown, mut hidden) = (Vec::new(), Vec::new());
        for scope in std::iter::successors(Some(self.sites[step as usize].scope as usize), outer) {
            for (index, variable) in glossary.variables.iter().enumerate() {
                let name = &variable.name;
                if variable.scope != scope || name == "_" || hidden.contains(&name) {
                    continue;
                }
                hidden.push(name);
                let Some((since, value)) = self.value(index, step) else { continue };
                let Some((text, has_changed)) = self.preview(value, step, 0) else { continue };
                let is_constant = self.values[index].len() == 1
                    && value.object().is_none_or(|it| self.changes_of(it, u32::MAX).len() == 1);
                let entry =
                    Shown { name: name.clone(), value: text, is_new: has_changed || since == step };
                shown.push(((is_constant, value.object().is_some()), entry));
            }
        }
        shown.sort_by_key(|it| it.0);
        shown.into_iter().map(|it| it.1).collect()
    }

    /// A value as it was after `step`, if it is short, and whether that step changed it.
    pub fn preview(&self, value: Value, step: u32, depth: usize) -> Option<(String, bool)> {
        let (text, has_changed) = match self.recording.form(value) {
            Form::Integer(number) => (number.to_string(), false),
            Form::Atom(text) => (text.into(), false),
            Form::String(text) if text.len() > 4 * LONGEST => return None,
            Form::String(text) => (format!("'{}'", text.replace('\n', "\\n")), false),
            Form::Object(number) if depth < DEEPEST => self.preview_object(number, step, depth)?,
            Form::Object(_) | Form::Opaque => return None,
        };
        (text.chars().count() <= LONGEST).then_some((text, has_changed))
    }

    fn preview_object(&self, number: usize, step: u32, depth: usize) -> Option<(String, bool)> {
        let (object, mut has_changed) = self.object(number, step)?;
        let mut part = |value| {
            let (text, is_new) = self.preview(value, step, depth + 1)?;
            has_changed |= is_new;
            Some(text)
        };
        let mut parts = Vec::new();
        for (key, value) in object.entries(0).take(LONGEST) {
            parts.push(match object.sort {
                Sort::List | Sort::Tuple => part(value)?,
                Sort::Set => part(key)?,
                Sort::Map => format!("{}: {}", part(key)?, part(value)?),
                Sort::Record => format!("{}: {}", part(key)?.trim_matches('\''), part(value)?),
            });
        }
        let (open, close) = match object.sort {
            Sort::List => ('[', ']'),
            Sort::Tuple => ('(', ')'),
            Sort::Set | Sort::Map | Sort::Record => ('{', '}'),
        };
        Some((format!("{open}{}{close}", parts.join(", ")), has_changed))
    }
}
