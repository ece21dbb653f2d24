//! The themes' colours, for terminals with 256 colours or more.

use super::{Background, Ground, Ink, Tone};

/// A true colour, and what stands for it among 256. The nearest would merge neighbouring tiles.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shade(pub u32, pub u8);

/// The two shades of a chequered ground.
type Pair = [Shade; 2];

/// The numbers that a reason names, in every theme. Green and red are left to its conclusions.
const LABELS: [Shade; 4] =
    [Shade(0xffc83d, 220), Shade(0xd3b0ff, 183), Shade(0x6fdcec, 117), Shade(0xffb98a, 216)];

#[derive(Debug)]
pub(super) struct Palette {
    pub background: Background,
    pub page: Shade,
    pub ink: Shade,
    pub selection: Shade,
    /// Text on a tone's own colour.
    pub on_strong: Shade,
    faint: Shade,
    line: Shade,
    accent: Shade,
    good: Shade,
    bad: Shade,
    caution: Shade,
    flag: Shade,
    digits: [Shade; 8],
    covered: Pair,
    covered_near: Pair,
    open: Pair,
    open_near: Pair,
    flagged: Pair,
    cursor: Pair,
    related: Pair,
    peeked: Pair,
    heat: [Pair; Ground::HOTTEST + 1],
}

impl Palette {
    pub(super) fn tone(&self, tone: Tone) -> Shade {
        match tone {
            Tone::Plain | Tone::Strong => self.ink,
            Tone::Faint => self.faint,
            Tone::Line => self.line,
            Tone::Accent => self.accent,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
            Tone::Caution => self.caution,
        }
    }

    pub(super) fn ground(&self, ground: Ground) -> Pair {
        match ground {
            Ground::Covered | Ground::Mined => self.covered,
            Ground::CoveredNear => self.covered_near,
            Ground::Open => self.open,
            Ground::OpenNear => self.open_near,
            Ground::Flagged => self.flagged,
            Ground::Cursor => self.cursor,
            Ground::Evidence(index) => [LABELS[index % LABELS.len()]; 2],
            Ground::Related => self.related,
            Ground::Peeked => self.peeked,
            Ground::Heat(level) => self.heat[level.min(Ground::HOTTEST)],
            Ground::Signal(tone) => [self.tone(tone); 2],
        }
    }

    pub(super) fn ink_on(&self, ground: Ground, ink: Ink) -> Shade {
        match (ground, ink) {
            (Ground::Cursor | Ground::Signal(_), _) => self.on_strong,
            (Ground::Evidence(_), _) => DARK.on_strong,
            (Ground::Heat(_) | Ground::Related, _) => self.ink,
            (_, Ink::Digit(number)) => self.digits[usize::from(number.clamp(1, 8)) - 1],
            (_, Ink::Flag) => self.flag,
            (_, Ink::Tone(tone)) => self.tone(tone),
        }
    }
}

pub(super) static DARK: Palette = Palette {
    background: Background::Dark,
    page: Shade(0x11141c, 233),
    ink: Shade(0xe9edf6, 255),
    selection: Shade(0x2f3a57, 238),
    on_strong: Shade(0x10141d, 233),
    faint: Shade(0x98a3ba, 247),
    line: Shade(0x4a5470, 240),
    accent: Shade(0x7ca4ff, 111),
    good: Shade(0x52d68f, 78),
    bad: Shade(0xff6f7a, 204),
    caution: Shade(0xffc457, 221),
    flag: Shade(0xff8f94, 210),
    digits: [
        Shade(0x77b0ff, 75),
        Shade(0x62d68c, 78),
        Shade(0xff7d82, 210),
        Shade(0xc09bff, 141),
        Shade(0xffb454, 215),
        Shade(0x4fd8de, 80),
        Shade(0xf2f4fa, 255),
        Shade(0xa1abc0, 248),
    ],
    covered: [Shade(0x4a62a0, 243), Shade(0x3e538b, 241)],
    covered_near: [Shade(0x6880c0, 110), Shade(0x5b72b0, 67)],
    open: [Shade(0x222837, 235), Shade(0x1d2230, 234)],
    open_near: [Shade(0x353e56, 237), Shade(0x2b3246, 236)],
    flagged: [Shade(0x633a52, 239), Shade(0x533046, 238)],
    cursor: [Shade(0xf2f5fc, 231), Shade(0xd5dcee, 253)],
    related: [Shade(0x96783c, 137), Shade(0x856931, 101)],
    peeked: [Shade(0x3d2f5e, 54), Shade(0x352853, 53)],
    heat: [
        [Shade(0x2f6f68, 29), Shade(0x285f5a, 23)],
        [Shade(0x6c6f35, 64), Shade(0x5d602c, 58)],
        [Shade(0x96612c, 130), Shade(0x835325, 94)],
        [Shade(0xa23f4a, 124), Shade(0x8d353f, 88)],
    ],
};

