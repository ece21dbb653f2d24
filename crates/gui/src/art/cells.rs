//! The pictures of cells, gathered in one texture for each look and cell size.

use buscaminas_core::rules::Tile;
use egui::{Color32, ColorImage, Context, Id, Rect, TextureId, pos2, vec2};

use super::pen::{Pen, SIDE, circle, path, rectangle, rounded};
use crate::theme::{Relief, Theme, rgb};

/// A picture that fills one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sprite {
    Tile(Tile),
    /// A covered cell under a held button.
    Pressed,
    /// The outline of a tile, filled white, to be tinted.
    Wash,
    /// A number that has counted down to nothing.
    Zero,
    /// One that has counted down past it.
    Minus,
    Badge(Badge),
}

/// A sign laid on a tile. Each has a shape of its own, so colour never tells them apart alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Badge {
    Start,
    Safe,
    Danger,
    Doubt,
    Dot,
    Mine,
}

pub(crate) const SPRITES: [Sprite; 26] = [
    Sprite::Tile(Tile::Open(0)),
    Sprite::Tile(Tile::Open(1)),
    Sprite::Tile(Tile::Open(2)),
    Sprite::Tile(Tile::Open(3)),
    Sprite::Tile(Tile::Open(4)),
    Sprite::Tile(Tile::Open(5)),
    Sprite::Tile(Tile::Open(6)),
    Sprite::Tile(Tile::Open(7)),
    Sprite::Tile(Tile::Open(8)),
    Sprite::Tile(Tile::Covered),
    Sprite::Tile(Tile::Flag),
    Sprite::Tile(Tile::Question),
    Sprite::Tile(Tile::FoundMine),
    Sprite::Tile(Tile::UnfoundMine),
    Sprite::Tile(Tile::Exploded),
    Sprite::Tile(Tile::WrongFlag),
    Sprite::Pressed,
    Sprite::Wash,
    Sprite::Zero,
    Sprite::Minus,
    Sprite::Badge(Badge::Start),
    Sprite::Badge(Badge::Safe),
    Sprite::Badge(Badge::Danger),
    Sprite::Badge(Badge::Doubt),
    Sprite::Badge(Badge::Dot),
    Sprite::Badge(Badge::Mine),
];
const ACROSS: u16 = 5;
const DOWN: u16 = (SPRITES.len() as u16).div_ceil(ACROSS);

impl Sprite {
    /// The place in [`SPRITES`].
    pub(crate) fn index(self) -> u16 {
        match self {
            Self::Tile(Tile::Open(mines)) => mines.min(8).into(),
            Self::Tile(Tile::Covered) => 9,
            Self::Tile(Tile::Flag) => 10,
            Self::Tile(Tile::Question) => 11,
            Self::Tile(Tile::FoundMine) => 12,
            Self::Tile(Tile::UnfoundMine) => 13,
            Self::Tile(Tile::Exploded) => 14,
            Self::Tile(Tile::WrongFlag) => 15,
            Self::Pressed => 16,
            Self::Wash => 17,
            Self::Zero => 18,
            Self::Minus => 19,
            Self::Badge(badge) => 20 + badge as u16,
        }
    }

    fn square(self) -> [u16; 2] {
        [self.index() % ACROSS, self.index() / ACROSS]
    }

    /// Where the picture lies in the atlas.
    pub(crate) fn uv(self) -> Rect {
        let size = vec2(1.0 / f32::from(ACROSS), 1.0 / f32::from(DOWN));
        let [across, down] = self.square().map(f32::from);
        Rect::from_min_size(pos2(across * size.x, down * size.y), size)
    }
}

/// The texture that holds every [`Sprite`] for cells `pixels` wide.
pub(crate) fn atlas(ctx: &Context, theme: &Theme, pixels: u16) -> TextureId {
    super::texture(ctx, Id::unique((theme, pixels)), || sheet(theme, pixels))
}

fn sheet(theme: &Theme, pixels: u16) -> ColorImage {
    let mut pen = Pen::sheet(pixels, [ACROSS, DOWN]);
    for sprite in SPRITES {
        pen.move_to_square(sprite.square());
        draw(&mut pen, theme, sprite);
    }
    pen.finish()
}

fn draw(pen: &mut Pen, theme: &Theme, sprite: Sprite) {
    match (sprite, theme.relief) {
        (Sprite::Tile(tile), _) => draw_tile(pen, theme, tile),
        (Sprite::Badge(badge), _) => draw_badge(pen, badge),
        (Sprite::Zero, _) => {
            flat(pen, theme, theme.open);
            digit(pen, theme, 0, theme.faint_ink);
        }
        (Sprite::Minus, _) => {
            flat(pen, theme, theme.open.lerp_to_gamma(theme.bad, 0.18));
            pen.line(&path("M7.5 12H16.5"), 2.8, theme.bad);
        }
        (Sprite::Pressed, Relief::Bevelled) => flat(pen, theme, theme.open),
        (Sprite::Pressed, Relief::Rounded) => {
            pen.fill(&rectangle(0.0, 0.0, SIDE, SIDE), theme.card);
            pen.scaled(0.92, |pen| flat(pen, theme, theme.covered.lerp_to_gamma(theme.open, 0.6)));
        }
        (Sprite::Wash, Relief::Bevelled) => {
            // The rule is spared, or cells washed alike would run together.
            let rule = pen.snap(0.9);
            pen.fill(&rectangle(rule, rule, SIDE, SIDE), Color32::WHITE);
        }
        (Sprite::Wash, Relief::Rounded) => flat(pen, theme, Color32::WHITE),
    }
}

