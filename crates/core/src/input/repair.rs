//! What the reader mends, so that it can say so.

/// One sort of damage that was mended, however often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// What was done.
    pub mend: Mend,
    /// The first line that needed it, counted from 1.
    pub line: usize,
    /// How many lines needed it.
    pub lines: usize,
    #[doc(hidden)]
    pub detail: Option<Detail>,
}

/// What was done, where a [`Mend`] says it only broadly. `Mend` was released as a closed list, so a
/// new sort of repair is added here, under the mend that is nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// Read the comments of a program, without their marks.
    Comments,
    /// Dropped the numbers of lines, rows or columns.
    Numbering,
    /// Took numbers with no heading for sample output.
    BareAnswers,
    /// Read a number of cases, which the problem's text does not have.
    NeedlessCount,
    /// Read the size of a map, which the problem's text does not have.
    NeedlessSize,
}

/// What was done about a sort of damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mend {
    /// Dropped indentation or extra spaces, or read a special space as a plain one.
    Spaces,
    /// Skipped blank lines within an input.
    BlankLines,
    /// Dropped characters that do not show, such as a zero-width space.
    Invisible,
    /// Read full-width and similar characters as the ASCII ones they stand for.
    LookAlikes,
    /// Read `…` as three dots.
    Ellipsis,
    /// Dropped the backslash from `\$` and the like.
    Escapes,
    /// Dropped Markdown, HTML, comment marks or line numbers.
    Markup,
    /// Read commas, tabs, quotes or brackets as gaps between values.
    Separators,
    /// Joined tiles or keys that stood apart.
    SpacedTiles,
    /// Read values whose line breaks were lost or misplaced.
    LineBreaks,
    /// Read `3.0` as 3.
    Decimals,
    /// Skipped a heading.
    Heading,
    /// Skipped text that is no part of a puzzle.
    Prose,
    /// Counted the cases, for want of their number.
    NoCount,
    /// Measured a map, for want of its size.
    NoSize,
    /// Took no keys to be held, for want of their line.
    NoHeldKeys,
    /// Skipped a number of cases, which Lights does not have.
    LightsCount,
    /// Read inputs that follow one another as the cases of one.
    SeveralInputs,
}

/// The repairs so far: one entry a sort, so that the list stays short.
#[derive(Default)]
pub(crate) struct Repairs(Vec<(Repair, usize)>);

impl Repairs {
    pub fn note(&mut self, mend: Mend, line: usize) {
        self.add(mend, None, line);
    }

    pub fn note_detail(&mut self, detail: Detail, line: usize) {
        let mend = match detail {
            Detail::Comments | Detail::Numbering => Mend::Markup,
            Detail::BareAnswers => Mend::Prose,
            Detail::NeedlessCount | Detail::NeedlessSize => Mend::Heading,
        };
        self.add(mend, Some(detail), line);
    }

    fn add(&mut self, mend: Mend, detail: Option<Detail>, line: usize) {
        match self.0.iter_mut().find(|(it, _)| (it.mend, it.detail) == (mend, detail)) {
            Some((repair, last_line)) => {
                repair.lines += usize::from(*last_line != line);
                *last_line = line;
            }
            None => self.0.push((Repair { mend, line, lines: 1, detail }, line)),
        }
    }

    pub fn list(&self) -> Vec<Repair> {
        self.0.iter().map(|&(repair, _)| repair).collect()
    }
}