pub(super) static LIGHT: Palette = Palette {
    background: Background::Light,
    page: Shade(0xffffff, 231),
    ink: Shade(0x1d2538, 235),
    selection: Shade(0xdbe5fb, 189),
    on_strong: Shade(0xffffff, 231),
    faint: Shade(0x5c6780, 242),
    line: Shade(0xb4bdd0, 249),
    accent: Shade(0x3563dd, 26),
    good: Shade(0x118046, 28),
    bad: Shade(0xd42c3e, 160),
    caution: Shade(0xa96200, 130),
    flag: Shade(0xd41f30, 160),
    digits: [
        Shade(0x2460e0, 26),
        Shade(0x15853f, 28),
        Shade(0xd92d36, 160),
        Shade(0x6a35c9, 56),
        Shade(0xa35408, 130),
        Shade(0x087f8c, 30),
        Shade(0x1d2538, 235),
        Shade(0x667088, 242),
    ],
    covered: [Shade(0x8db0f6, 111), Shade(0x769eee, 75)],
    covered_near: [Shade(0xb7cefb, 153), Shade(0xa3bff6, 117)],
    open: [Shade(0xf5f7fb, 231), Shade(0xebeff6, 255)],
    open_near: [Shade(0xd8e1f3, 254), Shade(0xe3e9f6, 253)],
    flagged: [Shade(0xffe3a8, 223), Shade(0xf7d286, 222)],
    cursor: [Shade(0x2b3a67, 238), Shade(0x1d2950, 236)],
    related: [Shade(0xf6ecc0, 230), Shade(0xe9dca3, 229)],
    peeked: [Shade(0xecdffc, 225), Shade(0xe0cff7, 189)],
    heat: [
        [Shade(0xb3e6cc, 158), Shade(0x9ddbbb, 115)],
        [Shade(0xe6eaa4, 193), Shade(0xd8dd8a, 186)],
        [Shade(0xfccb96, 223), Shade(0xf5b977, 216)],
        [Shade(0xf9a3a8, 217), Shade(0xf08b92, 210)],
    ],
};

pub(super) static CLASSIC: Palette = Palette {
    page: Shade(0xc0c0c0, 250),
    ink: Shade(0x000000, 16),
    selection: Shade(0xe6e6e6, 254),
    faint: Shade(0x404040, 238),
    line: Shade(0x808080, 244),
    accent: Shade(0x000080, 18),
    good: Shade(0x005c00, 22),
    bad: Shade(0xa40000, 124),
    caution: Shade(0x6e4200, 94),
    flag: Shade(0xe00000, 160),
    digits: [
        Shade(0x0000f0, 21),
        Shade(0x007000, 22),
        Shade(0xd00000, 160),
        Shade(0x000080, 18),
        Shade(0x800000, 88),
        Shade(0x007474, 23),
        Shade(0x000000, 16),
        Shade(0x585858, 240),
    ],
    covered: [Shade(0x909090, 246), Shade(0x808080, 244)],
    covered_near: [Shade(0xa8a8b4, 248), Shade(0x9a9aa8, 247)],
    open: [Shade(0xd8d8d8, 253), Shade(0xd0d0d0, 252)],
    open_near: [Shade(0xececec, 255), Shade(0xe4e4e4, 254)],
    flagged: [Shade(0xf4f4f4, 231), Shade(0xe0e0e0, 254)],
    cursor: [Shade(0x000080, 18), Shade(0x000060, 17)],
    ..LIGHT
};
