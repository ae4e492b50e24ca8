//! `gridlatch check FILE` builds a source as a judge would, and leaves nothing behind.

use crate::support::{Desk, command, finish, text_of};
use encoding_rs::EUC_KR;

const PASSED: &str = "No counter-example found";

fn in_utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_script_with_an_odd_name_and_encoding_gets_a_deep_stack() {
    let dive = "import { createRequire } from 'module';\n\
        const require = createRequire(import.meta.url);\n\
        const dive = (depth) => depth && dive(depth - 1) + 1;\ndive(50000); // 깊이\n";
    let name = "-내 풀이; $(1).MJS";
    let desk = Desk::with(name, in_utf16(&format!("{dive}{}", text_of("maze.js"))));
    desk.check(&["--kind", "maze", name]).assert(0, &["note: Running", name, PASSED]);
}

#[test]
#[ignore = "needs python3"]
fn with_python_a_source_in_cp949_finds_its_module_and_its_problem() {
    let desk = Desk::with("풀이.py", EUC_KR.encode("# 불켜기\r\nimport solver\r\n").0);
    std::fs::write(desk.work.path().join("solver.py"), text_of("lights.py")).unwrap();
    desk.check(&["--", "풀이.py"]).assert(0, &["for Lights (--kind lights)", PASSED]);
}

#[test]
#[ignore = "needs g++"]
fn with_cpp_named_files_are_served_while_the_problem_is_found() {
    let outcome = Desk::with("불 켜기.CC", text_of("files/lights.cpp")).check(&["불 켜기.CC"]);
    outcome.assert(0, &["-std=gnu++17 -O2", "(--kind lights)", PASSED, "barn.in, and"]);
}

#[test]
#[ignore = "needs g++"]
fn with_cpp_what_other_compilers_take_is_built() {
    let outcome =
        Desk::with("a.cpp", include_str!("habits.cpp")).check(&["--kind", "maze", "a.cpp"]);
    outcome.assert(0, &["-std=gnu++14", "refused gets, scanf_s, y1 at first", PASSED]);
}

#[test]
#[ignore = "needs g++"]
fn with_cpp_a_compile_error_is_shown_under_the_users_name() {
    for name in ["my try.cpp", "my try.c"] {
        let outcome = Desk::with(name, "int main() {\n  return answr;\n}\n").check(&[name]);
        outcome.assert(2, &["does not compile", &format!("{name}:2:"), "answr"]);
        assert_eq!(outcome.output, "");
    }
}

/// The browser's tests hold the page to the same list.
#[test]
#[ignore = "needs g++"]
fn with_cpp_each_program_gets_the_verdict_that_it_gets_in_the_page() {
    let list: Vec<serde_json::Value> = serde_json::from_str(&text_of("cpp/verdicts.json")).unwrap();
    for entry in list {
        let field = |name| entry[name].as_str();
        let file = field("file").unwrap();
        let edits = entry["edits"].as_array().into_iter().flatten();
        let source = edits.fold(text_of(&format!("cpp/{file}")), |source, edit| {
            source.replacen(edit[0].as_str().unwrap(), edit[1].as_str().unwrap(), 1)
        });
        let (code, says, seconds) = match field("natively").or(field("verdict")).unwrap() {
            "passed" => (0, PASSED, 300.0),
            "wrong" => (1, "Wrong answer", 300.0),
            "crash" => (1, "Crash", 300.0),
            "output" => (1, "Too much output", 300.0),
            "timeout" => (1, "Time-out", 0.2),
            "unstartable" => (2, "does not compile", 300.0),
            other => panic!("no such verdict: {other}"),
        };
        let (desk, kind) = (Desk::with(file, source), file.split('.').next().unwrap());
        let options = format!("check --runs 100 --time-limit {seconds} --kind {kind} {file}");
        finish(command(&options).current_dir(&desk.work)).assert(code, &[says]);
    }
}

#[test]
#[ignore = "needs javac"]
fn with_java_the_class_need_not_match_the_file() {
    let class = text_of("files/Main.java").replace("class Main", "class Barn");
    let source = format!("package boj.gold; // 불켜기\n{class}").replace('\n', "\r\n");
    let outcome = Desk::with("11967 풀이.java", in_utf16(&source)).check(&[
        "--kind",
        "lights",
        "11967 풀이.java",
    ]);
    outcome.assert(0, &["with javac", PASSED, "lightson.in, and"]);
}

#[test]
fn a_file_with_no_source_in_it_is_refused() {
    for (bytes, cause) in
        [(&b" \n"[..], "a.cpp is empty"), (b"\x7fELF\x02\x01\x01\0\0\0", "not text")]
    {
        Desk::with("a.cpp", bytes).check(&["a.cpp"]).assert(2, &[cause]);
    }
}

#[cfg(unix)]
mod with_made_up_tools {
    use crate::support::{Desk, finish, wait_until};
    use std::fs;
    use std::os::unix::fs::symlink;
    use std::process::{Command, Stdio};

    #[test]
    fn a_missing_tool_is_named_and_a_stub_is_passed_over() {
        let desk = Desk::with("a.cpp", "int main() {}");
        let check = |variables: &[(&str, &str)]| {
            let mut command = desk.command(&["a.cpp"]);
            finish(command.env("PATH", desk.work.path()).env_remove("CXX").envs(variables.to_vec()))
        };
        let install =
            |name, tool| symlink(which::which(tool).unwrap(), desk.work.path().join(name));
        check(&[]).assert(2, &["Looked for: g++, clang++, c++."]);
        install("g++", "false").unwrap();
        check(&[]).assert(2, &["Found, but not working: ", "/g++"]);
        install("clang++", "true").unwrap();
        check(&[]).assert(2, &["Built a.cpp with clang++"]);
        check(&[("CXX", "g++-99")]).assert(2, &["Looked for: CXX=g++-99."]);
    }

    #[test]
    fn ctrl_c_during_a_build_leaves_nothing_behind() {
        let desk = Desk::with("a.cpp", "int main() {}");
        let (compiler, sign) = (desk.work.path().join("slow.sh"), desk.work.path().join("begun"));
        let script = "[ $1 = --version ] || { touch \"$TMPDIR/part.s\" \"$SIGN\"; sleep 600; }";
        fs::write(&compiler, script).unwrap();
        let mut command = desk.command(&["a.cpp"]);
        command.env("CXX", format!("sh {}", compiler.display())).env("SIGN", &sign);
        let check = command.stdout(Stdio::piped()).spawn().unwrap();
        wait_until("the compiler never ran", || sign.exists());
        Command::new("sh").args(["-c", &format!("kill -INT {}", check.id())]).status().unwrap();
        assert_eq!(check.wait_with_output().unwrap().status.code(), Some(130));
        assert_eq!(fs::read_dir(&desk.temporary).unwrap().count(), 0);
    }
}
