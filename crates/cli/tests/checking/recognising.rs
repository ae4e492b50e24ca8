//! With no `--kind`, the problem is found by trying samples, or else asked for.

use crate::support::{Desk, PYTHON, command, finish, text_of};

#[test]
#[ignore = "needs python3"]
fn with_python_the_problem_of_a_wrong_program_is_found() {
    for (kind, right, wrong) in [
        ("keys", "documents += 1", "documents += r > 1"),
        ("jailbreak", "min(totals)", "one[corner] + two[corner]"),
        ("maze", "return moves", "return moves + 1"),
    ] {
        let source = text_of(&format!("{kind}.py"));
        assert!(source.contains(right));
        let mut command = command("check --no-traps --runs 0");
        let desk = Desk::with("a.py", source.replace(right, wrong));
        command.args(["--", &PYTHON, "-S", "a.py"]).current_dir(&desk.work);
        finish(&mut command).assert(0, &[&format!("(--kind {kind})")]);
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_answers_nothing_is_asked_for_its_kind() {
    for (script, cause) in [
        ("echo 4", "--kind keys, --kind lights"),
        ("yes 4", "Cannot tell which problem"),
        ("echo 'out of range' >&2; exit 1", "crashed on every sample:\nout of range"),
        ("no-such-program", "does not compile or start"),
    ] {
        Desk::with("a.sh", script).check(&["--", "sh", "a.sh"]).assert(2, &[cause]);
    }
}
