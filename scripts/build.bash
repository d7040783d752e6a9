# Builds a preset for the other scripts, which source this file. It prints on standard error only,
# and leaves standard output to the game.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
source "$root/scripts/packages.bash"

# usage: build PRESET [TARGET]
build() {
    (
        cd "$root"
        cmake --preset "$1" --log-level=WARNING >/dev/null
        cmake --build --preset "$1" --target "${2:-all}"
    ) >&2
}
