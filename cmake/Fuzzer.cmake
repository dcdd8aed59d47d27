# The libFuzzer program of the fuzz preset; see scripts/fuzz.

# Of the layers that need a window or a database it compiles only what its targets read with.
file(GLOB borrowed CONFIGURE_DEPENDS
    engine/graphics/sparrow_atlas.cpp
    game/profile/settings/*.cpp
    engine/base/flush_to_disk_linux.cpp
    engine/base/replace_file.cpp
    game/playfields/notes/*.cpp
    game/app/playlist/playlist_paths.cpp
    tests/support/scratch_folder.cpp)
file(GLOB targets CONFIGURE_DEPENDS tests/fuzz/*.cpp)
list(FILTER targets EXCLUDE REGEX "_test\\.cpp$")

add_executable(tutti_fuzz ${targets} ${borrowed})
set_source_files_properties(${targets} PROPERTIES UNITY_GROUP tests_fuzz)
set_target_properties(tutti_fuzz PROPERTIES UNITY_BUILD_MODE GROUP)
target_link_libraries(tutti_fuzz PRIVATE tutti_play glm::glm PkgConfig::Pugixml PkgConfig::Toml)
target_link_options(tutti_fuzz PRIVATE -fsanitize=fuzzer)
target_compile_options(tutti_charts PRIVATE -fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/ignore.txt)
