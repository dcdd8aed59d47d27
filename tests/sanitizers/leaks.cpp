// Linked into every program of a sanitizer build.

/// Graphics drivers keep blocks for good. Unloading a driver would make them look like leaks, and lose the
/// name that they are excused by.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): LeakSanitizer looks for this name.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:_dri.so\nleak:_mesa.so\nleak:libgallium\nleak:libLLVM\nleak:libfontconfig\nleak:"
           "libdbus\nleak:libX11\n";
}

// NOLINTNEXTLINE(readability-identifier-naming): as above.
extern "C" const char* __lsan_default_options() {
    return "print_suppressions=0";
}
