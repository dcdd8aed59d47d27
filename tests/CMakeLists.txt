find_package(doctest REQUIRED)

tutti_library(tutti_test_support support PUBLIC doctest::doctest tutti_base)
target_compile_definitions(tutti_test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

add_library(tutti_test_main STATIC main.cpp)
target_link_libraries(tutti_test_main PUBLIC tutti_test_support)

set(TUTTI_TESTED_PROGRAM $<TARGET_FILE:tutti> CACHE STRING "The program that the tests run, such as an unpacked one")
set(test_environment SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy TUTTI_PROGRAM=${TUTTI_TESTED_PROGRAM})

# ThreadSanitizer cannot see the atomics that order PulseAudio's threads.
if(TUTTI_SANITIZE STREQUAL thread)
    set(left_out --source-file-exclude=*sound_server_test_linux.cpp)
endif()

# tutti_test(NAME DIRECTORY LIBRARY...): a program of every test below DIRECTORY, run from the source root.
function(tutti_test name directory)
    tutti_program(${name}_tests ${directory} tutti_test_main ${ARGN})
    # Optimising the tests themselves would take far longer than it saves.
    target_compile_options(${name}_tests PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O0>)
    add_test(NAME ${name} COMMAND ${name}_tests ${left_out} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 1500
        ENVIRONMENT "${test_environment}")
endfunction()

tutti_test(base engine/base tutti_base)
tutti_test(charts charts tutti_charts PkgConfig::Archive)
tutti_test(engine engine tutti_engine PkgConfig::Sdl PkgConfig::Archive)
tutti_test(play game/play tutti_games)
tutti_test(playfields game/playfields tutti_games)
tutti_test(games game/games tutti_games)
tutti_test(library game/library tutti_library PkgConfig::Archive)
tutti_test(profile game/profile tutti_profile)
tutti_test(stage game/stage tutti_stage PkgConfig::Lzma)
tutti_test(app game/app tutti_app PkgConfig::Sdl)
tutti_test(fuzz fuzz tutti_app PkgConfig::Lzma)
tutti_test(cli game/cli tutti_engine tutti_library)
tutti_program(tutti_stand_in stand_in tutti_base)
add_dependencies(engine_tests tutti_stand_in)
add_dependencies(app_tests tutti)
add_dependencies(cli_tests tutti tutti_stand_in)
# A clip is made by the program, which must not find the developer's own files.
set_property(TEST app APPEND PROPERTY ENVIRONMENT TUTTI_HOME=${PROJECT_BINARY_DIR}/test-home)
# The longest starts first.
set_tests_properties(cli PROPERTIES COST 10)

tutti_program(tutti_benchmark benchmarks tutti_test_support tutti_app)
set_target_properties(tutti_benchmark PROPERTIES EXCLUDE_FROM_ALL ON)
add_dependencies(tutti_benchmark tutti)
