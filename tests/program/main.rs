//! Tests that run the real program. They share one binary because each would link all of Bevy.

mod sim;
