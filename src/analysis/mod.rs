//! Measurements: simulated series, spell trials, reviews of a match, and benchmarks.

#[cfg(feature = "bench")]
pub mod bench;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub mod jobs;
pub mod reason;
pub mod review;
pub mod sim;
pub mod trial;
