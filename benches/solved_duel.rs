//! How far each seat is from perfect play. Run it with `cargo solved-duel`.

fn main() {
    aleator::bench::solved_duel();
}
