//! Help, and mistakes in a command line, follow the language of messages.

use crate::support::{Outcome, finish};
use std::process::Command;

fn run(locale: &str, arguments: &str) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlatch"));
    finish(command.env("LC_ALL", locale).args(arguments.split_whitespace()))
}

fn is_korean(text: &str) -> bool {
    text.contains(|symbol| ('가'..='힣').contains(&symbol))
}

#[test]
fn every_line_of_every_commands_help_is_in_korean() {
    let top = run("ko_KR.UTF-8", "--help").output;
    let listed = top.lines().skip_while(|&line| line != "명령:").skip(1);
    let names = Vec::from_iter(listed.map_while(|line| line.split_whitespace().next()));
    assert!(names.contains(&"check"), "{top}");
    for name in names.into_iter().chain([""]) {
        let help = run("ko_KR.UTF-8", &format!("help {name}")).output;
        assert!(help.lines().all(|line| line.is_empty() || is_korean(line)), "{help}");
        for english in ["Usage", "OPTIONS", "default", "possible"] {
            assert!(is_korean(&help) && !help.contains(english), "{help}");
        }
    }
}

#[test]
fn the_flag_overrules_the_system_wherever_it_stands() {
    for arguments in ["--lang ko render -h", "render --help --lang=ko"] {
        run("C", arguments).assert(0, &["[기본값: light] [가능한 값: light, dark]"]);
    }
    run("ko_KR.UTF-8", "check --help --lang en").assert(0, &["Usage:", "--memory-limit <MB>"]);
    assert!(!is_korean(&run("C", "check --help -- --lang ko").output));
}

#[test]
fn mistakes_are_told_in_korean() {
    for (arguments, cause) in [
        ("", "사용법"),
        ("--lang ko", "명령을 적어"),
        ("chek", "비슷한 이름: check"),
        ("check --knd keys a.py", "비슷한 이름: --kind"),
        ("check", "빠졌습니다: <SOURCE>"),
        ("check a.py --seed", "값이 빠졌습니다"),
        ("check a.py -- node", "함께 쓸 수 없는"),
        ("check a.py --seed 1 --seed 2", "한 번만"),
        ("check a.py --kind mixed", "골라 주세요: keys, lights"),
        ("check a.py --memory-limit 1G", "MB 단위"),
        ("check a.py --runs many", "정수가 아니"),
    ] {
        run("ko_KR.UTF-8", arguments).assert(2, &[cause]);
    }
}
