# Every library comes from the system; packages.txt names the Debian packages.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(Iconv REQUIRED)

pkg_check_modules(Sdl REQUIRED IMPORTED_TARGET sdl2 SDL2_mixer)
pkg_check_modules(Ffmpeg REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswresample libswscale)
pkg_check_modules(SoundTouch REQUIRED IMPORTED_TARGET soundtouch)
pkg_check_modules(Epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(Fontconfig REQUIRED IMPORTED_TARGET fontconfig)
pkg_check_modules(Shaping REQUIRED IMPORTED_TARGET raqm freetype2)
pkg_check_modules(Utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(Stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(WebP REQUIRED IMPORTED_TARGET libwebp libwebpdemux)
pkg_check_modules(Exif REQUIRED IMPORTED_TARGET libexif)
pkg_check_modules(Pugixml REQUIRED IMPORTED_TARGET pugixml)
pkg_check_modules(Sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(Archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(Unarr REQUIRED IMPORTED_TARGET libunarr)
pkg_check_modules(Toml REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(Uchardet REQUIRED IMPORTED_TARGET uchardet>=0.0.7)
# The C++ build of Lua unwinds with exceptions, so destructors run when a script fails.
pkg_search_module(Lua REQUIRED IMPORTED_TARGET lua5.4-c++ lua-5.4-c++ lua++)

# Header-only libraries.
foreach(header rapidjson/reader.h CLI/CLI.hpp cereal/cereal.hpp)
    string(MAKE_C_IDENTIFIER "INCLUDE_${header}" directory)
    find_path(${directory} ${header} REQUIRED)
    include_directories(SYSTEM ${${directory}})
endforeach()
