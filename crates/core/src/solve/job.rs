//! Work that can be left and taken up again, so that a page stays live while it is done.
//!
//! A slow solver is an `async fn` that waits for nothing. It only pauses now and then, and the
//! compiler keeps its place. There is no executor: whoever wants the result polls until it is there.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// The work between two pauses, in cells looked at. It takes well under a millisecond.
const STINT: usize = 20_000;

/// A result on its way. Dropping it cancels the work.
pub struct Job<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T: 'static> Job<T> {
    /// `work` must wait for nothing but other jobs.
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    pub(crate) fn done(result: T) -> Self {
        Self::new(std::future::ready(result))
    }

    /// Works up to the next pause. Once it has given the result, it must not be called again.
    pub fn advance(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// The result, however long it takes.
    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }

    /// The result if it takes no longer than about a tenth of a second, counted in work and not on
    /// a clock, so that every machine agrees.
    pub fn finish_soon(mut self) -> Option<T> {
        (0..500).find_map(|_| self.advance())
    }
}

/// One job may be a part of another.
impl<T> IntoFuture for Job<T> {
    type Output = T;
    type IntoFuture = Pin<Box<dyn Future<Output = T>>>;

    fn into_future(self) -> Self::IntoFuture {
        self.0
    }
}

/// Counts a job's work, and pauses it after every stint.
#[derive(Default)]
pub(crate) struct Pace {
    work: usize,
}

impl Pace {
    #[inline]
    pub fn spend(&mut self, work: usize) -> impl Future<Output = ()> {
        self.work += work;
        poll_fn(|_| {
            if self.work < STINT {
                return Poll::Ready(());
            }
            self.work -= STINT;
            Poll::Pending
        })
    }
}
