//! Tells Cargo when to rebuild, and the Windows linker how much stack to give.

fn main() {
    // The main thread has 1 MB there, and 8 MB on Linux and macOS.
    if std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|it| it == "msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:8388608");
    }
    // The built-in content is compiled into the binary.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=example-mod");
    println!("cargo::rerun-if-changed=tutorial");
}
