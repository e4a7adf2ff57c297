# shellcheck shell=bash
# What the scripts share: the project's folder, the Debian packages, and how to install and build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034 # The scripts that source this file use it.
build_packages=(
    g++ cmake ninja-build ccache
    qt6-base-dev qt6-base-private-dev qt6-charts-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    libgl-dev libqt6opengl6-dev libqt6svg6 qt6-translations-l10n qt6-qpa-plugins fonts-noto-core fonts-dejavu-core
    libeigen3-dev libboost-dev libmuparser-dev nlohmann-json3-dev
)

# shellcheck disable=SC2034 # The scripts that source this file use it.
test_packages=(poppler-utils librsvg2-bin strace)

# shellcheck disable=SC2034 # The scripts that source this file use it.
benchmark_packages=(libbox2d-dev chipmunk-dev)

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

is_debian() {
    grep -qsx 'ID=debian' /etc/os-release
}

# Installs those of the given packages that are missing. On another system it lists them and carries on.
install_packages() {
    if ! is_debian; then
        echo "This is not Debian, so nothing is installed. Windfall needs your system's equivalents of:" >&2
        printf '  %s\n' "$@" >&2
        return
    fi
    local missing=() package
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing: ${missing[*]}" >&2
    "${apt[@]}" update >&2
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2
}

# Builds a target in build/. Further arguments go to CMake's configure step.
# It reports on standard error, which keeps the program's own output clean.
build() {
    local target=$1
    shift
    if (($# > 0)) || [[ ! -f $root/build/build.ninja ]]; then
        cmake -S "$root" --preset default "$@" >&2
    fi
    cmake --build "$root/build" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
}
