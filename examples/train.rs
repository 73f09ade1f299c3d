//! Trains the AI's evaluation of positions: `cargo train arena 300`. See `docs/ai.md`.

use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [ruleset, generations] = &arguments[..] else {
        return Err("usage: cargo train arena|tactics GENERATIONS".into());
    };
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/ai/evaluation");
    Ok(aleator::bench::train(
        ruleset,
        generations.parse()?,
        &folder,
    )?)
}
