use super::Save;
use crate::{
    game::{Settings, Theme},
    links::Query,
    rules::Markers,
};

impl Save for Settings {
    fn write(&self, fields: &mut Query) {
        fields.put("theme", &self.theme.key());
        fields.put_flag("nokeys", !self.character_keys);
        fields.put_flag("counts", self.show_codes_left);
        fields.put_flag("warn", self.warn_of_contradiction);
        fields.put_flag("autonotes", self.fills_notes);
        fields.put_flag("nocaptions", self.knows_clues);
        fields.put_flag("nokeep", self.declines_home_screen);
        self.language.iter().for_each(|tag| fields.put("lang", tag));
        if self.markers != Markers::default() {
            fields.put("markers", &self.markers.key());
        }
    }

    fn read(fields: &Query) -> Option<Self> {
        Some(Self {
            theme: Theme::ALL.into_iter().find(|theme| fields.get("theme") == Some(theme.key()))?,
            language: fields.get("lang").map(str::to_owned),
            character_keys: !fields.has("nokeys"),
            show_codes_left: fields.has("counts"),
            warn_of_contradiction: fields.has("warn"),
            fills_notes: fields.has("autonotes"),
            knows_clues: fields.has("nocaptions"),
            declines_home_screen: fields.has("nokeep"),
            markers: Markers::ALL
                .into_iter()
                .find(|it| fields.get("markers") == Some(it.key()))
                .unwrap_or_default(),
        })
    }
}
