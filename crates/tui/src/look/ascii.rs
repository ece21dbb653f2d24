//! `--ascii`, applied to the finished frame so that nothing can slip past it.

use ratatui::buffer::{Buffer, CellWidth};

/// Replaces each character outside ASCII with the nearest one inside it.
pub(crate) fn transliterate(buffer: &mut Buffer) {
    // A wide letter hides the next cell, which has no colours of its own until it comes to show.
    let mut wide_style = None;
    for cell in &mut buffer.content {
        if let Some(style) = wide_style.take() {
            cell.set_style(style);
        }
        if !cell.symbol().is_ascii() {
            wide_style = (cell.cell_width() > 1).then(|| cell.style());
            let nearest = cell.symbol().chars().next().map_or(' ', nearest);
            cell.set_char(nearest);
        }
    }
}

fn nearest(sign: char) -> char {
    match sign {
        '⚑' => 'F',
        '✱' | '●' => '*',
        '◉' => '@',
        '✗' | '×' => 'x',
        '✓' | '○' | '◎' => 'o',
        '■' | '█' | '┃' => '#',
        '□' => '%',
        '°' => '\'',
        '━' => '=',
        '─' | '·' => '-',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' => '+',
        '←' | '‹' => '<',
        '→' | '›' | '▸' => '>',
        '↑' => '^',
        '↓' => 'v',
        '¡' | '¿' => ' ',
        '▁' | '▂' => '_',
        '▃' | '▄' => '.',
        '▅' | '▆' | '▇' => ':',
        _ => deunicode::deunicode_char(sign)
            .and_then(|spelling| spelling.chars().find(|letter| !letter.is_control()))
            .unwrap_or('?'),
    }
}
