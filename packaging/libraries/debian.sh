# Debian's archive through apt, with lists of our own: the system's are left alone.
# shellcheck shell=bash disable=SC2034

cache=${XDG_CACHE_HOME:-$HOME/.cache}/tutti-packages
pins=$(dirname "${BASH_SOURCE[0]}")/pins.txt
# The sources archive of a release brings its downloads along.
downloads=$(dirname "$pins")/sources
[ -d "$downloads" ] || downloads=$cache/sources
mirror=${TUTTI_DEBIAN_MIRROR:-http://deb.debian.org}

read_pins() {
    grep -v '^#' "$pins"
}

# usage: use_archive DEBIAN_URL SECURITY_URL
use_archive() {
    local state=$cache/apt trust='signed-by=/usr/share/keyrings/debian-archive-keyring.gpg check-valid-until=no'
    mkdir -p "$state/lists/partial"
    printf "%s [arch=amd64 $trust] %s %s main\n" \
        deb "$1" bookworm deb-src "$1" bookworm deb-src "$2" bookworm-security deb-src "$1" trixie \
        >"$state/sources.list"
    apt_options=(-qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$state/lists" -o Dir::State::Status=/dev/null -o "Dir::Cache=$state"
        -o "APT::Sandbox::User=$(id -un)" -o Acquire::Languages=none)
    apt-get "${apt_options[@]}" --error-on=any update
}

# usage: offered NAME KIND
# Prints each version that the archive has, and its suite.
offered() {
    local index=Sources
    [ "$2" != binary ] || index=Packages
    apt-cache "${apt_options[@]}" madison "$1" |
        awk -v name="$1" -v list=$index '$1 == name && $NF == list { sub("[-/].*", "", $6); print $3, $6 }'
}

# usage: download NAME KIND VERSION, into the working folder
download() {
    case $2 in
    binary) apt-get "${apt_options[@]}" download "$1=$3" ;;
    source) apt-get "${apt_options[@]}" source --only-source --download-only "$1=$3" ;;
    tarball) apt-get "${apt_options[@]}" source --only-source --download-only --tar-only "$1=$3" ;;
    esac </dev/null >/dev/null
}

# usage: pinned_file KIND FOLDER
pinned_file() {
    case $1 in
    binary) echo "$2"/*.deb ;;
    source) echo "$2"/*.dsc ;;
    tarball) echo "$2"/*.orig.tar.* ;;
    esac
}

# usage: folder_of NAME SHA256
folder_of() {
    echo "$downloads/$1-${2:0:12}"
}
