# Builds a preset for the other scripts, which source this file. It prints on standard error only,
# and leaves standard output to the game.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
source "$root/scripts/packages.bash"

# An older CMake would only say that it cannot read the presets. CMakeLists.txt checks the compiler.
cmake_version=$(cmake --version 2>/dev/null | sed -n 's/^cmake version //p') || true
if ! printf '%s\n' 4.4 "${cmake_version:-0}" | sort --version-sort --check=quiet; then
    echo "Scanline GP needs GCC 16 and CMake 4.4 on the PATH. CMake is ${cmake_version:-missing}." >&2
    exit 1
fi

# usage: build PRESET [TARGET]
build() {
    (
        cd "$root"
        cmake --preset "$1" --log-level=WARNING >/dev/null
        cmake --build --preset "$1" --target "${2:-all}"
    ) >&2
}

# Says what is wrong with the calling script's arguments, gives its usage, and exits.
refuse() {
    echo "$1" >&2
    sed -n 's/^# usage:/usage:/p' "$0" >&2
    exit 2
}
