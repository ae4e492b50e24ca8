//! `gridlatch solve`.

use crate::console::{Console, Failure};
use crate::source::Source;
use gridlatch_core::Answer;
use gridlatch_core::formats::{Reading, answer_cases, prove_cases};
use gridlatch_core::input::Findings;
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
        let (answers, findings) = answer_cases(&self.source.text(console)?, self.source.kind)?;
        console.tell_about_text(&findings.repairs, &findings.asides);
        console.print(|output| {
            let mut printed = answers.iter().map(|&answer| findings.problem.printed(answer));
            printed.try_for_each(|answer| writeln!(output, "{answer}"))
        })?;
        compare(&findings, answers.into_iter(), console);
        Ok(())
    }

    fn print_proofs(&self, console: &Console) -> Result<(), Failure> {
        let Reading { cases, findings } = self.source.read(console)?;
        let (mut proofs, mut answers) = (prove_cases(&cases), Vec::new());
        // A failure prints nothing, and only the search for a walk can fail.
        let may_fail = findings.problem.rules().goal.counts_moves();
        let ahead = proofs.by_ref().take(if may_fail { cases.len() } else { 0 });
        for proof in ahead.collect::<Result<Vec<_>, _>>()?.into_iter().map(Ok).chain(proofs) {
            let proof = proof?;
            answers.push(proof.answer());
            console.print(|output| {
                serde_json::to_writer(&mut *output, &proof)?;
                writeln!(output)
            })?;
        }
        compare(&findings, answers.into_iter(), console);
        Ok(())
    }
}

/// Tells whether the sample output that came with the text, if any did, is ours.
fn compare(findings: &Findings, found: impl Iterator<Item = Answer>, console: &Console) {
    let Some(expected) = &findings.expected else { return };
    let mut agrees = true;
    for (case, (&expected, found)) in (1..).zip(expected.iter().zip(found)) {
        if expected != found {
            let [expected, found] = [expected, found].map(|it| findings.problem.printed(it));
            console.tell(&Notice::SampleDiffers { case, expected, found });
            agrees = false;
        }
    }
    if agrees {
        console.tell(&Notice::SampleAgrees);
    }
}
