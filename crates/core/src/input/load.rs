//! The limits on a whole input. The readers and the editor both keep them by this, so that whatever
//! can be drawn can be read back.

use crate::note::Note;
use crate::{Size, limits};

/// How much the cases of an input add up to.
#[derive(Default)]
pub(crate) struct Load {
    maps: usize,
    cells: usize,
    switches: usize,
    costly_maps: usize,
    note_bulk: usize,
}

/// The limit that an input has passed.
pub(crate) enum Excess {
    Cases,
    Cells,
    Switches,
    CostlyMaps,
    Notes,
}

impl Load {
    pub fn add_map(&mut self, size: Size) -> Result<(), Excess> {
        add(&mut self.maps, 1, limits::CASES, Excess::Cases)?;
        add(&mut self.cells, size.cells(), limits::CELLS, Excess::Cells)
    }

    pub fn add_switches(&mut self, count: usize) -> Result<(), Excess> {
        add(&mut self.switches, count, limits::SWITCHES, Excess::Switches)
    }

    pub fn add_notes(&mut self, notes: &[Note]) -> Result<(), Excess> {
        let bulk = notes.iter().map(Note::bulk).sum();
        add(&mut self.note_bulk, bulk, limits::NOTE_BULK, Excess::Notes)
    }

    /// Counts a map that was added before as costly too.
    pub fn add_costly_map(&mut self) -> Result<(), Excess> {
        add(&mut self.costly_maps, 1, limits::CROWDED_MAPS, Excess::CostlyMaps)
    }
}

fn add(total: &mut usize, more: usize, most: usize, excess: Excess) -> Result<(), Excess> {
    *total = total.saturating_add(more);
    if *total > most { Err(excess) } else { Ok(()) }
}
