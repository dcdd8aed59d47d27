#pragma once

#include <memory>

namespace tutti {

/// While it lives, the C library on this thread takes text as UTF-8. libarchive converts names to the
/// locale's encoding, and in the "C" locale loses any that is not ASCII.
class Utf8Locale {
public:
    Utf8Locale();
    ~Utf8Locale();

private:
    struct Locales;
    std::unique_ptr<Locales> locales_;
};

} // namespace tutti
