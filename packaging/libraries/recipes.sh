# A function for each line of pins.txt, which builds the least of that library that Tutti uses. The table `needs`
# names the libraries whose headers it reads, so that it is built again when they are. `options` starts with
# what the target's own `prepare_NAME` has put there.
# shellcheck shell=bash disable=SC2034,SC2115,SC2154,SC2191

declare -A needs=(
    [libarchive]='zlib bzip2 xz-utils libzstd'
    [freetype]=zlib
    [harfbuzz]=freetype
    [raqm]='freetype harfbuzz fribidi'
    [libsdl2-mixer]=libsdl2
    [ffmpeg]='zlib x264 dav1d'
)

build_fonts-mplus() {
    install -D -m 644 -t "$out/share/fonts" \
        usr/share/fonts/opentype/mplus/Mplus1{-Regular,-Medium,-Bold,-Black,Code-Medium}.otf
}

build_doctest-dev() { as_packaged && rm "$notice"; }
build_libcereal-dev() { cp -r usr/include "$out"; }
build_libcli11-dev() { cp -r usr/include "$out"; }
build_libfast-float-dev() { cp -r usr/include "$out"; }
build_libglm-dev() { as_packaged; }
build_rapidjson-dev() { cp -r usr/include "$out"; }

build_libtomlplusplus-dev() {
    cp -r usr/include "$out"
    describe tomlplusplus ''
}

build_fmtlib() {
    with_cmake -DFMT_DOC=OFF -DFMT_TEST=OFF
}

build_zlib() {
    compile z adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c
    headers . zlib.h zconf.h
    describe zlib -lz
}

build_bzip2() {
    compile bz2 blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c
    headers . bzlib.h
}

build_xz-utils() {
    # Where getopt_long is said to be missing, only the library is built.
    with_cmake -DHAVE_GETOPT_LONG=OFF
    mv "$out"/lib/lib*lzma.a "$out/lib/lzma" && mv "$out/lib/lzma" "$out/lib/liblzma.a"
    describe liblzma '-llzma -pthread' -DLZMA_API_STATIC
}

build_libzstd() {
    compile zstd -DZSTD_DISABLE_ASM -DZSTD_NO_TRACE lib/common/*.c lib/decompress/*.c
    headers . lib/zstd.h lib/zstd_errors.h
}

build_libarchive() {
    options+=(-DENABLE_{OPENSSL,LIBB2,LZ4,LIBXML2,EXPAT,PCREPOSIX,CNG,TAR,CPIO,CAT,XATTR,ACL,TEST,WERROR}=OFF)
    # Its shared library cannot be turned off, but need not be built.
    cmake -S . -B .build -G Ninja --toolchain "$root/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS_RELEASE='-DNDEBUG -DLZMA_API_STATIC' "${options[@]}"
    cmake --build .build --parallel "$jobs" --target archive_static
    cp .build/libarchive/libarchive*.a "$out/lib/libarchive.a"
    headers . libarchive/archive.h libarchive/archive_entry.h
    describe libarchive '-larchive -lbz2 -lzstd' -DLIBARCHIVE_STATIC 'zlib liblzma'
}

build_utf8proc() {
    compile utf8proc -DUTF8PROC_STATIC utf8proc.c
    headers . utf8proc.h
    describe libutf8proc -lutf8proc -DUTF8PROC_STATIC
}

build_xxhash() {
    compile xxhash xxhash.c
    headers . xxhash.h
    describe libxxhash -lxxhash
}

build_lua5.4() {
    rm src/lua.c src/luac.c
    # The header in which Debian's patch expects the name of the architecture.
    echo '#define DEB_HOST_MULTIARCH ""' >src/lua5.4-deb-multiarch.h
    compile lua -xc++ -DLUA_COMPAT_5_3 src/*.c
    headers . src/{lua,luaconf,lualib,lauxlib,lua5.4-deb-multiarch}.h
    describe lua5.4-c++ -llua
}

build_libstb() {
    compile stb -xc -DSTB_IMAGE{,_RESIZE,_WRITE}_IMPLEMENTATION stb_image{,_resize,_write}.h
    headers . stb_image{,_resize,_write}.h
    describe stb -lstb
}

build_libwebp() {
    rm src/dsp/{enc,cost,ssim}*.c src/dsp/*_enc*.c src/utils/{bit_writer,huffman_encode,quant_levels}_utils.c
    compile webp -I. src/{dec,demux,dsp,utils}/*.c
    headers webp src/webp/{decode,demux,mux_types,types}.h
    describe libwebp -lwebp
    describe libwebpdemux -lwebp
}

build_libexif() {
    echo '#define GETTEXT_PACKAGE "libexif"' >config.h
    echo '#include <stdint.h>' >libexif/_stdint.h
    compile exif -I. libexif/*.c libexif/*/*.c
    headers libexif libexif/*.h
    describe libexif -lexif
}

build_libyaml() {
    with_cmake
    describe yaml-0.1 -lyaml -DYAML_DECLARE_STATIC
}

build_pugixml() {
    compile pugixml src/pugixml.cpp
    headers . src/pugixml.hpp src/pugiconfig.hpp
    describe pugixml -lpugixml
}

build_uchardet() {
    compile uchardet src/*.cpp src/LangModels/*.cpp
    headers . src/uchardet.h
    describe uchardet -luchardet
}

# For win-iconv, which is iconv over Windows' own code pages. Debian has it nowhere else.
build_glib2.0() {
    compile iconv glib/win_iconv.c
    headers . "$here/iconv.h"
    sed '/\*\//q' glib/win_iconv.c >"$notice"
}

# The compiler's runtime, of which only the notices are wanted.
build_mingw-w64() {
    cat COPYING.MinGW-w64-runtime/*.txt mingw-w64-libraries/winpthreads/COPYING >"$notice"
}

build_sqlite3() {
    make -f Makefile.linux-gcc TOP=. sqlite3.c
    compile sqlite3 -DSQLITE_OMIT_LOAD_EXTENSION -DSQLITE_OMIT_JSON -DHAVE_USLEEP sqlite3.c
    headers . sqlite3.h
    describe sqlite3 '-lsqlite3 -pthread'
}

build_libebur128() {
    compile ebur128 -Iebur128/queue ebur128/ebur128.c
    headers . ebur128/ebur128.h
    describe libebur128 -lebur128
}

build_soundtouch() {
    touch include/soundtouch_config.h
    compile SoundTouch -Iinclude -O3 -ffast-math source/SoundTouch/*.cpp
    headers soundtouch include/*.h
    describe soundtouch -lSoundTouch
}

build_libepoxy() {
    with_meson -Dtests=false "${options[@]}"
}

# The player's own fontconfig knows the player's fonts. This is an empty one to link against.
build_libfontconfig-dev() {
    cp -r usr/include "$out"
    sed -n 's/^\(Fc[A-Za-z0-9]*\) *(.*/void \1(void) {}/p' usr/include/fontconfig/fontconfig.h |
        "$CC" -xc - -shared -Wl,-soname,libfontconfig.so.1 -o "$out/lib/libfontconfig.so"
    describe fontconfig -lfontconfig
    rm "$notice"
}

