//! `solve`, `text`, `draft`, `link` and `render`, run as a user runs them.

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Stdio;

const KEYS: &str = "2\n3 7\n*$*****\n*A$B$*a\n*******\n0\n3 6\n******\n...C$*\n******\nc\n";

struct Outcome {
    status: Option<i32>,
    output: String,
    messages: String,
}

fn command(arguments: &[&str]) -> Command {
    let mut command = cargo_bin_cmd!("gridlatch");
    command.args(arguments).env("LC_ALL", "C");
    command
}

fn outcome(command: &mut Command, input: impl Into<Vec<u8>>) -> Outcome {
    let done = command.write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: done.status.code(), output: text(done.stdout), messages: text(done.stderr) }
}

fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> Outcome {
    outcome(&mut command(arguments), input)
}

#[track_caller]
fn printed(arguments: &[&str], input: impl Into<Vec<u8>>) -> String {
    let Outcome { status, output, messages } = run(arguments, input);
    assert_eq!(status, Some(0), "{arguments:?}: {messages}");
    output
}

#[track_caller]
fn refusal(arguments: &[&str], input: impl Into<Vec<u8>>) -> String {
    let Outcome { status, output, messages } = run(arguments, input);
    assert_eq!((status, output.as_str()), (Some(2), ""), "{arguments:?}: {messages}");
    messages
}

fn inputs_in(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = files.filter(|path| path.extension() == Some("in".as_ref())).collect();
    assert!(!inputs.is_empty(), "nothing in {}", folder.display());
    inputs
}

#[test]
fn pasted_files_give_their_answers_or_their_errors() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/cases/pasted");
    for path in inputs_in(&folder) {
        let name = path.to_str().unwrap();
        match fs::read_to_string(path.with_extension("out")) {
            Ok(answers) => assert_eq!(printed(&["solve", name], ""), answers, "{name}"),
            Err(_) => {
                let error = fs::read_to_string(path.with_extension("err")).unwrap();
                for subcommand in ["solve", "text", "draft", "link", "render"] {
                    assert_eq!(refusal(&[subcommand, name], ""), error, "{name}");
                }
            }
        }
    }
}

#[test]
#[ignore = "needs GRIDLATCH_JUDGE_DATA"]
fn with_judge_data_text_and_links_give_the_jurys_answers() {
    let folder = std::env::var_os("GRIDLATCH_JUDGE_DATA").expect("GRIDLATCH_JUDGE_DATA is not set");
    for kind in ["keys", "lights", "jailbreak"] {
        for path in inputs_in(&Path::new(&folder).join(kind)) {
            let name = path.to_str().unwrap();
            let answers = fs::read_to_string(path.with_extension("out")).unwrap();
            let solved = run(&["solve", name], "");
            assert_eq!(
                (solved.output.as_str(), solved.messages.as_str()),
                (answers.as_str(), ""),
                "{name}"
            );
            let links = printed(&["link", name], "");
            assert!(kind != "keys" || links.lines().all(|link| link.len() <= 1_900), "{name}");
            assert_eq!(printed(&["solve", "--kind", kind], links), answers, "{name}");
        }
    }
}

#[test]
#[ignore = "needs GRIDLATCH_WALKS"]
fn with_walks_text_links_and_drafts_give_their_answers() {
    let folder = std::env::var_os("GRIDLATCH_WALKS").expect("GRIDLATCH_WALKS is not set");
    for kind in ["maze", "vault"] {
        for path in inputs_in(&Path::new(&folder).join(kind)) {
            let name = path.to_str().unwrap();
            let answers = fs::read_to_string(path.with_extension("out")).unwrap();
            let solved = run(&["solve", name], "");
            assert_eq!(solved.output, answers, "{name}");
            assert!(!solved.messages.contains("repaired"), "{name}");
            for form in ["link", "draft"] {
                let written = printed(&[form, name], "");
                assert_eq!(printed(&["solve", "--kind", kind], written), answers, "{name}");
            }
        }
    }
}

