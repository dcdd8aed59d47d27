# Every library comes from the system; packages.txt names the Debian packages, and the README the least versions.
# The archives for players build their own: a new library also needs a pin and a recipe in packaging/libraries/.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt 9.1 REQUIRED)
find_package(glm REQUIRED)
find_package(Iconv REQUIRED)

pkg_check_modules(Sdl REQUIRED IMPORTED_TARGET sdl2>=2.26 SDL2_mixer>=2.6)
pkg_check_modules(Ffmpeg REQUIRED IMPORTED_TARGET
    libavformat>=59.27 libavcodec>=59.37 libavutil>=57.28 libswresample>=4.7 libswscale>=6.7)
pkg_check_modules(SoundTouch REQUIRED IMPORTED_TARGET soundtouch>=2.3)
pkg_check_modules(Loudness REQUIRED IMPORTED_TARGET libebur128>=1.2)
pkg_check_modules(Epoxy REQUIRED IMPORTED_TARGET epoxy>=1.5)
if(WIN32)
    set(font_finder dwrite)
else()
    pkg_check_modules(Fontconfig REQUIRED IMPORTED_TARGET fontconfig>=2.14)
    set(font_finder PkgConfig::Fontconfig)
endif()
pkg_check_modules(Shaping REQUIRED IMPORTED_TARGET raqm>=0.7 freetype2)
pkg_check_modules(Utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(Stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(WebP REQUIRED IMPORTED_TARGET libwebp>=1.2 libwebpdemux)
pkg_check_modules(Exif REQUIRED IMPORTED_TARGET libexif>=0.6.24)
pkg_check_modules(Pugixml REQUIRED IMPORTED_TARGET pugixml>=1.13)
pkg_check_modules(Sqlite REQUIRED IMPORTED_TARGET sqlite3>=3.40)
pkg_check_modules(Archive REQUIRED IMPORTED_TARGET libarchive>=3.6)
pkg_check_modules(Lzma REQUIRED IMPORTED_TARGET liblzma>=5.2)
pkg_check_modules(Toml REQUIRED IMPORTED_TARGET tomlplusplus>=3.3)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-0.1>=0.2.5)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash>=0.8)
pkg_check_modules(Uchardet REQUIRED IMPORTED_TARGET uchardet>=0.0.7)
# The C++ build of Lua unwinds with exceptions, so destructors run when a script fails.
pkg_search_module(Lua REQUIRED IMPORTED_TARGET lua5.4-c++ lua-5.4-c++ lua++)

# Header-only libraries.
foreach(header rapidjson/reader.h CLI/CLI.hpp cereal/cereal.hpp)
    string(MAKE_C_IDENTIFIER "INCLUDE_${header}" directory)
    find_path(${directory} ${header} REQUIRED)
    include_directories(SYSTEM ${${directory}})
endforeach()
