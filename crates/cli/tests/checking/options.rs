//! Options that `check` and `generate` refuse.

use crate::support::{Outcome, command, finish};

#[test]
fn bad_options_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("generate --kind lights --size 3x4", "square"),
        ("generate --kind keys --size 1001x4", "1,000"),
        ("generate --kind keys --size big", "9x13"),
        ("generate --kind keys --density 101", "100"),
        ("check --kind mixed -- node", "jailbreak"),
        ("check --kind keys --time-limit 0 -- node", "above 0"),
        ("check --memory-limit 0 -- node", "megabytes"),
        ("check --kind keys", "<SOURCE>"),
        ("check a.py -- node", "cannot be used with"),
        ("check ./a.out", "-- ./a.out"),
        ("check gone.cpp", "Cannot read gone.cpp"),
    ] {
        let Outcome { code, output, errors } = finish(&mut command(arguments));
        assert!(code == 2 && output.is_empty() && errors.contains(cause), "{arguments}: {errors}");
    }
}