#[test]
fn clean_input_gets_no_message_and_repairs_go_to_standard_error() {
    let clean = run(&["text"], KEYS);
    assert_eq!((clean.output.as_str(), clean.messages.as_str()), (KEYS, ""));
    let pasted = run(&["text", "-"], KEYS.replace("...", "…"));
    assert_eq!(pasted.output, KEYS);
    assert_eq!(pasted.messages, "repaired: Read … as ... (line 9).\n");
}

#[test]
fn sample_output_is_compared() {
    for arguments in [&["solve"][..], &["solve", "--json"]] {
        let said = |output| run(arguments, format!("{KEYS}Output\n{output}")).messages;
        assert!(said("2\n1").ends_with("The answers match the sample output.\n"));
        assert!(
            said("2\n5").ends_with("In case 2 the sample output says 5, but the answer is 1.\n")
        );
    }
}

#[test]
fn files_are_read_in_any_usual_encoding() {
    let text = format!("예제 입력\r\n{}", KEYS.replace("...", "…"));
    let utf16 = |bytes: fn(u16) -> [u8; 2], mark: &str| {
        Vec::from_iter(mark.encode_utf16().chain(text.encode_utf16()).flat_map(bytes))
    };
    let files = [
        utf16(u16::to_le_bytes, ""),
        utf16(u16::to_be_bytes, ""),
        utf16(u16::to_be_bytes, "\u{feff}"),
        encoding_rs::EUC_KR.encode(&text).0.into(),
        encoding_rs::WINDOWS_1252.encode(&KEYS.replace("...", "…")).0.into(),
    ];
    for file in files {
        assert_eq!(printed(&["text"], file), KEYS);
    }
}

