//! `--ascii`, applied to the finished frame so that nothing can slip past it.

use ratatui::buffer::Buffer;

/// Replaces each character outside ASCII with the nearest one inside it.
pub(crate) fn transliterate(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let nearest = cell.symbol().chars().next().map_or(' ', nearest);
        cell.set_char(nearest);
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
