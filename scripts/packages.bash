# Installs Debian packages for the other scripts, which source this file.

# GCC 16 and CMake 4.4 are newer than Debian 12, so they are the user's own.
build_packages=(
    binutils libc6-dev ninja-build pkgconf
    libsfml-dev nlohmann-json3-dev libcli11-dev libfmt-dev libhwy-dev libspng-dev zlib1g-dev
    libstb-dev libutfcpp-dev libopenal-dev libx11-dev libxrandr-dev libgl-dev libgl1-mesa-dri
    doctest-dev librapidcheck-dev
)
test_packages=(xvfb xdotool evilwm x11-utils)
sanitizer_packages=(clang-22 libclang-rt-22-dev)

as_root() {
    if ((EUID == 0)); then
        env DEBIAN_FRONTEND=noninteractive "$@"
    else
        sudo env DEBIAN_FRONTEND=noninteractive "$@"
    fi
}

# On Debian 12 it installs those of its arguments that are missing. Elsewhere it lists them.
require_packages() {
    if ! grep -qs '^VERSION_CODENAME=bookworm$' /etc/os-release; then
        echo "This is not Debian 12, so nothing is installed for you. Your system needs its own" >&2
        echo "equivalents of these Debian packages: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} > 0)); then
        echo "Installing: ${missing[*]}" >&2
        as_root apt-get update -qq >&2
        as_root apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
    fi
}
