//! What a program starts does not outlive its run.

use crate::support::{command, finish, wait_until};
use std::fs;
use std::path::Path;
use std::process::Command;

/// Checks a script that notes the id of a child that it leaves running, and then does `rest`.
fn leaving_a_child(options: &str, ids: &Path, rest: &str) -> Command {
    let mut command = command(&format!("check --kind lights {options} -- sh -c"));
    command.arg(format!("sleep 600 & echo $! >> \"$0\"; {rest}")).arg(ids);
    command
}

fn assert_all_ended(ids: &Path) {
    let ids = fs::read_to_string(ids).unwrap();
    assert!(!ids.is_empty(), "the script never ran");
    for id in ids.lines() {
        wait_until("a child outlived its run", || {
            let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap();
            matches!(state.stdout.trim_ascii().first(), None | Some(b'Z'))
        });
    }
}

#[test]
fn are_ended_after_an_exit_and_after_a_time_out() {
    for (limit, rest, headline) in [("300", "echo 0", "Wrong answer"), ("0.3", "wait", "Time-out")]
    {
        let ids = tempfile::NamedTempFile::new().unwrap();
        let outcome =
            finish(&mut leaving_a_child(&format!("--time-limit {limit}"), ids.path(), rest));
        assert!(outcome.output.starts_with(headline), "{}", outcome.output);
        assert_all_ended(ids.path());
    }
}

#[test]
fn are_ended_by_ctrl_c() {
    let ids = tempfile::NamedTempFile::new().unwrap();
    let mut command = leaving_a_child("--time-limit 300", ids.path(), "wait");
    let check = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    wait_until("the script never ran", || ids.path().metadata().unwrap().len() > 0);
    Command::new("sh").args(["-c", &format!("kill -INT {}", check.id())]).status().unwrap();
    let output = check.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(output.stdout.starts_with(b"Stopped"));
    assert_all_ended(ids.path());
}
