# Sourced by the scripts that build for another system. What they install goes in the user's cache.

CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/aleator"

# conda-forge has no WebAssembly library for an earlier Rust.
CONDA_RUST=1.96

# Gets Rust's library for this target from rustup. Failing that, it puts conda-forge's Rust on the PATH.
need_target() {
    [[ -d $(rustc --print target-libdir --target "$1") ]] && return
    if [[ ! -d $CACHE/toolchain/lib/rustlib/$1 ]]; then
        command -v rustup >/dev/null && rustup target add "$1" >&2 && return
        if ! command -v micromamba >/dev/null; then
            echo "error: Rust has no library for $1. Install rustup or micromamba, then try again." >&2
            exit 1
        fi
        local verb=create
        [[ -d $CACHE/toolchain/conda-meta ]] && verb=install
        micromamba "$verb" --yes --quiet --prefix "$CACHE/toolchain" --channel conda-forge \
            "rust=$CONDA_RUST" "rust-std-$1=$CONDA_RUST" >&2
    fi
    export PATH="$CACHE/toolchain/bin:$PATH"
    # Two versions of Rust would rebuild each other's output.
    export CARGO_TARGET_DIR="$CACHE/cross"
}

# Its version must be that of the crate in the lock file.
need_wasm_bindgen() {
    local version
    version=$(cargo pkgid --locked wasm-bindgen | sed 's/.*@//')
    export PATH="$CACHE/tools/bin:$PATH"
    [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
        cargo install --quiet wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$CACHE/tools"
}

# Node puts the site together, serves it and tests it.
need_node_packages() {
    command -v npm >/dev/null || need_packages nodejs npm
    if ! command -v npm >/dev/null; then
        echo "error: the browser build needs Node.js 18 or later. Install it, then try again." >&2
        exit 1
    fi
    [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] || npm ci --prefix web --silent
}
