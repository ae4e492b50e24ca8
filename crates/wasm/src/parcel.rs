//! An overlay as bytes, which is how one passes from one wasm to the board of another.

use crate::boundary::Thrown;
use gridlatch_core::field::Field;
use gridlatch_core::overlay::{Overlay, Pin};
use gridlatch_core::{Pos, Switch};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsError;

/// Each value with the number of cells in a row that have it. A large map has few such runs.
type Runs = Vec<(i32, usize)>;
/// Stands for a cell without a zone or a number.
const NONE: i32 = i32::MIN;

#[derive(Serialize, Deserialize)]
struct Parcel {
    /// The marks, the zones and, if there are any, the numbers.
    fields: Vec<Runs>,
    routes: Vec<Vec<Pos>>,
    wires: Vec<Switch>,
    pins: Vec<(Pos, Pin)>,
    finished: bool,
    shows_ring: bool,
}

#[cfg(feature = "explore")]
pub fn pack(overlay: Overlay) -> Thrown<Vec<u8>> {
    fn runs<T: PartialEq>(field: &Field<T>, value: fn(&T) -> i32) -> Runs {
        field.values().chunk_by(T::eq).map(|run| (value(&run[0]), run.len())).collect()
    }
    let Overlay { marks, zones, numbers, routes, wires, pins, finished, shows_ring } = overlay;
    let mut fields = vec![
        runs(&marks, |marks| marks.bits().into()),
        runs(&zones, |zone| zone.map_or(NONE, |letter| letter.index() as i32)),
    ];
    fields.extend(numbers.map(|numbers| runs(&numbers, |number| number.unwrap_or(NONE))));
    let parcel = Parcel { fields, routes, wires, pins, finished, shows_ring };
    Ok(postcard::to_allocvec(&parcel).map_err(|_| JsError::new("The overlay cannot be packed."))?)
}

/// `size` is that of the map which it was packed for.
#[cfg(feature = "page")]
pub fn unpack(bytes: &[u8], size: gridlatch_core::Size) -> Thrown<Overlay> {
    use gridlatch_core::{Letter, overlay::Marks};

    fn fill<T: Copy>(field: &mut Field<T>, runs: &Runs, value: fn(i32) -> T) {
        let mut rest = field.values_mut();
        for &(number, count) in runs {
            rest.split_off_mut(..count).unwrap_or_default().fill(value(number));
        }
    }
    let Parcel { fields, routes, wires, pins, finished, shows_ring } =
        postcard::from_bytes(bytes).map_err(|_| JsError::new("That is no packed overlay."))?;
    let mut overlay = Overlay { routes, wires, pins, finished, shows_ring, ..Overlay::empty(size) };
    fill(&mut overlay.marks, &fields[0], |bits| Marks::from_bits_retain(bits as u16));
    fill(&mut overlay.zones, &fields[1], |index| Letter::new(index as usize));
    if let Some(runs) = fields.get(2) {
        let numbers = overlay.numbers.insert(Field::new(size, None));
        fill(numbers, runs, |number| (number != NONE).then_some(number));
    }
    Ok(overlay)
}
