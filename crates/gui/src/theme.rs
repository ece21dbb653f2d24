//! The three looks, with every colour named by its purpose, and the type scale.

use std::sync::{Arc, LazyLock};

use buscaminas_core::ui::Tone;
use egui::{
    Color32, Context, CornerRadius, FallbackRequest, FontData, FontDefinitions, FontFamily, FontId,
    FontProvider, Id, Margin, Shadow, Stroke, TextStyle, Visuals, vec2,
};
use egui_system_font_provider::SystemFontProvider;

/// The bold typeface, which also gives the board its digits.
pub(crate) const BOLD_FONT: &[u8] = include_bytes!("../assets/Inter-Bold.otf");
const BODY_FONT: &[u8] = include_bytes!("../assets/Inter-Medium.otf");

/// One look. Widgets find the present one with [`Theme::of`].
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Theme {
    pub relief: Relief,
    pub is_dark: bool,
    /// Behind everything.
    pub window: Color32,
    /// Cards, sheets, menus and the board's tray.
    pub card: Color32,
    /// Buttons and the tracks of switches.
    pub control: Color32,
    pub line: Color32,
    pub shadow: Color32,
    pub ink: Color32,
    pub faint_ink: Color32,
    pub accent: Color32,
    pub good: Color32,
    pub bad: Color32,
    pub caution: Color32,
    /// Text on any of the four colours above.
    pub on_strong: Color32,
    pub covered: Color32,
    pub flagged: Color32,
    pub open: Color32,
    pub mine: Color32,
    pub pennant: Color32,
    pub pole: Color32,
    /// The digits 1 to 8.
    pub digits: [Color32; 8],
}

/// How surfaces stand out from their background.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Relief {
    Rounded,
    Bevelled,
}

/// The colour written `#rrggbb`.
pub(crate) const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// Text on a [`label_colour`].
pub(crate) const ON_LABEL: Color32 = rgb(0x15161c);

/// The colour of a number that a reason names, on the board and in the sentence, in every look.
/// Green and red are left to the reason's conclusions.
pub(crate) fn label_colour(index: usize) -> Color32 {
    const COLOURS: [u32; 4] = [0xffb81f, 0xc08cff, 0x2fcbe0, 0xff9466];
    rgb(COLOURS[index % COLOURS.len()])
}

const fn digits(hex: [u32; 8]) -> [Color32; 8] {
    let [a, b, c, d, e, f, g, h] = hex;
    [rgb(a), rgb(b), rgb(c), rgb(d), rgb(e), rgb(f), rgb(g), rgb(h)]
}

pub(crate) static LIGHT: Theme = Theme {
    relief: Relief::Rounded,
    is_dark: false,
    window: rgb(0xeef1f7),
    card: rgb(0xffffff),
    control: rgb(0xe1e6f0),
    line: rgb(0xd7ddea),
    shadow: Color32::from_rgba_premultiplied(3, 6, 13, 28),
    ink: rgb(0x1d2538),
    faint_ink: rgb(0x5c6780),
    accent: rgb(0x3563dd),
    good: rgb(0x118046),
    bad: rgb(0xd42c3e),
    caution: rgb(0xa96200),
    on_strong: rgb(0xffffff),
    covered: rgb(0x7ba3f2),
    flagged: rgb(0xffdf9e),
    open: rgb(0xeef1f7),
    mine: rgb(0x232a3d),
    pennant: rgb(0xe5303f),
    pole: rgb(0x3a3346),
    digits: digits([
        0x2460e0, 0x15853f, 0xd92d36, 0x6a35c9, 0xa35408, 0x087f8c, 0x1d2538, 0x667088,
    ]),
};

