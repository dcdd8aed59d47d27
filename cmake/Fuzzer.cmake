# The libFuzzer program of the fuzz preset; see scripts/fuzz.

file(GLOB targets CONFIGURE_DEPENDS tests/fuzz/*.cpp)
list(FILTER targets EXCLUDE REGEX "_test\\.cpp$")

add_executable(tutti_fuzz ${targets} tests/support/scratch_folder.cpp)
target_link_libraries(tutti_fuzz PRIVATE tutti_app atomic)
target_link_options(tutti_fuzz PRIVATE -fsanitize=fuzzer)
target_compile_options(tutti_charts PRIVATE -fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/ignore.txt)
