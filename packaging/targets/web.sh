# WebAssembly with threads, for browsers.
# shellcheck shell=bash disable=SC2034,SC2154,SC2191

toolchain=(emscripten=4.0.9)
# Emscripten's package brings a Binaryen that is too old for it, and allows no other beside it.
binaryen=binaryen=121
emscripten=lib/emscripten-4.0.9
triple=wasm32-unknown-emscripten
system=Emscripten
compile_flags=(-O2 -pthread -fwasm-exceptions)
# For the checks of libraries' builds, each of which would be optimised. cmake/Web.cmake has Tutti's own.
link_flags=(-O0 -Wno-version-check)
left_out=(doctest-dev libcli11-dev glib2.0 mingw-w64 libfontconfig-dev libsdl2-mixer x264 dav1d)

# Gives Emscripten's tools the names of a cross compiler's, by which recipes call them.
finish_toolchain() {
    local folder=$root/toolchain tool
    install_from_conda "$folder/binaryen" "$binaryen"
    echo "BINARYEN_ROOT = '$folder/binaryen'" >>"$folder/$emscripten/.emscripten"
    for tool in gcc=emcc g++=em++ ar=emar ranlib=emranlib nm=llvm-nm; do
        printf '#!/bin/sh\nexec "%s" "$@"\n' "$folder/bin/${tool#*=}" >"$tools-${tool%=*}"
        chmod +x "$tools-${tool%=*}"
    done
}

cmake_preamble() {
    echo "include(\"$root/toolchain/$emscripten/cmake/Modules/Platform/Emscripten.cmake\")"
    echo "set(CMAKE_CXX_FLAGS_INIT \"${compile_flags[*]}\")"
}

# It turns exceptions off, which Emscripten refuses beside the flag that chooses their kind.
prepare_harfbuzz() { compile_flags=(-O2 -pthread -DHB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR); }

# WebGL needs no loader.
build_libepoxy() {
    echo '#include <GLES3/gl3.h>' >gl.h
    headers epoxy gl.h
    describe epoxy ''
    rm "$notice"
}

# Its own build would put some 400 questions to a linker that takes seconds over each. These answers are Linux's.
build_libarchive() {
    grep -Ev 'LINUX_[FM]|XATTR|FORK|SPAWN|STATV?FS|SYS_(CDEFS|MOUNT|VFS)|STRERROR_R|FUTIMES' \
        contrib/android/config/linux_host.h >config.h
    printf '#define %s 1\n' __LIBARCHIVE_CONFIG_H_INCLUDED HAVE_{BZLIB_H,LZMA_H,ZSTD_H,LIBZSTD} >>config.h
    compile archive -DHAVE_CONFIG_H -I. libarchive/archive_{acl,blake2*,check_magic,cryptor,digest,entry*,hmac}.c \
        libarchive/archive_{options,ppmd?,random,rb,read,read_{add_passphrase,open_*,set_options}}.c \
        libarchive/archive_{read_support_format_{7zip,rar,rar5,zip},string*,util,virtual}.c \
        libarchive/archive_write{,_open_*,_set_{format,format_zip,options,passphrase}}.c
    headers . libarchive/archive.h libarchive/archive_entry.h
    describe libarchive '-larchive -lbz2 -lzstd' '' 'zlib liblzma'
}

# Only the names of keys, which settings files hold. The page does all else that SDL does on a desktop.
build_libsdl2() {
    echo 'int SDL_SetError(const char *format, ...) { return -1; }' >error.c
    compile SDL2 -Iinclude error.c src/events/SDL_keyboard.c src/stdlib/SDL_{string,stdlib}.c
    headers SDL2 include/*.h
    describe sdl2 -lSDL2 "-I$prefix/include/SDL2"
}

# The same decoders of sound as on a desktop, so that a song starts on the same sample in every browser. Of video,
# those that packs mostly have, since each adds to the download. No encoders.
build_ffmpeg() {
    ./configure --cross-prefix="$triple-" --arch=wasm32 --target-os=none --prefix="$prefix" --optflags=-O2 \
        --extra-cflags=-pthread --extra-ldflags=-pthread --enable-pthreads \
        --disable-{everything,autodetect,programs,doc,debug,network,avdevice,avfilter,postproc} \
        --disable-{asm,stripping,runtime-cpudetect} \
        --enable-demuxer={ogg,mp3,flac,wav,aiff,aac,mov,matroska,avi,mpegps,mpegvideo,m4v,flv} \
        --enable-decoder={vorbis,opus,flac,aac,mp{2,3}float,pcm_{u8,s16le,s16be,s24le,s32le,f32le},adpcm_{ms,ima_wav}} \
        --enable-decoder={h264,vp8,mpeg{1,2}video,mpeg4} \
        --enable-parser={vorbis,opus,flac,aac,mpegaudio,h264,vp8,mpegvideo,mpeg4video}
    make -j "$jobs" install-libs install-headers
}
