//! `gridlatch solve`.

use crate::console::{Console, Failure};
use crate::source::Source;
use gridlatch_core::{Answer, Proof, answer, answers};
use gridlatch_words::Notice;

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    source: Source,
    /// Print each answer with its proof, as one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(self, console: &Console) -> Result<(), Failure> {
        if self.json { self.print_proofs(console) } else { self.print_answers(console) }
    }

    fn print_answers(&self, console: &Console) -> Result<(), Failure> {
        let solved = answers(&self.source.text(console)?, self.source.kind)?;
        console.tell_about_text(&solved.repairs, &solved.remarks);
        console.print(|output| {
            solved.answers.iter().try_for_each(|answer| match answer {
                Some(number) => writeln!(output, "{number}"),
                None => writeln!(output, "impossible"),
            })
        })?;
        if let Some(expected) = &solved.expected {
            compare(expected, solved.answers.into_iter(), console);
        }
        Ok(())
    }

    fn print_proofs(&self, console: &Console) -> Result<(), Failure> {
        let input = self.source.read(console)?;
        console.print(|output| {
            input.cases.iter().try_for_each(|puzzle| {
                serde_json::to_writer(&mut *output, &Proof::of(puzzle))?;
                writeln!(output)
            })
        })?;
        if let Some(expected) = &input.expected {
            compare(expected, input.cases.iter().map(answer), console);
        }
        Ok(())
    }
}

/// Tells whether the sample output that came with the text is ours.
fn compare(expected: &[Answer], found: impl Iterator<Item = Answer>, console: &Console) {
    let mut agrees = true;
    for (case, (&expected, found)) in (1..).zip(expected.iter().zip(found)) {
        if expected != found {
            console.tell(&Notice::SampleDiffers { case, expected, found });
            agrees = false;
        }
    }
    if agrees {
        console.tell(&Notice::SampleAgrees);
    }
}
