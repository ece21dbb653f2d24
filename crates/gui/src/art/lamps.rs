//! The red seven-segment counters of the classic look.

use egui::{Color32, Id, Painter, Rect, pos2};

use super::pen::path;
use crate::theme::rgb;

/// Each segment, with the digits that light it.
const SEGMENTS: [(&str, &str); 7] = [
    ("M6.9 1.5H17.1L14.6 4.2H9.4Z", "02356789"),
    ("M6.2 2.2 8.9 5V10L6.2 11.6Z", "045689"),
    ("M17.8 2.2 15.1 5V10L17.8 11.6Z", "01234789"),
    ("M7 12 9.3 10.7H14.7L17 12 14.7 13.3H9.3Z", "2345689-"),
    ("M6.2 21.8 8.9 19V14L6.2 12.4Z", "0268"),
    ("M17.8 21.8 15.1 19V14L17.8 12.4Z", "013456789"),
    ("M6.9 22.5H17.1L14.6 19.8H9.4Z", "0235689"),
];

/// Shows `figures`, made of digits and the signs `:/.,-`, in the middle of `rect`.
pub(crate) fn paint_lamps(painter: &Painter, rect: Rect, figures: &str) {
    let (lit, unlit) = (rgb(0xff2010), rgb(0x2a0400));
    let width = |sign: char| if ":.,".contains(sign) { 0.3 } else { 0.58 };
    let total: f32 = figures.chars().map(width).sum();
    let side = rect.height().min(rect.width() / total);
    let mut left = rect.center().x - total * side / 2.0;
    for sign in figures.chars() {
        let centre = pos2(left + width(sign) * side / 2.0, rect.center().y);
        left += width(sign) * side;
        let key = Id::unique(("lamp", sign));
        super::stamp(painter, key, (centre, side), Color32::WHITE, |pen| match sign {
            ':' => pen.blunt_line(&path("M12 8v.1M12 16v.1"), 2.6, lit),
            '.' | ',' => pen.blunt_line(&path("M12 21v.1"), 2.6, lit),
            '/' => pen.blunt_line(&path("M14.5 4 9.5 20"), 1.8, lit),
            _ => {
                for (segment, digits) in SEGMENTS {
                    pen.fill(&path(segment), if digits.contains(sign) { lit } else { unlit });
                }
            }
        });
    }
}
