//! Export files. Checking every save in one takes too long for the page.

use super::Question;
use crate::{
    rules::TooLarge,
    storage::{ArchiveError, Saves, read_archive, write_archive},
};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct WriteArchive(pub Saves);

impl Question for WriteArchive {
    type Answer = String;

    fn answer(&self, _: &mut dyn FnMut(&String)) -> Result<String, TooLarge> {
        Ok(write_archive(self.0.clone()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct ReadArchive(pub String);

impl Question for ReadArchive {
    type Answer = Result<Saves, ArchiveError>;

    fn answer(&self, _: &mut dyn FnMut(&Self::Answer)) -> Result<Self::Answer, TooLarge> {
        Ok(read_archive(&self.0))
    }
}