pub(crate) static DARK: Theme = Theme {
    relief: Relief::Rounded,
    is_dark: true,
    window: rgb(0x11141c),
    card: rgb(0x1b202c),
    control: rgb(0x2a3142),
    line: rgb(0x2e3649),
    shadow: Color32::from_black_alpha(90),
    ink: rgb(0xe9edf6),
    faint_ink: rgb(0x98a3ba),
    accent: rgb(0x7ca4ff),
    good: rgb(0x52d68f),
    bad: rgb(0xff6f7a),
    caution: rgb(0xffc457),
    on_strong: rgb(0x10141d),
    covered: rgb(0x4f6cb8),
    flagged: rgb(0x3b4468),
    open: rgb(0x252c3d),
    mine: rgb(0x12141d),
    pennant: rgb(0xff7a66),
    pole: rgb(0xf1f3fa),
    digits: digits([
        0x77b0ff, 0x62d68c, 0xff7d82, 0xc09bff, 0xffb454, 0x4fd8de, 0xf2f4fa, 0xa1abc0,
    ]),
};

pub(crate) static CLASSIC: Theme = Theme {
    relief: Relief::Bevelled,
    is_dark: false,
    window: rgb(0xc0c0c0),
    card: rgb(0xd4d4d4),
    control: rgb(0xc0c0c0),
    line: rgb(0x808080),
    shadow: Color32::TRANSPARENT,
    ink: rgb(0x000000),
    faint_ink: rgb(0x404040),
    accent: rgb(0x000080),
    good: rgb(0x005c00),
    bad: rgb(0xa40000),
    caution: rgb(0x6e4200),
    on_strong: rgb(0xffffff),
    covered: rgb(0xc0c0c0),
    flagged: rgb(0xc0c0c0),
    open: rgb(0xbdbdbd),
    mine: rgb(0x000000),
    pennant: rgb(0xf00000),
    pole: rgb(0x000000),
    digits: digits([
        0x0000f0, 0x007000, 0xe00000, 0x000080, 0x800000, 0x007474, 0x000000, 0x686868,
    ]),
};

impl Theme {
    /// The look in use.
    pub(crate) fn of(ctx: &Context) -> &'static Self {
        Self::installed(ctx).unwrap_or(&LIGHT)
    }

    fn installed(ctx: &Context) -> Option<&'static Self> {
        ctx.data(|data| data.get_temp(Id::NULL))
    }

    /// Makes this the look in use, for egui's own widgets too.
    pub(crate) fn install(&'static self, ctx: &Context) {
        if Self::installed(ctx) != Some(self) {
            ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
            ctx.all_styles_mut(|style| self.restyle(style));
            ctx.request_repaint();
        }
    }

    /// A corner's radius, or none in the bevelled look.
    pub(crate) fn radius(&self, radius: u8) -> CornerRadius {
        CornerRadius::same(if self.relief == Relief::Rounded { radius } else { 0 })
    }

    /// The colour of an icon or a few words in `tone`.
    pub(crate) fn tone(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Plain => self.ink,
            Tone::Quiet => self.faint_ink,
            Tone::Good => self.good,
            Tone::Caution => self.caution,
            Tone::Bad => self.bad,
        }
    }

    /// A card faintly coloured with `colour`.
    pub(crate) fn tint(&self, colour: Color32) -> Color32 {
        self.card.lerp_to_gamma(colour, 0.13)
    }

    fn restyle(&self, style: &mut egui::Style) {
        style.text_styles = [
            (TextStyle::Small, body(12.0)),
            (TextStyle::Body, body(14.0)),
            (TextStyle::Button, body(14.0)),
            (TextStyle::Heading, bold(19.0)),
            (TextStyle::Monospace, FontId::monospace(13.0)),
        ]
        .into();
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(8.0, 8.0);
        style.spacing.button_padding = vec2(12.0, 6.0);
        style.spacing.menu_margin = Margin::same(6);
        style.spacing.tooltip_width = 320.0;
        style.spacing.scroll.dormant_handle_opacity = 0.5;
        style.spacing.scroll.floating_allocated_width = 10.0;
        style.spacing.scroll.foreground_color = true;
        style.visuals = self.visuals();
    }

    fn visuals(&self) -> Visuals {
        let mut visuals = if self.is_dark { Visuals::dark() } else { Visuals::light() };
        let shadow = Shadow { offset: [0, 6], blur: 22, spread: 0, color: self.shadow };
        visuals.panel_fill = self.window;
        visuals.window_fill = self.card;
        visuals.window_stroke = Stroke::new(1.0, self.line);
        visuals.window_corner_radius = self.radius(16);
        visuals.menu_corner_radius = self.radius(12);
        (visuals.window_shadow, visuals.popup_shadow) = (shadow, shadow);
        visuals.extreme_bg_color = if self.is_dark { self.window } else { Color32::WHITE };
        visuals.faint_bg_color = self.window;
        visuals.weak_text_color = Some(self.faint_ink);
        visuals.hyperlink_color = self.accent;
        (visuals.warn_fg_color, visuals.error_fg_color) = (self.caution, self.bad);
        visuals.selection.bg_fill =
            self.accent.gamma_multiply(if self.is_dark { 0.3 } else { 0.16 });
        visuals.selection.stroke = Stroke::new(1.5, self.accent);
        visuals.text_cursor.stroke.color = self.accent;
        visuals.slider_trailing_fill = true;
        let egui::style::Widgets { noninteractive, inactive, hovered, active, open } =
            &mut visuals.widgets;
        for widget in [noninteractive, inactive, hovered, active, open] {
            (widget.bg_fill, widget.weak_bg_fill) = (self.control, self.control);
            widget.bg_stroke = Stroke::new(1.0, self.line);
            widget.fg_stroke = Stroke::new(1.0, self.ink);
            widget.corner_radius = self.radius(8);
            widget.expansion = 0.0;
        }
        visuals
    }
}

