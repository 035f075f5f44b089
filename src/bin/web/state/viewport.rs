use crate::{browser::dom::media_query, prelude::*};

/// Keep in step with the breakpoint in style/ui/frame.css.
const WIDE: &str = "(min-width: 52em) and (min-height: 30.01em)";

#[derive(Clone, Copy)]
pub struct Viewport {
    is_wide: ReadSignal<bool>,
}

impl Viewport {
    pub fn new() -> Self {
        Self { is_wide: media_query(WIDE) }
    }

    /// Whether there is room for panels beside the board.
    pub fn is_wide(self) -> bool {
        self.is_wide.get()
    }
}
