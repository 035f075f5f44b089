//! Lists the catalogs in locales/, so that adding a language takes no change to the code.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    // The page fetches the one that it needs, and falls back on English.
    let embeds_all = env::var_os("CARGO_FEATURE_WEB").is_none();
    let mut entries = Vec::new();
    for file in fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("locales"))? {
        let path = file?.path();
        let Some(tag) = path.file_stem().filter(|_| path.extension() == Some("ftl".as_ref()))
        else {
            continue;
        };
        let text = fs::read_to_string(&path)?;
        let name = text.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.ok_or_else(|| format!("{path:?} has no language-name"))?;
        let source = if embeds_all || tag == "en" {
            let lines = text.lines().filter(|line| !line.starts_with('#'));
            format!("Some({:?})", lines.collect::<Vec<_>>().join("\n"))
        } else {
            "None".into()
        };
        entries.push(format!("Language {{ tag: {tag:?}, name: {name:?}, source: {source} }}"));
    }
    entries.sort();
    let list = format!("&[{}]", entries.join(", "));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), list)?)
}
