//! Tests that run the real program. They share one binary because each would link all of Bevy.

#[cfg(all(feature = "gui", target_os = "linux"))]
mod building;
mod check;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod desktop;
mod engine;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod files;
mod folder;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod gauntlet;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod learning;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod monkey;
mod odds;
mod records;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod saves;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod settings;
mod sim;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod steering;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod workshop;
