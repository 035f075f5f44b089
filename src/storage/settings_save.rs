use super::Save;
use crate::{
    game::{FitCheck, Settings, Theme},
    links::Query,
    puzzle::Size,
    rules::{Markers, Preset},
};

impl Save for Settings {
    fn write(&self, fields: &mut Query) {
        fields.put("theme", &self.theme.key());
        fields.put_flag("nokeys", !self.character_keys);
        fields.put_flag("counts", self.show_codes_left);
        if self.knows_fit_check || self.fit_check != FitCheck::Off {
            fields.put("fit", &self.fit_check.key());
        }
        fields.put_flag("autonotes", self.fills_notes);
        fields.put_flag("nocaptions", self.knows_clues);
        fields.put_flag("nokeep", self.declines_home_screen);
        fields.put_flag("sound", self.sounds);
        fields.put_flag("vibrate", self.vibrates);
        if self.followed_size != Size::Classic
            && let Some(preset) = Preset::of(self.followed_size.preset())
        {
            fields.put("followed", &preset.key);
        }
        self.language.iter().for_each(|tag| fields.put("lang", tag));
        if self.markers != Markers::default() {
            fields.put("markers", &self.markers.key());
        }
    }

    fn read(fields: &Query) -> Option<Self> {
        // Up to version 4, the check was a flag.
        let fit_check = FitCheck::ALL.into_iter().find(|it| fields.get("fit") == Some(it.key()));
        let fit_check = fit_check.or(fields.has("warn").then_some(FitCheck::OnCheck));
        Some(Self {
            theme: Theme::ALL.into_iter().find(|theme| fields.get("theme") == Some(theme.key()))?,
            language: fields.get("lang").map(str::to_owned),
            character_keys: !fields.has("nokeys"),
            show_codes_left: fields.has("counts"),
            fit_check: fit_check.unwrap_or_default(),
            knows_fit_check: fit_check.is_some(),
            fills_notes: fields.has("autonotes"),
            knows_clues: fields.has("nocaptions"),
            declines_home_screen: fields.has("nokeep"),
            sounds: fields.has("sound"),
            vibrates: fields.has("vibrate"),
            followed_size: Preset::ALL
                .into_iter()
                .find(|it| fields.get("followed") == Some(it.key))
                .and_then(|it| Size::of(it.rules))
                .unwrap_or(Size::Classic),
            markers: Markers::ALL
                .into_iter()
                .find(|it| fields.get("markers") == Some(it.key()))
                .unwrap_or_default(),
        })
    }
}