#[test]
fn a_file_that_is_no_text_is_named() {
    let said = refusal(&["solve"], *b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    assert!(said.starts_with("error: This file is a picture (PNG), not text."), "{said}");
}

#[test]
fn only_a_draft_and_mixed_are_read_past_64_mib() {
    let padded = |text: &str| [text.as_bytes(), &vec![b' '; 64 << 20]].concat();
    assert_eq!(printed(&["solve"], padded("mixed 1 2\n@$\nkeys a")), "1\n");
    assert!(refusal(&["solve"], padded(KEYS)).contains("64 MiB"));
}

#[test]
fn every_command_reads_links() {
    let links = printed(&["link", "--base", "https://example.org/play/#old"], KEYS);
    assert_eq!(printed(&["text"], links.as_str()), KEYS);
    let (base, code) = links.lines().next().unwrap().split_once('#').unwrap();
    assert_eq!(base, "https://example.org/play/");
    for link in [format!("{base}#{code})."), format!("#{code}"), code.into()] {
        assert_eq!(printed(&["solve", &link], ""), "2\n");
        assert_eq!(printed(&["link", &link], ""), format!("#{code}\n"));
        assert_eq!(printed(&["render", &link], ""), printed(&["render"], KEYS));
        assert!(refusal(&["solve", &link[..link.len() - 4]], "").contains("cut short"));
    }
}

#[test]
fn a_title_goes_into_links_and_pictures() {
    let draft =
        "gridlatch draft 1\nkind lights\ncases 1\ntitle 1 \"Dusk\"\ntext\n2 1\n1 1 1 2\nend\n";
    for input in [draft, &printed(&["link"], draft)] {
        assert!(printed(&["render"], input).contains("<title>Dusk</title>"), "{input}");
    }
}

#[test]
fn a_long_link_comes_with_a_warning() {
    let switches: String =
        (0..900).map(|n| format!("{} 1 {} 99\n", n % 97 + 1, n * 7 % 89 + 1)).collect();
    assert!(run(&["link"], format!("100 900\n{switches}")).messages.contains("A file is safer"));
}

#[test]
fn json_has_one_proof_a_line() {
    let lines = printed(&["solve", "--json"], KEYS);
    let proofs: Vec<serde_json::Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((&proofs[0]["answer"], &proofs[1]["answer"]), (&2.into(), &1.into()));
    assert_eq!(proofs[1]["flood"]["documents"], serde_json::json!([[2, 5]]));
}

#[test]
fn render_prints_an_svg_in_either_theme() {
    let light = printed(&["render"], KEYS);
    assert!(light.contains("<svg") && light.trim_end().ends_with("</svg>"));
    assert_ne!(printed(&["render", "--theme", "dark"], KEYS), light);
}

#[test]
fn notes_pass_from_a_draft_to_a_link_and_back_and_are_drawn() {
    let bare = printed(&["draft", "--kind", "keys"], "$.$");
    assert_eq!(bare, "gridlatch draft 1\nkind keys\ncases 1\nshown 1\ntext\n1\n1 3\n$.$\n0\nend\n");
    let noted =
        |line| bare.replace("draft 1", "draft 2").replace("text\n", &format!("{line}\ntext\n"));
    let draft = noted("title 1 \"T\"\nnote 1 label 1 2 \"<여기>\" blue");
    assert_eq!(printed(&["draft"], printed(&["link"], &*draft)), draft);
    assert!(printed(&["render"], draft).contains(">&lt;여기&gt;</text>"));
    let error = refusal(&["draft"], noted("note 1 label 2 2 \"\""));
    assert_eq!(error, "error: At line 5: The note is off the map, which is 1×3.\n");
}

#[test]
fn render_draws_a_step_or_says_why_not() {
    let render =
        |flags: &str| run(&Vec::from_iter(["render"].into_iter().chain(flags.split(' '))), KEYS);
    assert!(render("--step 3").output.contains(">Waiting doors · 3/"));
    assert!(
        render("--algorithm forgotten-door").output.contains(">Wrong: Never returning to a door")
    );
    assert!(render("--algorithm one-queue").messages.contains("These do: waiting-doors, restart"));
    let beyond = render("--algorithm restart --step 9999");
    assert!(beyond.messages.contains("has steps 0 to") && beyond.status == Some(2));
    assert!(
        refusal(&["render", "--step", "0"], "1\n1 4\n$$$#\n").contains("more than two prisoners")
    );
}

#[test]
fn the_kind_settles_an_ambiguous_map() {
    assert_eq!(printed(&["solve", "--kind", "keys"], "$.$"), "2\n");
    assert_eq!(printed(&["solve", "--kind", "jailbreak"], "$.$"), "0\n");
}

#[test]
fn messages_are_in_korean_by_flag_or_by_locale() {
    let korean = "오류: 2번째 줄: 방 번호는 0이 아니라 1부터 시작합니다. (line 2)\n";
    let in_korea = |arguments| {
        outcome(command(arguments).env("LC_ALL", "ko_KR.UTF-8"), "2 1\n0 0 0 1").messages
    };
    assert_eq!(refusal(&["solve", "--lang", "ko"], "2 1\n0 0 0 1"), korean);
    assert_eq!(in_korea(&["solve"]), korean);
    assert!(in_korea(&["--lang", "en", "solve"]).starts_with("error: At line 2"));
}

#[test]
fn unreadable_files_are_named() {
    for name in ["no-such-file.txt", "1000x1000.in", "src"] {
        assert!(refusal(&["solve", name], "").contains(&format!("Cannot read {name}")));
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    for messages in
        [refusal(&["solve", "\x1b[2Jfile"], ""), refusal(&["solve"], "1\n1 3\n*\x1b*\n")]
    {
        assert!(!messages.contains('\x1b'), "{messages:?}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in [&["solve"][..], &["solve", "--json"], &["text"], &["link"], &["render"]] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_gridlatch"));
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop((child.stdout.take(), child.stderr.take()));
        child.stdin.take().unwrap().write_all(format!("Input\n{KEYS}").as_bytes()).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(0), "{arguments:?}");
    }
}
