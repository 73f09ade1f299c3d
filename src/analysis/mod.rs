//! Measurements: simulated series, spell trials, reviews of a match, and benchmarks.

#[cfg(feature = "bench")]
pub mod bench;
pub mod review;
pub mod sim;
pub mod trial;
