//! Measures the balance of the game: `cargo balance --help`. See `docs/balance.md`.

fn main() -> Result<(), String> {
    aleator::bench::balance(env!("CARGO_MANIFEST_DIR").as_ref())
}
