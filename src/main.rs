//! The `aleator` program.

fn main() -> std::process::ExitCode {
    aleator::run()
}
