//! Answers that come with an input are compared, wherever they stand and however they are stated.

use crate::pasted::{CLEAN, JAILBREAK, KEYS, LIGHTS, MIXED, reads_as};
use crate::wrapped::BARE;
use gridlatch_core::{Fault, Kind, Problem, read, write};

#[track_caller]
fn expects(text: &str, clean: &str, answers: &[u32]) {
    let answers = answers.iter().copied().map(Some).collect();
    assert_eq!(reads_as(text, clean).expected, Some(answers), "in\n{text}");
}

/// Each problem's text of two cases: its count, if it has one, and the cases.
fn two_cases() -> [(&'static str, [&'static str; 2]); 4] {
    let halves = |text: &'static str, size| {
        let (first, second) = text[2..].split_at(text.find(size).unwrap() - 2);
        ("2\n", [first, second])
    };
    [halves(KEYS, "3 6"), halves(JAILBREAK, "2 6"), ("", [LIGHTS; 2]), ("", [MIXED; 2])]
}

#[test]
fn bare_answers_may_stand_after_before_or_between_the_cases() {
    for (count, [first, second]) in two_cases() {
        let clean = write(&read(&format!("{count}{first}{second}"), None).unwrap().cases);
        let one = if count.is_empty() { "" } else { "1\n" };
        for ([a, b], gap) in [[5, 3], [0, 0], [1, 4], [2, 1]].into_iter().zip(["", "\n"].repeat(2))
        {
            for text in [
                format!("{count}{first}{second}{gap}{a}\n{b}\n"),
                format!("{count}{first}{second}{gap}{a}\n{b}\nThanks for any help!"),
                format!("{count}{first}{gap}{a}\n{gap}{second}{gap}{b}\n"),
                format!("{count}{first}answer: {a}\n{second}answer: {b}\n"),
                format!("{first}{gap}{a}\n{gap}{second}{gap}{b}\n"),
                format!("{one}{first}{gap}{a}\n{gap}{one}{second}{gap}{b}\n"),
                format!("{a}\n{b}\n{gap}{count}{first}{second}"),
                format!("Output\n{a}\n{b}\nInput\n{count}{first}{second}"),
                format!("output: {a} {b}\n{gap}{count}{first}{second}"),
                format!("output : {a}\n{one}{first}output : {b}\n{one}{second}"),
            ] {
                expects(&text, &clean, &[a, b]);
            }
        }
    }
    for clean in [KEYS, JAILBREAK] {
        expects(&format!("{clean}5 3"), clean, &[5, 3]);
    }
    for (bare, clean) in BARE {
        expects(&format!("{bare}\n7"), clean, &[7]);
    }
    expects(&format!("{}0", BARE[0].0), BARE[0].1, &[0]);
    assert_eq!(read("1\n1 3\n$#$\nimpossible", None).unwrap().expected, Some(vec![None]));
}

#[test]
fn too_few_or_too_many_bare_numbers_are_named_as_the_cause() {
    for clean in CLEAN {
        let cases = read(clean, None).unwrap().cases.len();
        let error = read(&format!("{clean}{}", "2024\n".repeat(3)), None).unwrap_err();
        assert_eq!(error.fault(), Fault::BareAnswers { answers: 3, cases }, "{clean}");
        assert_eq!(error.line(), Some(clean.lines().count() + 1));
    }
    for text in [format!("{KEYS}5"), format!("5\n{KEYS}")] {
        assert_eq!(
            read(&text, None).unwrap_err().fault(),
            Fault::BareAnswers { answers: 1, cases: 2 }
        );
    }
}

#[test]
fn a_stated_answer_needs_no_colon() {
    let statements = [
        "answer = 7",
        "ans=7",
        "답 7",
        "정답은 7입니다.",
        "The answer is 7.",
        "Expected 7",
        "output 7",
        "Case 1 answer 7",
        "-> 7",
        "=> 7",
        "Output 1\n7",
        "Answer 2\n7",
        "예제 출력 3\n7",
    ];
    for (text, clean) in BARE.into_iter().chain([(LIGHTS, LIGHTS), (MIXED, MIXED)]) {
        for statement in statements {
            expects(&format!("{text}{statement}"), clean, &[7]);
        }
        expects(&format!("answer = 7\n{text}"), clean, &[7]);
    }
    let twice = write(&read(&LIGHTS.repeat(2), None).unwrap().cases);
    expects(&format!("{LIGHTS}답 1\n{LIGHTS}답 2"), &twice, &[1, 2]);
    expects(&format!("{KEYS}answer 2 1"), KEYS, &[2, 1]);
}

#[test]
fn what_only_looks_like_an_answer_is_not_compared() {
    for clean in CLEAN {
        for text in [
            format!("9376\n\n{}", format_args!("Input\n{clean}")),
            format!("{clean}\nMy code is below\nn = int(input())\nans = 0\nprint(ans)"),
            format!("{clean}예제 출력 1"),
        ] {
            assert_eq!(reads_as(&text, clean).expected, None, "{text}");
        }
    }
}

#[test]
fn a_zero_under_a_map_that_could_be_keys_is_its_held_keys() {
    let text = "1\n2 2\n$$\n**\n0\n";
    assert_eq!(read(text, None).unwrap().cases[0].kind(), Kind::Keys);
    let other = Fault::OtherKind { wanted: Problem::Jailbreak, found: Problem::Keys };
    assert_eq!(read(text, Some(Kind::Jailbreak)).unwrap_err().fault(), other);
}
