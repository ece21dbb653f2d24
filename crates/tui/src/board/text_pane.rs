//! The words that go with a board. They keep to their own area, and are paged if they outgrow it.

use buscaminas_core::text::Banner;
use buscaminas_core::tr;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::text::{Line, Span};

use super::{Side, Stage};
use crate::canvas::{Canvas, extent};
use crate::keys::{Key, letter};
use crate::look::Tone;

/// The rows of text that a banner must leave under itself, unless the text needs fewer.
const TEXT_ROWS: usize = 8;
/// The narrowest column of text beside a banner.
const TEXT_WIDTH: u16 = 26;
/// The blank pixels that part two words of a banner.
const WORD_GAP: usize = 4;

#[derive(Default)]
pub(crate) struct TextPane {
    pub banner: Option<(Banner, Tone)>,
    /// Paragraphs that belong together, group by group.
    groups: Vec<Vec<(Tone, String)>>,
    /// A bar under the words, filled this far.
    pub meter: Option<f32>,
}

/// Which page of a long message shows.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pager(usize);

impl Pager {
    const KEY: Key = letter('.');

    /// Says whether `key` turned the page. Any other key goes back to the first.
    pub(crate) fn press(&mut self, key: Key) -> bool {
        self.0 = if key == Self::KEY { self.0 + 1 } else { 0 };
        key == Self::KEY
    }
}

impl TextPane {
    pub(crate) fn say(&mut self, tone: Tone, words: String) {
        self.groups.push(vec![(tone, words)]);
    }

    /// Adds a paragraph that belongs with the one before.
    pub(crate) fn add(&mut self, tone: Tone, words: String) {
        match self.groups.last_mut() {
            Some(group) => group.push((tone, words)),
            None => self.say(tone, words),
        }
    }

    /// Draws the words, and gives the rows of `area` that they leave.
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        stage: &Stage,
        mut area: Rect,
        pager: Pager,
    ) -> Rect {
        if area.is_empty() {
            return area;
        }
        let mut alignment = match stage.side {
            Side::Panel(_) => Alignment::Left,
            Side::Lines { .. } => Alignment::Center,
        };
        let mut badge = None;
        if let Some((banner, tone)) = &self.banner
            && !self.draw_banner(canvas, &mut area, &mut alignment, banner, *tone)
        {
            badge = Some(Span::styled(format!(" {} ", banner.word()), canvas.look.badge(*tone)));
        }
        let lines = self.lines(canvas, area, badge);
        let [_, rest] = area.layout(&Layout::vertical([Length(extent(lines.len())), Fill(1)]));
        let rows = usize::from(area.height.max(1));
        let pages = lines.len().div_ceil(rows).max(1);
        let page = pager.0 % pages;
        if pages > 1 {
            let label = tr!(canvas.text, "bar-more", page = page + 1, pages = pages);
            canvas.remind(Pager::KEY, label);
        }
        canvas
            .lines(area, lines.into_iter().skip(page * rows).map(|line| line.alignment(alignment)));
        rest
    }

    /// Draws the lettering above the words or beside them, if either leaves them room.
    fn draw_banner(
        &self,
        canvas: &mut Canvas<'_>,
        area: &mut Rect,
        alignment: &mut Alignment,
        banner: &Banner,
        tone: Tone,
    ) -> bool {
        let letters = lettering(banner, area.width.into(), canvas.look.is_ascii());
        let width = extent(letters.iter().map(|row| row.chars().count()).max().unwrap_or_default());
        let height = extent(letters.len());
        let needed = |width| self.lines(canvas, Rect { width, height: 0, ..*area }, None).len();
        let beside = area.width.saturating_sub(width + 2);
        let layout = if width <= area.width
            && height + extent(needed(area.width).min(TEXT_ROWS)) <= area.height
        {
            let spare = u16::from(height + extent(needed(area.width)) < area.height);
            Layout::vertical([Length(height + spare), Fill(1)])
        } else if beside >= TEXT_WIDTH && height.max(extent(needed(beside))) <= area.height {
            *alignment = Alignment::Left;
            Layout::horizontal([Length(width + 2), Fill(1)])
        } else {
            return false;
        };
        let [place, rest] = area.layout(&layout);
        *area = rest;
        let style = canvas.look.style(tone);
        canvas.lines(
            place,
            letters.into_iter().map(|row| Line::styled(row, style).alignment(*alignment)),
        );
        true
    }

    /// The wrapped text, with a blank line between groups if `area` has the rows for that.
    fn lines(
        &self,
        canvas: &Canvas<'_>,
        area: Rect,
        badge: Option<Span<'static>>,
    ) -> Vec<Line<'static>> {
        let wrap = |group: &Vec<(Tone, String)>| {
            group.iter().flat_map(|(tone, words)| canvas.wrap(*tone, words, area.width)).collect()
        };
        let mut groups: Vec<Vec<Line<'_>>> = self.groups.iter().map(wrap).collect();
        groups.retain(|group| !group.is_empty());
        if let (Some(badge), Some(first)) = (badge, groups.first_mut()) {
            if badge.width() + 1 + first[0].width() <= area.width.into() {
                first[0].spans.splice(..0, [badge, " ".into()]);
            } else {
                first.insert(0, badge.into());
            }
        }
        if let (Some(fraction), Some(last)) = (self.meter, groups.last_mut()) {
            last.push(canvas.meter(area.width.min(46), fraction, Tone::Accent));
        }
        let spaced = groups.join(&Line::default());
        if spaced.len() <= area.height.into() { spaced } else { groups.concat() }
    }
}

/// The banner as rows of characters, a word under another if it is wider than `room`.
fn lettering(banner: &Banner, room: usize, ascii: bool) -> Vec<String> {
    let is_blank = |x: usize| banner.rows().iter().all(|row| row.get(x) != Some(&true));
    let gap = (0..banner.width()).find(|&x| (x..x + WORD_GAP).all(is_blank));
    let pixels: Vec<&[bool]> = match gap.filter(|_| banner.width() > room) {
        Some(gap) => {
            let first = banner.rows().iter().map(|row| &row[..gap]);
            let second =
                banner.rows().iter().map(|row| row.get(gap + WORD_GAP..).unwrap_or_default());
            first.chain([&[][..]]).chain(second).collect()
        }
        None => banner.rows().iter().map(Vec::as_slice).collect(),
    };
    let row = |rows: &[&[bool]]| {
        let is_lit =
            |row: usize, x: usize| rows.get(row).is_some_and(|row| row.get(x) == Some(&true));
        let sign = |x| match (is_lit(0, x), is_lit(1, x) || ascii && is_lit(0, x)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        (0..rows.iter().map(|row| row.len()).max().unwrap_or_default()).map(sign).collect()
    };
    pixels.chunks(if ascii { 1 } else { 2 }).map(row).collect()
}
