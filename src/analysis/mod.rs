//! Measurements: simulated series, spell trials, reviews of a match, and benchmarks.

#[cfg(feature = "bench")]
pub mod bench;
#[cfg(feature = "gui")]
pub mod jobs;
#[cfg(feature = "gui")]
pub mod reason;
pub mod review;
pub mod sim;
pub mod trial;
