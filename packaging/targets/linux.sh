# Linux with glibc 2.28 or later, x64.
# shellcheck shell=bash disable=SC2034,SC2191

toolchain=(gxx_impl_linux-64=15.2.0 sysroot_linux-64=2.28)
triple=x86_64-conda-linux-gnu
system=Linux
compile_flags=(-O2 -fPIC)
# The system's Mesa and fontconfig bring their own libstdc++, zlib and FreeType, and must not see ours.
link_flags=(-static-libstdc++ -static-libgcc '-Wl,--exclude-libs,ALL')
left_out=(libfast-float-dev glib2.0 mingw-w64)
programs=(tutti)

prepare_ffmpeg() { options=(--target-os=linux --enable-pthreads); }

# This machine's headers for X11 and EGL come last, after those of the older glibc.
prepare_libepoxy() {
    options=(-Degl=yes -Dglx=yes "-Dc_args=${compile_flags[*]} -idirafter /usr/include")
}

# This machine's X11, Wayland and sound libraries lend their headers and their names. SDL loads them at run time.
# Its checks link against them, although they are of a newer glibc.
prepare_libsdl2() {
    unset PKG_CONFIG_LIBDIR
    mkdir x11
    ln -s /usr/include/X11 x11
    options=(-DSDL_{JACK,ESD,ARTS,NAS,SNDIO,OSS,KMSDRM,LIBSAMPLERATE,RPATH,WAYLAND_QT_TOUCH}=OFF
        "-DCMAKE_C_FLAGS=${compile_flags[*]} -idirafter /usr/include -idirafter /usr/include/x86_64-linux-gnu"
        "-DX_INCLUDEDIR=$PWD/x11" -DCMAKE_LIBRARY_PATH=/usr/lib/x86_64-linux-gnu
        -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE}=BOTH -DPKG_CONFIG_ARGN=
        "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined")
}
