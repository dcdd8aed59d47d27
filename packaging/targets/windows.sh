# Windows 10 and later, x64. Debian's own MinGW links msvcrt, which cannot take UTF-8 names; this one links UCRT.
# shellcheck shell=bash disable=SC2034

toolchain=(gxx_impl_win-64=15.2.0)
triple=x86_64-w64-mingw32
system=Windows
compile_flags=(-O2)
link_flags=(-static)
left_out=(libfast-float-dev libfontconfig-dev)
programs=(tutti.exe tutti.com)

prepare_ffmpeg() { options=(--target-os=mingw32 --enable-w32threads); }
prepare_libepoxy() { options=(-Degl=no); }

prepare_libarchive() {
    # A name that is not UTF-8 must fail to widen, as on Linux, or the zip reader replaces its Shift-JIS with U+FFFD.
    sed -i '/if (sc == NULL)$/{n;s/mbflag = 0;/mbflag = MB_ERR_INVALID_CHARS;/}' libarchive/archive_string.c
    # With no emulator named, a check that runs a program crashes CMake 3.25.
    options=(-DENABLE_ICONV=OFF -DWINDOWS_VERSION=WIN10 -DCMAKE_CROSSCOMPILING_EMULATOR=false)
}
