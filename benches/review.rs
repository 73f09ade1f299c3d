//! Whether a review's luck averages nothing. Run it with `cargo review-bench`.

fn main() {
    aleator::bench::review();
}