/// Switches every animation on or off.
pub(crate) fn allow_motion(ctx: &Context, allowed: bool) {
    if has_motion(ctx) != allowed {
        ctx.all_styles_mut(|style| style.animation_time = if allowed { 0.12 } else { 0.0 });
    }
}

pub(crate) fn has_motion(ctx: &Context) -> bool {
    ctx.global_style().animation_time > 0.0
}

/// The typeface of sentences and controls.
pub(crate) fn body(size: f32) -> FontId {
    FontId::proportional(size)
}

/// The typeface of headings and figures. Its digits are all as wide, so a clock stands still.
pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// Loads the typefaces, which egui uses from its next frame on.
pub(crate) fn install_fonts(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    for (name, family, file) in
        [("body", FontFamily::Proportional, BODY_FONT), ("bold", bold_family(), BOLD_FONT)]
    {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(file)));
        fonts.families.insert(family, [vec![name.into()], fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
}

/// Lets the system's fonts draw what ours lack, such as a Chinese name. Unlike eframe's own
/// fallback, it does not search them until such a character turns up.
pub(crate) fn borrow_system_fonts(ctx: &Context) {
    let system = LazyLock::new(SystemFontProvider::new);
    ctx.add_font_provider(Arc::new(move |wanted: &FallbackRequest| system.font_for(wanted)));
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of the Web Content Accessibility Guidelines.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b].map(|colour| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        });
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_is_legible_in_every_look() {
        for theme in [&LIGHT, &DARK, &CLASSIC] {
            for ink in [theme.ink, theme.faint_ink] {
                assert!(contrast(ink, theme.window).min(contrast(ink, theme.card)) >= 4.5);
            }
            for strong in [theme.accent, theme.good, theme.bad, theme.caution] {
                assert!(contrast(strong, theme.on_strong) >= 4.5, "{strong:?}");
            }
        }
    }

    #[test]
    fn digits_stand_out_in_the_modern_looks() {
        for theme in [&LIGHT, &DARK] {
            assert!(theme.digits.iter().all(|&digit| contrast(digit, theme.open) >= 4.0));
        }
    }
}
