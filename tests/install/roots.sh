# shellcheck shell=bash
# Clean Debian roots. A root is a stack of folders, written top first as TOP:BELOW:BASE. Only the top one
# changes, so the others are kept for the next run. Every mount lives in a namespace of one command, and
# ends with it.

roots=${WINDFALL_ROOTS:-/var/cache/windfall-roots}
pupil=1500

# Usage: in_root STACK [--bind FOLDER PLACE | --bind-read-only FOLDER PLACE | --as-pupil]... COMMAND...
in_root() {
    unshare --mount --pid --fork --kill-child "$BASH" -ec "$(declare -f enter_root); enter_root \"\$@\"" \
        enter_root "$roots/mount" "$pupil" "$@"
}

enter_root() {
    local place=$1 pupil=$2 top=${3%%:*} below=${3#*:} user=0 home=/root
    shift 3
    mkdir -p "$place" "$top" "$top.work"
    mount -t overlay overlay -o "lowerdir=$below,upperdir=$top,workdir=$top.work" "$place"
    mount -t proc proc "$place/proc"
    while [[ $1 == --* ]]; do
        if [[ $1 == --as-pupil ]]; then
            user=$pupil home=/home/pupil
            install -d -m 700 -o "$pupil" -g "$pupil" "$place$home"
            shift
            continue
        fi
        mkdir -p "$place$3"
        mount --bind "$2" "$place$3"
        if [[ $1 == --bind-read-only ]]; then
            mount -o remount,bind,ro "$place$3"
        fi
        shift 3
    done
    exec chroot --userspec="$user:$user" "$place" env -i HOME="$home" DEBIAN_FRONTEND=noninteractive \
        PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$@"
}

# Prints a line "deb MIRROR SUITE main" for each of this machine's Debian sources.
debian_sources() {
    # shellcheck disable=SC2016 # These are apt's variables.
    apt-get indextargets --format 'deb $(REPO_URI) $(CODENAME) main' 'Origin: Debian' 'Identifier: Packages' | sort -u
}

# Prints the folder of the smallest Debian of this machine's release, and makes it if need be.
base_root() {
    local suite mirror
    suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    local base=$roots/base-$suite
    if [[ ! -d $base ]]; then
        mirror=$(debian_sources | awk -v suite="$suite" '$3 == suite { print $2; exit }')
        remove_layer "$base.new"
        mkdir -p "$base.new"
        unshare --mount debootstrap --variant=minbase "$suite" "$base.new" \
            "${mirror:?apt knows no Debian mirror. Run apt-get update.}" >&2
        debian_sources >"$base.new/etc/apt/sources.list"
        # The root reaches the mirror as this machine does.
        apt-config dump | sed -En '/^Acquire::(https?::Proxy|Check-)/p' >"$base.new/etc/apt/apt.conf.d/50host"
        echo force-unsafe-io >"$base.new/etc/dpkg/dpkg.cfg.d/no-sync"
        mv "$base.new" "$base"
    fi
    echo "$base"
}

# Usage: kept_layer NAME KEY BELOW [in_root's arguments]...
# Prints the stack that results from a command on top of BELOW. It runs again only when KEY changes.
kept_layer() {
    local layer below=$3
    layer=$roots/$1-$(sha256sum <<<"$2 $below" | cut -c1-12)
    shift 3
    if [[ ! -d $layer ]]; then
        remove_layer "$layer.new"
        in_root "$layer.new:$below" "$@" >&2
        mv "$layer.new" "$layer"
        remove_layer "$layer.new"
    fi
    echo "$layer:$below"
}

remove_layer() {
    rm -rf --one-file-system "$1" "$1.work"
}
