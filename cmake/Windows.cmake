# What makes Tutti a Windows program: tutti.exe has no console, and tutti.com runs it from a terminal.

set(windows_files ${PROJECT_SOURCE_DIR}/packaging/windows)
# Windows 10, version 1903.
add_compile_definitions(_WIN32_WINNT=0x0A00 NTDDI_VERSION=0x0A000007)

# The manifest makes arguments, variables and file names UTF-8, so every program has it, tests too.
add_library(tutti_manifest OBJECT ${windows_files}/manifest.rc)
set_property(SOURCE ${windows_files}/manifest.rc PROPERTY OBJECT_DEPENDS ${windows_files}/tutti.manifest)
target_include_directories(tutti_manifest PRIVATE ${windows_files})
target_link_libraries(tutti_base INTERFACE $<TARGET_OBJECTS:tutti_manifest> PRIVATE ole32 shell32 uuid)
add_dependencies(tutti_base tutti_manifest)
# The first links engine/base/long_paths_windows.cpp. The second gives threads the stack that they have on Linux.
target_link_options(tutti_base INTERFACE LINKER:--undefined=_wopendir LINKER:--stack,0x800000)
# Keeps XInput loaded. SDL would unload it while Wine's still runs a thread, which then crashes on the way out.
target_link_libraries(tutti_engine PRIVATE xinput1_4)
target_link_options(tutti_engine INTERFACE LINKER:--undefined=XInputGetState)

configure_file(${windows_files}/details.rc.in generated/details.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/generated/details.rc PROPERTIES
    INCLUDE_DIRECTORIES ${windows_files}
    OBJECT_DEPENDS ${windows_files}/tutti.ico)
target_sources(tutti PRIVATE ${PROJECT_BINARY_DIR}/generated/details.rc)
set_target_properties(tutti PROPERTIES WIN32_EXECUTABLE ON)

add_executable(tutti_console ${windows_files}/console.cpp $<TARGET_OBJECTS:tutti_manifest>)
target_include_directories(tutti_console PRIVATE ${PROJECT_SOURCE_DIR})
set_target_properties(tutti_console PROPERTIES OUTPUT_NAME tutti SUFFIX .com ARCHIVE_OUTPUT_NAME tutti_console)
add_dependencies(tutti tutti_console)
