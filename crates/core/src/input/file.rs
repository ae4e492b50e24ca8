//! What can be told of a file from its first bytes, before it is decoded.

use super::encoding_label;

/// What a file is, if it is no text. The name is that of its format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Binary {
    Picture(&'static str),
    Document(&'static str),
    Spreadsheet,
    Archive(&'static str),
    Media,
    Program,
    Unknown,
}

impl Binary {
    /// What a file that opens with `bytes` is, or `None` if it may be text.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        const BYTES_TO_WEIGH: usize = 4096;
        let head = &bytes[..bytes.len().min(BYTES_TO_WEIGH)];
        let has = |mark: &[u8]| head.windows(mark.len()).any(|window| window == mark);
        let at =
            |offset: usize, mark: &[u8]| head.get(offset..).is_some_and(|it| it.starts_with(mark));
        // Control characters that no text has. A NUL or Ctrl-Z may end one, and an escape colour it.
        let is_odd = |byte: &&u8| matches!(byte, 1..=8 | 0x0e..=0x19 | 0x1c..=0x1f);
        let odd = head.iter().filter(is_odd).count();
        let has_nul = head.contains(&0);
        Some(match head {
            [0x89, b'P', b'N', b'G', ..] => Self::Picture("PNG"),
            [0xff, 0xd8, 0xff, ..] => Self::Picture("JPEG"),
            _ if at(0, b"GIF87a") || at(0, b"GIF89a") => Self::Picture("GIF"),
            _ if at(0, b"RIFF") && at(8, b"WEBP") => Self::Picture("WebP"),
            _ if at(0, b"BM") && at(6, b"\0\0\0\0") => Self::Picture("BMP"),
            _ if at(0, b"II*\0\x08") || at(0, b"MM\0*\0\0") => Self::Picture("TIFF"),
            _ if at(4, b"ftyphei") || at(4, b"ftypmif1") => Self::Picture("HEIC"),
            _ if at(4, b"ftypavif") => Self::Picture("AVIF"),
            _ if has_nul
                && (at(4, b"ftyp") || at(0, b"RIFF") || at(0, b"ID3") || at(0, b"OggS")) =>
            {
                Self::Media
            }
            [0x1a, 0x45, 0xdf, 0xa3, ..] => Self::Media,
            _ if at(0, b"%PDF-") => Self::Document("PDF"),
            _ if at(0, b"{\\rtf") => Self::Document("RTF"),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Self::Document("Office/HWP"),
            [b'P', b'K', 3 | 5, 4 | 6, ..] => match () {
                () if has(b"xl/") || has(b"opendocument.spreadsheet") => Self::Spreadsheet,
                () if has(b"word/") => Self::Document("Word"),
                () if has(b"ppt/") => Self::Document("PowerPoint"),
                () if has(b"hwp+zip") => Self::Document("HWPX"),
                () if has(b"[Content_Types]") || has(b"opendocument") => Self::Document("Office"),
                () => Self::Archive("ZIP"),
            },
            [0x1f, 0x8b, ..] => Self::Archive("gzip"),
            [b'7', b'z', 0xbc, 0xaf, ..] => Self::Archive("7z"),
            _ if at(0, b"Rar!\x1a") => Self::Archive("RAR"),
            _ if at(257, b"ustar") && has_nul => Self::Archive("tar"),
            _ if at(0, b"\x7fELF") || at(0, b"\0asm") || at(0, b"MZ") && has(b"\0\0\0") => {
                Self::Program
            }
            [0xcf, 0xfa, 0xed, 0xfe, ..] | [0xca, 0xfe, 0xba, 0xbe, ..] => Self::Program,
            _ if odd > 2
                && odd * 50 > head.len()
                && !encoding_label(head).starts_with("utf-16") =>
            {
                Self::Unknown
            }
            _ => return None,
        })
    }
}
