//! Tests that run the real program. They share one binary because each would link all of Bevy.

mod check;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod desktop;
mod odds;
mod sim;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod workshop;
