/// A language that has a catalog in locales/.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
}

impl Language {
    /// build.rs writes the list.
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

    /// The one for a tag such as `de` or `de-AT`, if there is one.
    pub fn find(tag: &str) -> Option<Self> {
        let wanted = tag.trim().split(['-', '_']).next()?;
        Self::ALL.iter().copied().find(|it| it.tag.eq_ignore_ascii_case(wanted))
    }
}
