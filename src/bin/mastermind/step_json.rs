//! A step of reasoning as JSON. Rows and places count from 1, and `uses` from 0.

use mastermind::{
    coach::{Claim, Fact, Step, beat::Beat, building::BuildStep},
    rules::{Row, Rules},
    text::Catalog,
};
use serde_json::{Value, json};

/// Its text is English, since programs read it.
pub fn step_json(rules: Rules, rows: &[Row], step: &Step, is_supposed: bool) -> Value {
    let text = Catalog::english();
    let words = match is_supposed {
        true => text.beat(rules, rows, &Beat::Then(step.clone())),
        false => text.step(rules, rows, step),
    };
    let mut json = json!({
        "level": step.technique.level(),
        "technique": step.technique.key(),
        "rows": step.rows.iter().map(|index| index + 1).collect::<Vec<_>>(),
        "uses": step.uses,
        "facts": step.facts.iter().map(|&fact| fact_json(rules, fact)).collect::<Vec<_>>(),
        "text": words,
    });
    if let Some(supposition) = &step.supposition {
        json["suppose"] = fact_json(rules, supposition.fact);
        json["because"] =
            supposition.because.iter().map(|it| step_json(rules, rows, it, true)).collect();
    }
    json
}

/// A step toward a guess, after its index. It builds on all the steps before it.
pub fn build_step_json(rules: Rules, rows: &[Row], index: usize, step: &BuildStep) -> Value {
    json!({
        "level": 1,
        "technique": step.idea.key(),
        "chosen": step.is_chosen,
        "rows": Vec::from_iter(step.row.map(|index| index + 1)),
        "uses": Vec::from_iter(0..index),
        "facts": step.facts.iter().map(|&fact| fact_json(rules, fact)).collect::<Vec<_>>(),
        "text": Catalog::english().build_step(rules, rows, step),
    })
}

fn fact_json(rules: Rules, fact: Fact) -> Value {
    let symbol = fact.symbol().letter().to_string();
    match fact.claim() {
        Claim::Place { place, is } => json!({ "symbol": symbol, "place": place + 1, "is": is }),
        Claim::Copies { min, max } => {
            json!({ "symbol": symbol, "min": min, "max": rules.pegs().min(max.into()) })
        }
    }
}
