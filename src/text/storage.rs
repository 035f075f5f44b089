use super::{Catalog, Quoted, Say};
use crate::{
    say,
    storage::{ArchiveError, LARGEST_IMPORT, Trouble},
};

impl Say for Trouble {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::CannotSave => say!(text, "trouble-cannot-save"),
            Self::Damaged => say!(text, "trouble-damaged"),
            Self::Newer => say!(text, "trouble-newer"),
        }
    }
}

impl Say for ArchiveError {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::TooLarge => say!(text, "file-too-large", megabytes = LARGEST_IMPORT / 1_000_000),
            Self::Empty => say!(text, "file-empty"),
            Self::Syntax { is_cut: true, .. } => say!(text, "file-cut"),
            Self::Syntax { line, .. } => say!(text, "file-syntax", line = *line),
            Self::Foreign => say!(text, "file-foreign"),
            Self::Newer => say!(text, "file-newer"),
            Self::Damaged(entry) => say!(text, "file-damaged", entry = Quoted(entry)),
        }
    }
}
