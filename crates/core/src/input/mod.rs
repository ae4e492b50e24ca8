//! What all the readers have in common: their errors and caveats, the limits on a whole input, and
//! what can be told of a file before it is read. The readers themselves are in `formats`.

mod caveat;
mod encoding;
mod error;
mod file;
mod intake;
mod load;
mod repair;

pub use caveat::{Aside, Caveat, asides};
pub use encoding::encoding_label;
pub use error::{Fault, Foreign, ReadError, Unit, Wanted};
pub use file::Binary;
pub use intake::Findings;
pub(crate) use intake::{Cases, Intake};
pub(crate) use load::{Excess, Load};
pub(crate) use repair::Repairs;
pub use repair::{Detail, Mend, Repair};
