//! Whether a Linux desktop prefers dark windows. Elsewhere the windowing library tells egui.

use egui::{Context, Theme};
use futures_lite::{StreamExt, future};
use zbus::zvariant::{OwnedValue, Value};
use zbus::{Connection, Proxy};

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");

/// Keeps egui's fallback theme equal to the preference in the desktop's settings portal.
pub(crate) fn follow(ctx: Context) {
    // A desktop with no portal states no preference, so a failure needs no telling.
    std::thread::spawn(move || future::block_on(listen(&ctx)));
}

async fn listen(ctx: &Context) -> zbus::Result<()> {
    let tell = |scheme: OwnedValue| {
        ctx.options_mut(|options| options.fallback_theme = theme_of(&scheme));
        ctx.request_repaint();
    };
    let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let bus = Connection::session().await?;
    let portal = Proxy::new(&bus, name, path, "org.freedesktop.portal.Settings").await?;
    let mut changes = portal
        .receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])
        .await?;
    tell(portal.call("Read", &SETTING).await?);
    while let Some(change) = changes.next().await {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        tell(scheme);
    }
    Ok(())
}

fn theme_of(scheme: &Value) -> Theme {
    match scheme {
        // `Read` wraps its answer twice.
        Value::Value(inner) => theme_of(inner),
        Value::U32(1) => Theme::Dark,
        _ => Theme::Light,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_scheme_one_is_dark_however_it_is_wrapped() {
        let wrapped = |scheme| Value::Value(Box::new(Value::U32(scheme)));
        let themes =
            [wrapped(0), wrapped(1), wrapped(2), Value::U32(1)].map(|scheme| theme_of(&scheme));
        assert_eq!(themes, [Theme::Light, Theme::Dark, Theme::Light, Theme::Dark]);
    }
}
