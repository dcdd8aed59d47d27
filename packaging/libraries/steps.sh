# What recipes are written in. A recipe runs in its unpacked sources, finds the libraries before it in $prefix, and
# installs into $out, which stands for $prefix.
# shellcheck shell=bash disable=SC2154

# usage: with_cmake OPTION...
with_cmake() {
    cmake -S . -B .build -G Ninja --toolchain "$root/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS_RELEASE=-DNDEBUG -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
    cmake --build .build --parallel "$jobs"
    cmake --install .build
}

# usage: with_meson OPTION...
with_meson() {
    env -u CC -u CXX meson setup .build --cross-file "$root/meson.ini" --prefix "$prefix" --libdir lib \
        --buildtype plain --default-library static --wrap-mode nodownload -Db_ndebug=true "$@"
    ninja -C .build -j "$jobs" install
}

# usage: compile LIBRARY [-FLAG...] FILE...
# For a library that is a few files, and whose own build would take longer than they do.
compile() {
    local library=$out/lib/lib$1.a flags=()
    shift
    while [[ $1 == -* ]]; do
        flags+=("$1")
        shift
    done
    mkdir -p .objects
    for file in "$@"; do
        printf '%s\0' "$file" -o ".objects/${file//\//_}.o"
    done | xargs -0 -n 3 -P "$jobs" "$CC" -c -DNDEBUG "${compile_flags[@]}" -I"$prefix/include" "${flags[@]}"
    "$triple-ar" rcs "$library" .objects/*.o
}

# usage: headers FOLDER FILE...
headers() {
    install -D -m 644 -t "$out/include/$1" "${@:2}"
}

# usage: describe MODULE LIBS [CFLAGS [REQUIRES]]
describe() {
    printf '%s\n' "Name: $1" 'Description:' "Version: ${version#*:}" "Requires: ${4:-}" "Libs: -L$prefix/lib $2" \
        "Cflags: -I$prefix/include ${3:-}" >"$out/lib/pkgconfig/$1.pc"
}

# The headers and the CMake files of a binary package.
as_packaged() {
    cp -r usr/include "$out"
    find usr -path '*/cmake/*' -name '*.cmake' -not -path '*/doc/*' -printf '%P\0' |
        (cd usr && xargs -0 -r cp --parents -t "$out")
}
