//! Finding one of the game's links in a message. An app on Apple's home screen is never handed one.

use super::{Query, Route};

/// The first address in a text that names a screen or is the site's own, as its query and its screen.
pub fn find_link(text: &str, site: &str) -> Option<(Query, Route)> {
    let is_outside = |c: char| !c.is_ascii_graphic() || "<>\"".contains(c);
    let site = site.split_once("//").map_or(site, |it| it.1).trim_end_matches("index.html");
    text.split(is_outside).find_map(|word| {
        // Markdown puts an address after its title.
        let word = word.rsplit("](").next()?;
        let (address, fragment) = word.split_once('#').unwrap_or((word, ""));
        let (fragment, stray) = fragment.split_once('?').unwrap_or((fragment, ""));
        let is_ours = fragment.starts_with('/') || address.contains(site.trim_end_matches('/'));
        let query = address.split_once('?').map_or(stray, |it| it.1);
        Some((Query::parse(query), Route::parse(fragment).ok().filter(|_| is_ours)?))
    })
}
