cmake_minimum_required(VERSION 3.22)
project(Tutti VERSION 0.1.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" OFF)
option(TUTTI_FUZZ "Build the fuzzer; needs Clang" OFF)
option(TUTTI_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
set(TUTTI_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/Shaders.cmake)

# One target a layer, lowest first. docs/architecture.md has the picture.
tutti_library(tutti_base engine/base
    PUBLIC fmt::fmt Threads::Threads
    PRIVATE ${CMAKE_DL_LIBS} PkgConfig::Utf8proc PkgConfig::Archive PkgConfig::Lzma)
tutti_library(tutti_charts charts
    PUBLIC tutti_base
    PRIVATE PkgConfig::Lua PkgConfig::XxHash PkgConfig::Stb PkgConfig::WebP PkgConfig::Uchardet Iconv::Iconv
            PkgConfig::Utf8proc PkgConfig::Pugixml PkgConfig::Yaml)
tutti_library(tutti_ffmpeg engine/media/ffmpeg
    PRIVATE tutti_base)
tutti_load_late(tutti_ffmpeg Ffmpeg engine/media/ffmpeg/late_api.h)
tutti_library(tutti_sound_card engine/audio/device
    PRIVATE tutti_base PkgConfig::Sdl)
if(NOT EMSCRIPTEN)
    tutti_load_late(tutti_sound_card Mixer engine/audio/device/late_mixer.h)
endif()
tutti_library(tutti_engine engine
    PUBLIC tutti_base glm::glm
    PRIVATE PkgConfig::Sdl tutti_ffmpeg tutti_sound_card PkgConfig::SoundTouch PkgConfig::Loudness PkgConfig::Epoxy
            ${font_finder} PkgConfig::Shaping PkgConfig::Utf8proc PkgConfig::Stb PkgConfig::WebP
            PkgConfig::Exif PkgConfig::Pugixml)
tutti_embed_shaders(tutti_engine)
tutti_library(tutti_play game/play
    PUBLIC tutti_charts)
tutti_optimise_whole(tutti_play)
tutti_library(tutti_ui game/ui
    PUBLIC tutti_engine)
tutti_library(tutti_playfields game/playfields
    PUBLIC tutti_play tutti_ui)
tutti_library(tutti_games game/games
    PUBLIC tutti_playfields)
tutti_library(tutti_library game/library
    PUBLIC tutti_charts
    PRIVATE PkgConfig::Sqlite PkgConfig::Archive PkgConfig::Lzma PkgConfig::Utf8proc PkgConfig::XxHash)
tutti_library(tutti_profile game/profile
    PUBLIC tutti_games tutti_library
    PRIVATE PkgConfig::Toml)
tutti_library(tutti_stage game/stage
    PUBLIC tutti_profile)
tutti_library(tutti_app game/app
    PUBLIC tutti_stage)

if(EMSCRIPTEN)
    tutti_program(tutti game/browser tutti_app)
    include(cmake/Web.cmake)
    return()
endif()
tutti_program(tutti game/cli tutti_app)
target_compile_definitions(tutti PRIVATE TUTTI_VERSION="${PROJECT_VERSION}")

# Makes assets/sounds and assets/demos; see scripts/make-demos.
tutti_program(tutti_demos tools/demos fmt::fmt)
set_target_properties(tutti_demos PROPERTIES EXCLUDE_FROM_ALL ON)

if(WIN32)
    enable_language(RC)
    include(cmake/Windows.cmake)
endif()
if(TUTTI_FUZZ)
    include(cmake/Fuzzer.cmake)
endif()

include(cmake/Install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
