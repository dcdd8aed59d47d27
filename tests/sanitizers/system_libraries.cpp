// Linked into every program of a sanitizer build, to excuse what system libraries do on their own.
// The sanitizers look for these names. NOLINTBEGIN(readability-identifier-naming)

/// Unloading a graphics driver would make the blocks that it keeps look like leaks, and lose the name that
/// it is excused by.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}

/// raqm 0.7 never frees a layout's list of features, which is 16 bytes for each line that is shaped.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:_dri.so\n"
           "leak:_mesa.so\n"
           "leak:libgallium\n"
           "leak:libLLVM\n"
           "leak:libfontconfig\n"
           "leak:libdbus\n"
           "leak:libpulse\n"
           "leak:raqm_add_font_feature\n"
           "leak:libX11\n";
}

extern "C" const char* __lsan_default_options() {
    return "print_suppressions=0";
}

/// These order their threads with atomics, which ThreadSanitizer cannot see in code that it did not compile.
/// LLVM and libgcc_s take locks that a tail call from the others releases.
extern "C" const char* __tsan_default_suppressions() {
    return "called_from_lib:swrast_dri.so\n"
           "called_from_lib:libgallium\n"
           "called_from_lib:libLLVM\n"
           "called_from_lib:libgcc_s\n"
           "called_from_lib:libavutil.so\n"
           "called_from_lib:libavcodec.so\n"
           "called_from_lib:libx264.so\n";
}

// NOLINTEND(readability-identifier-naming)
