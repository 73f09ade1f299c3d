//! The built-in content is compiled into the binary, so a change to it must trigger a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=example-mod");
    println!("cargo::rerun-if-changed=tutorial");
}
