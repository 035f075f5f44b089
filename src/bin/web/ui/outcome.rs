use mastermind::game::{Ending, Finale};

use super::{
    icon::{Glyph, Icon},
    typography::Title,
};
use crate::prelude::*;

/// How something ended, in a color and an emblem of its own. Its children look back on it.
#[component]
pub fn Outcome(
    finale: Finale,
    #[prop(into)] heading: Signal<String>,
    #[prop(optional, into)] detail: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let glyph = match finale {
        Finale::Game(Ending::Won) => Glyph::Star,
        Finale::Game(Ending::Drawn) => Glyph::Equal,
        Finale::Game(Ending::Lost) => Glyph::Lock,
        Finale::Solved => Glyph::Tick,
        Finale::Streak(_) => Glyph::Flame,
        Finale::Trophy => Glyph::Trophy,
    };
    view! {
        <div class="outcome" data-finale=finale.key()>
            <Icon glyph />
            <Title heading detail />
            {children.map(|children| children())}
        </div>
    }
}
