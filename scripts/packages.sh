# Sourced by the other scripts: `need_packages` installs the system packages that are missing.

BUILD_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev)
RUN_PACKAGES=(libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libvulkan1)
# The tests open a real window on a virtual display, and draw it in software.
TEST_PACKAGES=(xvfb xdotool mesa-vulkan-drivers)

# Mesa is needed only where no graphics card has brought a Vulkan driver of its own.
if ! compgen -G '/usr/share/vulkan/icd.d/*.json' >/dev/null &&
    ! compgen -G '/etc/vulkan/icd.d/*.json' >/dev/null; then
    RUN_PACKAGES+=(mesa-vulkan-drivers)
fi

# For Korean, and for names in Hangul, unless there is a font that the game can use.
if ! fc-list :lang=ko family 2>/dev/null | grep -E 'Noto Sans (CJK )?KR|Source Han Sans KR|NanumGothic(,|$)|UnDotum' >/dev/null; then
    RUN_PACKAGES+=(fonts-nanum)
fi

need_packages() {
    if ! command -v cargo >/dev/null; then
        echo "error: Aleator needs Rust 1.95 or later. Install it with rustup, then try again." >&2
        exit 1
    fi
    if command -v apt-get >/dev/null; then
        install_with_apt "$@"
    elif [[ $(uname) == Linux ]]; then
        echo "note: if what follows fails, install your system's versions of these packages: $*" >&2
    fi
}

install_with_apt() {
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
            grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    # One unreachable source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq || true
    if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2; then
        echo "error: install these packages, then try again: ${missing[*]}" >&2
        exit 1
    fi
}
