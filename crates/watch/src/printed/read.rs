//! Finds grids in a text: rows of words or of characters, or nested lists.

use gridlatch_core::Size;

/// Rows or columns that a grid may have around the map.
const MOST_PADDING: usize = 4;
/// Of more, the last are kept.
const MOST_GRIDS: usize = 200;

type Row<'a> = Vec<&'a str>;

/// Those that could cover a map of this size.
pub(super) fn grids_in(text: &str, size: Size) -> Vec<Vec<Vec<String>>> {
    let rows = rows_of(text);
    let blocks = rows.chunk_by(|a, b| a.len() == b.len());
    let grids =
        Vec::from_iter(blocks.flat_map(|block| {
            block.chunks(rows_to_a_grid(block, size)).filter(|it| covers(it, size))
        }));
    let owned =
        |grid: &&[Row]| grid.iter().map(|row| row.iter().map(|&it| it.into()).collect()).collect();
    grids[grids.len().saturating_sub(MOST_GRIDS)..].iter().map(owned).collect()
}

/// Each innermost list, and each line outside any list. A gap between grids is an empty row.
fn rows_of(text: &str) -> Vec<Row<'_>> {
    let (mut rows, mut start, mut depth, mut is_innermost) = (Vec::new(), 0, 0, false);
    for (index, symbol) in text.char_indices().chain([(text.len(), '\n')]) {
        match symbol {
            '[' => (start, depth, is_innermost) = (index + 1, depth + 1, true),
            ']' if depth > 0 => {
                rows.push(if is_innermost { words_of(&text[start..index]) } else { Row::new() });
                (start, depth, is_innermost) = (usize::MAX, depth - 1, false);
            }
            // A list goes on over several lines only after a comma or a bracket.
            '\n' if depth == 0
                || !text[..index].trim_end().ends_with([',', '[', ']'])
                    && !text[index..].trim_start().starts_with(']') =>
            {
                rows.extend(text.get(start..index).map(words_of));
                (start, depth) = (index + 1, 0);
            }
            _ => {}
        }
    }
    rows
}

fn words_of(line: &str) -> Row<'_> {
    let words =
        line.split(|it: char| it.is_whitespace() || ",|".contains(it)).filter(|it| !it.is_empty());
    match Vec::from_iter(words.map(|it| it.trim_matches(['\'', '"'])))[..] {
        [word] => word.split_inclusive(|_| true).collect(),
        ref words => words.to_vec(),
    }
}

/// Grids may follow each other with nothing between them.
fn rows_to_a_grid(block: &[Row], size: Size) -> usize {
    let width = block[0].len();
    let heights = [(size.height, size.width), (size.width, size.height)]
        .map(|(high, wide)| Some(high + width.checked_sub(wide)?));
    heights
        .into_iter()
        .chain([Some(width)])
        .flatten()
        .find(|&it| it > 0 && block.len().is_multiple_of(it))
        .unwrap_or(block.len())
}

/// Whether a grid has the map's size, with a ring or without, or is a fixed array of many cells.
fn covers(grid: &[Row], size: Size) -> bool {
    let (height, width) = (grid.len(), grid[0].len());
    let is_near = |length: usize, side: usize| (side..=side + MOST_PADDING).contains(&length);
    let is_fixed = height.min(width) >= size.height.max(size.width).max(50);
    is_fixed
        || is_near(height, size.height) && is_near(width, size.width)
        || is_near(height, size.width) && is_near(width, size.height)
}