fn draw_tile(pen: &mut Pen, theme: &Theme, tile: Tile) {
    let tinted = |colour, share| match theme.relief {
        Relief::Rounded => theme.open.lerp_to_gamma(colour, share),
        Relief::Bevelled => theme.open,
    };
    match tile {
        Tile::Covered => raised(pen, theme, theme.covered),
        Tile::Question => {
            raised(pen, theme, theme.covered);
            pen.glyph('?', 12.0, theme.ink);
        }
        Tile::Flag => {
            raised(pen, theme, theme.flagged);
            flag(pen, theme.pennant, theme.pole);
        }
        Tile::FoundMine => {
            let found = if theme.is_dark { rgb(0x24694f) } else { rgb(0xa9e8c3) };
            raised(pen, theme, if theme.relief == Relief::Rounded { found } else { theme.flagged });
            flag(pen, theme.pennant, theme.pole);
        }
        Tile::WrongFlag => {
            flat(pen, theme, tinted(theme.caution, 0.16));
            flag(pen, theme.pennant.lerp_to_gamma(theme.open, 0.2), theme.faint_ink);
            pen.line(&path("M5 5 19 19M19 5 5 19"), 1.7, theme.ink);
        }
        Tile::Open(0) => flat(pen, theme, theme.open),
        Tile::Open(mines) => {
            let colour = theme.digits[usize::from(mines.min(8)) - 1];
            flat(pen, theme, tinted(colour, 0.07));
            digit(pen, theme, mines, colour);
        }
        Tile::UnfoundMine => {
            flat(pen, theme, if theme.is_dark { rgb(0xd9a0ac) } else { tinted(theme.bad, 0.2) });
            mine(pen, theme.mine, Color32::WHITE);
        }
        Tile::Exploded => {
            flat(pen, theme, rgb(0xe8202f));
            pen.fill(&path(BLAST), rgb(0xffd23e));
            pen.scaled(0.72, |pen| mine(pen, rgb(0x15161c), Color32::WHITE));
        }
    }
}

const BLAST: &str = "M12 1.6 14.3 6.2 19.3 3.9 18.2 9 22.4 12 18 14.6 19.8 19.8 14.5 18.1 12 22.4 \
                     9.4 18.1 4.3 19.8 6 14.6 1.6 12 5.9 9.2 4.4 4.2 9.6 6.1Z";

fn draw_badge(pen: &mut Pen, badge: Badge) {
    let white = Color32::WHITE;
    let (shape, colour) = match badge {
        Badge::Start => (circle(12.0, 12.0, 6.6), rgb(0x14894b)),
        Badge::Safe => (circle(12.0, 12.0, 7.2), rgb(0x14894b)),
        Badge::Danger => (path("M12 4.4 19.8 18.2H4.2Z"), rgb(0xd92638)),
        Badge::Doubt => (path("M12 3.8 20.2 12 12 20.2 3.8 12Z"), rgb(0xffc23d)),
        Badge::Mine => (circle(12.0, 12.0, 5.6), white),
        Badge::Dot => (circle(12.0, 12.0, 2.4), rgb(0xf5a100)),
    };
    pen.line(&shape, 3.0, white);
    pen.line(&shape, 1.0, colour);
    pen.fill(&shape, colour);
    match badge {
        Badge::Start => pen.fill(&path("M9.8 8.2 16.2 12 9.8 15.8Z"), white),
        Badge::Safe => pen.line(&path("M8.4 12.2 11 14.8 15.7 9.4"), 2.0, white),
        Badge::Danger => pen.line(&path("M12 9V12.8M12 15.9V16"), 2.0, white),
        Badge::Doubt => pen.glyph('?', 9.0, rgb(0x3b2700)),
        Badge::Mine => pen.scaled(0.7, |pen| mine(pen, rgb(0x232a3d), white)),
        Badge::Dot => {}
    }
}

/// The left and right edges of a rounded tile, which leave a gap of whole pixels to the next.
fn edges(pen: &Pen) -> (f64, f64) {
    let gap = (pen.snap(1.5) / pen.pixel()).round();
    ((gap / 2.0).floor() * pen.pixel(), SIDE - (gap / 2.0).ceil() * pen.pixel())
}

const CORNER: f64 = 3.8;

fn flat(pen: &mut Pen, theme: &Theme, colour: Color32) {
    match theme.relief {
        Relief::Rounded => {
            let (near, far) = edges(pen);
            pen.fill(&rounded(near, near, far, far, CORNER), colour);
        }
        Relief::Bevelled => {
            let rule = pen.snap(0.9);
            pen.fill(&rectangle(0.0, 0.0, SIDE, SIDE), theme.line);
            pen.fill(&rectangle(rule, rule, SIDE, SIDE), colour);
        }
    }
}

