//! `gridlatch render`.

use crate::console::{Console, Failure};
use crate::options;
use crate::source::Source;
use gridlatch_core::trace::Algorithm;
use gridlatch_core::{Case, LinkView};
use gridlatch_draw::Theme;
use gridlatch_draw::figure::{Figure, Form, Order, PictureStyle};
use gridlatch_words::{Notice, Voice, WordsOf};

#[derive(clap::Args)]
pub struct Render {
    #[command(flatten)]
    source: Source,
    /// The colours
    #[arg(long, default_value = "light", value_parser = options::theme())]
    theme: Theme,
    /// Draw a step of this algorithm [default with --step: the link's, or else the best]
    #[arg(long, value_name = "A")]
    algorithm: Option<String>,
    /// The step to draw, from 0 [default with --algorithm: the last]
    #[arg(long, value_name = "N")]
    step: Option<u32>,
}

impl Render {
    pub fn run(self, console: &Console) -> Result<(), Failure> {
        let mut input = self.source.read(console)?;
        let (case, linked) = (input.cases.swap_remove(0), input.findings.view);
        let is_playback = self.algorithm.is_some() || self.step.is_some();
        let view = match is_playback {
            true => self.playback(&case, linked)?,
            false => LinkView { bare: linked.bare, ..LinkView::default() },
        };
        let voice = Voice { zero_based: linked.zero_based, ..console.voice };
        let (dark, sentence) = (self.theme == Theme::Dark, is_playback);
        let style = PictureStyle { dark, sentence, ..PictureStyle::plain(&case.puzzle, voice) };
        let mut figure = Figure::new(case, Order { view, form: Form::Slices, style });
        match (self.step, figure.steps()[0]) {
            (Some(step), last) if step as usize > last => {
                Err(Failure::refused(Notice::NoSuchStep { last }))
            }
            _ => console.print(|output| output.write_all(figure.svg().as_bytes())),
        }
    }

    fn playback(&self, case: &Case, linked: LinkView) -> Result<LinkView, Failure> {
        let algorithms = Algorithm::all_for(&case.puzzle);
        let why_none = WordsOf(case.puzzle.problem()).why_no_playback();
        let best = algorithms.first().ok_or(Failure::refused(why_none))?;
        let algorithm = match &self.algorithm {
            None => algorithms.iter().find(|it| Some(it.code) == linked.algorithm).unwrap_or(best),
            Some(name) => algorithms.iter().find(|it| it.name == name).ok_or_else(|| {
                let known = Vec::from_iter(algorithms.iter().map(|it| it.name)).join(", ");
                Failure::refused(Notice::NoSuchAlgorithm { name: name.clone(), known })
            })?,
        };
        let step = Some(self.step.unwrap_or(u32::MAX));
        Ok(LinkView { algorithm: Some(algorithm.code), step, ..LinkView::default() })
    }
}
