//! Lists the catalogs in locales/, so that adding a language takes no change to the code.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut entries = Vec::new();
    for file in fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("locales"))? {
        let path = file?.path();
        if let Some(language) =
            path.file_stem().filter(|_| path.extension() == Some("ftl".as_ref()))
        {
            entries.push(format!("({language:?}, include_str!({path:?}))"));
        }
    }
    entries.sort();
    let list = format!("&[{}]", entries.join(", "));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogs.rs"), list)?)
}
