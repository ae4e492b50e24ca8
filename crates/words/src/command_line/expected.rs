//! What the value of an option should have been.

use crate::voice::text;
use crate::{Say, Text, Voice};
use std::fmt;

#[derive(Clone, Copy, Debug)]
pub enum Expected {
    Seconds,
    Megabytes,
    Size,
    Density,
    WholeNumber,
}

impl Expected {
    pub(super) fn text(self) -> Text {
        match self {
            Self::Seconds => {
                text("expected a number of seconds above 0", "0보다 큰 수를 초 단위로 적어 주세요.")
            }
            Self::Megabytes => text(
                "expected a whole number of megabytes above 0, as in 256",
                "256처럼 0보다 큰 정수를 MB 단위로 적어 주세요.",
            ),
            Self::Size => text(
                "expected rows and columns, as in 9x13",
                "9x13처럼 행과 열의 수를 적어 주세요.",
            ),
            Self::Density => {
                text("expected a whole number from 0 to 100", "0부터 100까지의 정수를 적어 주세요.")
            }
            Self::WholeNumber => {
                text("expected a whole number", "정수가 아니거나 쓸 수 있는 범위를 벗어났습니다.")
            }
        }
    }
}

/// In English, as the parser of the command line shows it.
impl fmt::Display for Expected {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text().english(Voice::default()))
    }
}

impl std::error::Error for Expected {}
