//! An overlay as bytes, which is how one passes from one wasm to the board of another.
//!
//! A [`Head`] comes first, and then each field in blocks: a byte that tells whether the block has
//! anything in it, and if so its values as a plain array. A playback sends a parcel for every frame.
//! Its distances have no runs, but on a large map it leaves most blocks blank.
//!
//! This crate is optimised for size, where an iterator is a call for each cell. So loops count.

use crate::boundary::Thrown;
use gridlatch_core::field::Field;
use gridlatch_core::overlay::{Overlay, Pin};
use gridlatch_core::{Pos, Switch};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsError;

/// In cells.
const BLOCK: usize = 128;
/// No letter has this index.
#[cfg(any(feature = "explore", feature = "watch"))]
const NO_ZONE: u8 = u8::MAX;
const NO_NUMBER: i32 = i32::MIN;

#[derive(Serialize, Deserialize)]
struct Head {
    /// The height and the width of the map.
    sides: [usize; 2],
    has_numbers: bool,
    routes: Vec<Vec<Pos>>,
    is_walk: bool,
    wires: Vec<Switch>,
    pins: Vec<(Pos, Pin)>,
    finished: bool,
    shows_ring: bool,
}

#[cfg(any(feature = "explore", feature = "watch"))]
pub fn pack(overlay: Overlay) -> Thrown<Vec<u8>> {
    fn write<T: Copy, const N: usize>(
        bytes: &mut Vec<u8>,
        field: &Field<T>,
        is_blank: impl Fn(T) -> bool,
        encode: impl Fn(T) -> [u8; N],
    ) {
        let mut slots = [[0; N]; BLOCK];
        for values in field.values().chunks(BLOCK) {
            let mut cell = 0;
            while cell < values.len() && is_blank(values[cell]) {
                cell += 1;
            }
            bytes.push(u8::from(cell < values.len()));
            if cell < values.len() {
                cell = 0;
                while cell < values.len() {
                    slots[cell] = encode(values[cell]);
                    cell += 1;
                }
                bytes.extend_from_slice(slots[..cell].as_flattened());
            }
        }
    }
    let Overlay { marks, zones, numbers, routes, is_walk, wires, pins, finished, shows_ring } =
        overlay;
    let (size, has_numbers) = (marks.layout().size(), numbers.is_some());
    let sides = [size.height, size.width];
    let head = Head { sides, has_numbers, routes, is_walk, wires, pins, finished, shows_ring };
    let mut bytes =
        postcard::to_allocvec(&head).map_err(|_| JsError::new("The overlay cannot be packed."))?;
    write(&mut bytes, &marks, |marks| marks.bits() == 0, |marks| marks.bits().to_le_bytes());
    write(
        &mut bytes,
        &zones,
        |zone| zone.is_none(),
        |zone| match zone {
            Some(letter) => [letter.index() as u8],
            None => [NO_ZONE],
        },
    );
    if let Some(numbers) = &numbers {
        write(
            &mut bytes,
            numbers,
            |number| number.is_none(),
            |number| number.unwrap_or(NO_NUMBER).to_le_bytes(),
        );
    }
    Ok(bytes)
}

/// It is empty unless it was packed for a map of `size`: a playback outlives its case for a moment.
#[cfg(feature = "page")]
pub fn unpack(bytes: &[u8], size: gridlatch_core::Size) -> Thrown<Overlay> {
    use gridlatch_core::{Letter, overlay::Marks};

    fn read<T, const N: usize>(
        bytes: &mut &[u8],
        field: &mut Field<T>,
        decode: impl Fn([u8; N]) -> T,
    ) {
        for values in field.values_mut().chunks_mut(BLOCK) {
            let is_filled = bytes.split_off_first() == Some(&1);
            let array = bytes.split_off(..if is_filled { N * values.len() } else { 0 });
            let (slots, mut cell) = (array.unwrap_or_default().as_chunks().0, 0);
            while cell < slots.len() {
                values[cell] = decode(slots[cell]);
                cell += 1;
            }
        }
    }
    let (
        Head { sides, has_numbers, routes, is_walk, wires, pins, finished, shows_ring },
        mut bytes,
    ) = postcard::take_from_bytes(bytes).map_err(|_| JsError::new("That is no packed overlay."))?;
    if sides != [size.height, size.width] {
        return Ok(Overlay::empty(size));
    }
    let mut overlay =
        Overlay { routes, is_walk, wires, pins, finished, shows_ring, ..Overlay::empty(size) };
    read(&mut bytes, &mut overlay.marks, |bits| Marks::from_bits_retain(u16::from_le_bytes(bits)));
    read(&mut bytes, &mut overlay.zones, |[index]| Letter::new(index.into()));
    if has_numbers {
        let number = |bytes| match i32::from_le_bytes(bytes) {
            NO_NUMBER => None,
            number => Some(number),
        };
        read(&mut bytes, overlay.numbers.insert(Field::new(size, None)), number);
    }
    Ok(overlay)
}