fn raised(pen: &mut Pen, theme: &Theme, colour: Color32) {
    match theme.relief {
        Relief::Rounded => {
            let (near, far) = edges(pen);
            let face = rounded(near, near, far, far - pen.snap(1.1), CORNER);
            flat(pen, theme, colour.lerp_to_gamma(rgb(0x10205a), 0.22));
            let shine = if theme.is_dark { 0.06 } else { 0.16 };
            pen.shade(&face, colour.lerp_to_gamma(Color32::WHITE, shine), colour);
        }
        Relief::Bevelled => {
            let bevel = pen.snap(2.6);
            pen.fill(&rectangle(0.0, 0.0, SIDE, SIDE), theme.line);
            pen.fill(&path("M0 0H24L0 24Z"), Color32::WHITE);
            pen.fill(&rectangle(bevel, bevel, SIDE - bevel, SIDE - bevel), colour);
        }
    }
}

fn digit(pen: &mut Pen, theme: &Theme, digit: u8, colour: Color32) {
    const BLOCKY: [&str; 9] = [
        "M7.5 6.5H17.5V18.5H7.5Z",
        "M9.7 8.6 12.5 6.5V18.5M8.8 18.5H16.2",
        "M7.5 8V6.5H17.5V11L7.5 15V18.5H17.5",
        "M7.5 6.5H17.5V18.5H7.5M11.5 12.5H17.5",
        "M9.5 6.5 7.5 12.5H17.5M15.8 6.5V18.5",
        "M17.5 6.5H7.5V12H17.5V18.5H7.5",
        "M16.5 6.5H7.5V18.5H17.5V12.5H7.5",
        "M7.5 6.5H17.5V9.5L12.7 18.3",
        "M7.5 6.5H17.5V18.5H7.5ZM7.5 12.5H17.5",
    ];
    match theme.relief {
        Relief::Rounded => {
            // A small cell gives more of itself to the digit.
            let height = (11.0 + 2.0 * pen.pixel()).clamp(11.5, 16.0);
            pen.glyph(char::from(b'0' + digit), height, colour);
        }
        Relief::Bevelled => pen.scaled(0.92, |pen| {
            pen.blunt_line(&path(BLOCKY[usize::from(digit)]), 3.3, colour);
        }),
    }
}

fn flag(pen: &mut Pen, pennant: Color32, pole: Color32) {
    let cloth = path("M9 5.2 17.6 9 9 12.8Z");
    pen.fill(&cloth, pennant);
    pen.line(&cloth, 1.2, pennant);
    let (left, foot) = (pen.snap(7.6), pen.snap(18.6));
    let width = pen.snap(1.5);
    pen.fill(&rounded(left, 4.4, left + width, foot, 0.6), pole);
    pen.fill(&rounded(left - 2.2, foot - width, left + width + 3.6, foot, 0.7), pole);
}

pub(super) fn mine(pen: &mut Pen, body: Color32, glint: Color32) {
    pen.line(&path("M12 4.6V19.4M4.6 12H19.4M7 7 17 17M17 7 7 17"), 2.0, body);
    pen.fill(&circle(12.0, 12.0, 5.9), body);
    pen.fill(&circle(10.0, 10.0, 1.6), glint);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theme::{CLASSIC, DARK, LIGHT};

    #[test]
    fn every_sprite_has_a_square_of_its_own() {
        assert!(SPRITES.iter().map(|sprite| sprite.index()).eq(0..SPRITES.len() as u16));
    }

    #[test]
    fn the_states_of_a_lost_board_differ_in_shape_and_not_only_in_colour() {
        use Tile::{Covered, Exploded, FoundMine, Open, Question, UnfoundMine, WrongFlag};
        let tiles = [Covered, Question, FoundMine, UnfoundMine, Exploded, WrongFlag];
        for theme in [&LIGHT, &DARK, &CLASSIC] {
            let shapes: Vec<Vec<bool>> = (tiles.into_iter().chain((1..=8).map(Open)))
                .map(|tile| {
                    let image = Pen::picture(24, |pen| draw_tile(pen, theme, tile));
                    let ground = image[(20, 7)].intensity();
                    image
                        .pixels()
                        .iter()
                        .map(|dot| (dot.intensity() - ground).abs() > 0.15)
                        .collect()
                })
                .collect();
            for (index, a) in shapes.iter().enumerate() {
                for b in &shapes[..index] {
                    assert!(a.iter().zip(b).filter(|(a, b)| a != b).count() >= 8, "{index}");
                }
            }
        }
    }

    #[test]
    fn the_edges_of_a_tile_fall_on_pixels_at_any_size() {
        for pixels in [15, 20, 25, 37, 50] {
            let image = Pen::picture(pixels, |pen| draw(pen, &LIGHT, Sprite::Wash));
            let mut across = (0..image.width()).map(|x| image[(x, image.height() / 2)].a());
            assert!(across.all(|alpha| alpha == 0 || alpha == 255), "{pixels}");
        }
    }
}
