/// How a real box shows its clues: the marker for a correct peg, then that for a misplaced one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the page has the setting"))]
pub enum Markers {
    #[default]
    BlackWhite,
    RedWhite,
    WhiteBlack,
    WhiteRed,
}

#[cfg(feature = "app")]
impl Markers {
    pub const ALL: [Self; 4] = [Self::BlackWhite, Self::RedWhite, Self::WhiteBlack, Self::WhiteRed];

    /// Its name in a save, the catalog and the styles.
    pub fn key(self) -> &'static str {
        match self {
            Self::BlackWhite => "black-white",
            Self::RedWhite => "red-white",
            Self::WhiteBlack => "white-black",
            Self::WhiteRed => "white-red",
        }
    }
}