build_freetype() {
    with_cmake -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

build_harfbuzz() {
    compile harfbuzz -fno-exceptions -fno-rtti -DHAVE_FREETYPE -DHAVE_FT_GET_TRANSFORM \
        -DHB_NO_{BUFFER_SERIALIZE,COLOR,DRAW,MATH,OPEN} -I"$prefix/include/freetype2" src/harfbuzz.cc
    headers . src/hb.h src/hb-{blob,buffer,common,deprecated,draw,face,font,ft,map,set}.h \
        src/hb-{shape,shape-plan,style,unicode,version}.h
    describe harfbuzz -lharfbuzz '' freetype2
}

build_fribidi() {
    with_meson -Ddocs=false -Ddeprecated=true
    rm -r "$out/bin"
}

build_raqm() {
    sed -i "/subdir(.tests.)/d" meson.build
    with_meson
}

build_libsdl2() {
    with_cmake -DSDL_{SHARED,TEST,RENDER,VULKAN,POWER,HAPTIC,DISKAUDIO}=OFF -DSDL2_DISABLE_SDL2MAIN=ON "${options[@]}"
    # Tutti has its own main, and chooses its own subsystem.
    sed -i 's/-Dmain=SDL_main//; s/-mwindows\|-lmingw32\|-lSDL2main//g; s/^Cflags:/& -DSDL_MAIN_HANDLED/' \
        "$out/lib/pkgconfig/sdl2.pc"
}

build_libsdl2-mixer() {
    compile SDL2_mixer -Iinclude -Isrc -Isrc/codecs -I"$prefix/include/SDL2" src/*.c src/codecs/load_{aiff,voc}.c
    headers SDL2 include/SDL_mixer.h
    describe SDL2_mixer -lSDL2_mixer '' sdl2
}

build_x264() {
    ./configure --host="$triple" --cross-prefix="$triple-" --prefix="$prefix" --enable-static --enable-pic \
        --bit-depth=8 --disable-{cli,opencl,interlaced,bashcompletion}
    make -j "$jobs" install-lib-static
}

build_dav1d() {
    with_meson -Denable_tools=false -Denable_tests=false
}

build_ffmpeg() {
    # The demuxers are those that engine/media/ffmpeg/input_file.cpp allows.
    options+=(
        --enable-demuxer={ogg,mp3,flac,wav,w64,aiff,aac,mov,matroska,avi,mpegps,mpegts,mpegvideo,m4v,flv,asf,gif}
        --enable-decoder={vorbis,opus,flac,alac,aac,aac_latm,ac3,eac3,mp{1,2,3}float,wma{v1,v2,pro}}
        --enable-decoder={pcm_*,adpcm_ms,adpcm_ima_{wav,qt}}
        --enable-decoder={h264,hevc,vp8,vp9,libdav1d,theora,mpeg{1,2}video,mpeg4,msmpeg4v{1,2,3},wmv{1,2,3},vc1}
        --enable-decoder={h263,flv,vp6f,mjpeg,png,gif,ffv1,huffyuv,utvideo,prores,qtrle,cinepak,msvideo1,rawvideo}
        --enable-parser={vorbis,opus,flac,aac,aac_latm,ac3,mpegaudio}
        --enable-parser={h264,hevc,vp3,vp8,vp9,av1,mpegvideo,mpeg4video,vc1,h263,mjpeg,png,gif}
        --enable-encoder={libx264,aac,pcm_s16le} --enable-muxer={mp4,wav} --enable-protocol=file
        --enable-bsf={extract_extradata,aac_adtstoasc})
    ./configure --cross-prefix="$triple-" --arch=x86_64 --prefix="$prefix" --optflags=-O2 \
        --pkg-config=pkg-config --pkg-config-flags=--static --extra-cflags="-I$prefix/include" \
        --extra-ldflags="-L$prefix/lib" --enable-{gpl,pic,zlib,libx264,libdav1d} \
        --disable-{everything,autodetect,programs,doc,debug,network,avdevice,avfilter,postproc} "${options[@]}"
    make -j "$jobs" install-libs install-headers
}
