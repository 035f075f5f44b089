//! Lists the catalogs in locales/, so that adding a language takes no change to the code.

use std::{env, error::Error, fs, path::Path};

/// The heading of a catalog's last section, which the page can do without.
const TERMINAL: &str = "## The terminal";

/// The messages that pasted text is read with, which the page needs of every language at once.
const FOR_READING: [&str; 6] =
    ["language-name", "number-", "color-name", "color-signs", "color-aliases", "posted-"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    if env::var_os("CARGO_FEATURE_SPLIT").is_some() {
        // The splitter reads from these what each function refers to.
        println!("cargo::rustc-link-arg-bin=web=--emit-relocs");
    }
    if env::var_os("CARGO_FEATURE_APP").is_none() {
        return Ok(());
    }
    let out = Path::new(&env::var("OUT_DIR")?).to_owned();
    let (mut catalogs, mut vocabularies) = (Vec::new(), Vec::new());
    for file in fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("locales"))? {
        let path = file?.path();
        let Some(tag) = path.file_stem().filter(|_| path.extension() == Some("ftl".as_ref()))
        else {
            continue;
        };
        let text = fs::read_to_string(&path)?;
        let name = text.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.ok_or_else(|| format!("{path:?} has no language-name"))?;
        let is_needed =
            |line: &&str| *line != TERMINAL || env::var_os("CARGO_FEATURE_CLI").is_some();
        let needed: Vec<_> = text.lines().take_while(is_needed).collect();
        let copy = out.join(tag).with_extension("ftl");
        // What is only read would add to the first load.
        fs::write(&copy, select(&needed.join("\n"), |id| !id.starts_with("posted-")))?;
        let is_for_reading = |id: &str| FOR_READING.iter().any(|it| id.starts_with(it));
        vocabularies.push(format!("({tag:?}, {:?})", select(&text, is_for_reading)));
        catalogs.push((
            format!("Language {{ tag: {tag:?}, name: {name:?} }}"),
            format!("include_str!({copy:?})"),
        ));
    }
    catalogs.sort();
    vocabularies.sort();
    fs::write(out.join("vocabularies.rs"), format!("&[{}]", vocabularies.join(", ")))?;
    let (languages, sources): (Vec<_>, Vec<_>) = catalogs.into_iter().unzip();
    fs::write(out.join("languages.rs"), format!("&[{}]", languages.join(", ")))?;
    Ok(fs::write(out.join("sources.rs"), format!("&[{}]", sources.join(", ")))?)
}

/// The messages whose first line is wanted, without the comments.
fn select(catalog: &str, is_wanted: impl Fn(&str) -> bool) -> String {
    let mut is_kept = false;
    let lines = catalog.lines().filter(|line| {
        if line.starts_with(char::is_alphabetic) {
            is_kept = is_wanted(line);
        }
        is_kept && !line.starts_with('#')
    });
    lines.map(|line| format!("{line}\n")).collect()
}
