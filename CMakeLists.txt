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

# One target a layer: the linker refuses a call that goes the wrong way.
tutti_library(tutti_charts charts
    PUBLIC fmt::fmt
    PRIVATE PkgConfig::Lua PkgConfig::XxHash PkgConfig::Stb)
tutti_library(tutti_play game/play
    PUBLIC tutti_charts)
tutti_optimise_whole(tutti_play)
tutti_library(tutti_engine engine
    PUBLIC fmt::fmt glm::glm Threads::Threads
    PRIVATE PkgConfig::Sdl PkgConfig::Ffmpeg PkgConfig::SoundTouch PkgConfig::Epoxy PkgConfig::Fontconfig
            PkgConfig::Stb PkgConfig::Pugixml)
tutti_embed_shaders(tutti_engine)
tutti_library(tutti_playfields game/playfields
    PUBLIC tutti_play tutti_engine)
tutti_library(tutti_library game/library
    PUBLIC tutti_play Threads::Threads
    PRIVATE PkgConfig::Sqlite PkgConfig::Archive PkgConfig::Toml)
tutti_library(tutti_screens game/screens
    PUBLIC tutti_playfields tutti_library)

tutti_program(tutti game/cli tutti_screens)
target_compile_definitions(tutti PRIVATE TUTTI_VERSION="${PROJECT_VERSION}")

# Makes assets/sounds and assets/demos; see scripts/make-demos.
tutti_program(tutti_demos tools/demos fmt::fmt)
set_target_properties(tutti_demos PROPERTIES EXCLUDE_FROM_ALL ON)

if(TUTTI_FUZZ)
    include(cmake/Fuzzer.cmake)
endif()

include(cmake/Install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
