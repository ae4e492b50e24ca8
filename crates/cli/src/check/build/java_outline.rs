//! Reads from a Java source what its file must be called, and which class to start.

/// The class that judges start.
const USUAL_CLASS: &str = "Main";
const TYPE_KEYWORDS: [&str; 4] = ["class", "interface", "enum", "record"];

#[derive(Debug, PartialEq)]
pub struct Outline {
    /// The name of the public class, which `javac` insists on.
    pub file_stem: String,
    /// With its package, as `java` wants it.
    pub main_class: String,
}

impl Outline {
    pub fn of(source: &str) -> Self {
        let tokens = tokens(source);
        let (mut package, mut public, mut startable) = (String::new(), None, Vec::new());
        // For each brace that is open, the type whose body it begins.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for at in 0..tokens.len() {
            match tokens[at..] {
                ["package", ..] => {
                    package =
                        tokens[at + 1..].iter().copied().take_while(|&it| it != ";").collect();
                    package.push('.');
                }
                ["public", ..] if scopes.is_empty() => is_public = true,
                [keyword, name, ..]
                    if TYPE_KEYWORDS.contains(&keyword) && name.starts_with(is_in_word) =>
                {
                    declared = Some(name);
                    public = public.or(declared.filter(|_| is_public));
                }
                ["void", "main", "(", ..] if !scopes.is_empty() => {
                    let names: Option<Vec<_>> = scopes.iter().copied().collect();
                    startable.extend(names.map(|names| names.join("$")));
                }
                ["{", ..] => {
                    scopes.push(declared.take());
                    is_public = false;
                }
                ["}", ..] => _ = scopes.pop(),
                _ => {}
            }
        }
        let file_stem = public.unwrap_or(USUAL_CLASS);
        let preferred = [USUAL_CLASS, file_stem]
            .into_iter()
            .find(|&name| startable.iter().any(|it| it == name));
        let class = preferred.or(startable.first().map(String::as_str)).unwrap_or(file_stem);
        Self { file_stem: file_stem.into(), main_class: format!("{package}{class}") }
    }
}

fn is_in_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || matches!(symbol, '_' | '$')
}

/// Words and single signs, without comments, strings and characters.
fn tokens(source: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start());
    while let Some(first) = rest.chars().next() {
        if let Some((start, end)) = SKIPPED.into_iter().find(|(start, _)| rest.starts_with(start)) {
            rest = after(&rest[start.len()..], end, start == end);
        } else {
            let word = rest.find(|it| !is_in_word(it)).unwrap_or(rest.len());
            let token;
            (token, rest) = rest.split_at(word.max(first.len_utf8()));
            tokens.push(token);
        }
        rest = rest.trim_start();
    }
    tokens
}

/// What follows the first `end`.
fn after<'a>(text: &'a str, end: &str, has_escapes: bool) -> &'a str {
    let mut symbols = text.chars();
    loop {
        if let Some(rest) = symbols.as_str().strip_prefix(end) {
            return rest;
        }
        match symbols.next() {
            Some('\\') if has_escapes => _ = symbols.next(),
            Some(_) => {}
            None => return "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_and_the_class_to_start_are_found() {
        for (source, file_stem, main_class) in [
            ("public class Main { MAIN }", "Main", "Main"),
            ("class Node {} class Solver { MAIN }", "Main", "Solver"),
            ("package boj . gold;\r\npublic final class 열쇠 { MAIN }", "열쇠", "boj.gold.열쇠"),
            ("class Test { MAIN } public class Keys { MAIN }", "Keys", "Keys"),
            ("public class Keys { MAIN } class Main { MAIN }", "Keys", "Main"),
            ("public class A { public static class B { MAIN } }", "A", "A$B"),
            ("class A { public class B {} record C(int x) {} MAIN }", "Main", "A"),
            ("// public class A {\n/* package b; */ public class C { MAIN }", "C", "C"),
            (r#"class A { char c = '}', q = '\''; String s = "\"}"; MAIN }"#, "Main", "A"),
            ("class A { String s = \"\"\"\n \" } \"\"\"; Object o = A.class; MAIN }", "Main", "A"),
            ("void main() {}", "Main", "Main"),
            ("public class A { /* MAIN", "A", "A"),
        ] {
            let source = source.replace("MAIN", "public static void main(String[] args) {}");
            let expected = Outline { file_stem: file_stem.into(), main_class: main_class.into() };
            assert_eq!(Outline::of(&source), expected, "{source}");
        }
    }
}
