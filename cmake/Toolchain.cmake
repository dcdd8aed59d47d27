# Language level, warnings, sanitizers, and the tools that make builds quick.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # With a base directory, two checkouts share their cache entries.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave members at their defaults on purpose. Contracted arithmetic would
    # let a replay score differently from one processor to the next.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers
                        -ffp-contract=off)
    if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # GCC takes a source file that a unity build includes for a header.
        add_compile_options(-Wno-subobject-linkage)
    endif()
    if(EMSCRIPTEN)
        # The first is for std::jthread.
        add_compile_options(-fexperimental-library -include ${PROJECT_SOURCE_DIR}/packaging/web/pointer_iterators.h)
    endif()
    if(TUTTI_WARNINGS_AS_ERRORS)
        add_compile_options(-Werror)
    endif()
    if(TUTTI_SANITIZE)
        add_compile_options(-fsanitize=${TUTTI_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
        add_link_options(-fsanitize=${TUTTI_SANITIZE})
    endif()
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
    if(HAVE_MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        add_link_options(LINKER:--as-needed)
    endif()
endif()
