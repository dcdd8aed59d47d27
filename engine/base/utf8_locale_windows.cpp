#include "engine/base/utf8_locale.h"

#include <clocale>
#include <string>

namespace tutti {

struct Utf8Locale::Locales {
    int scope_before = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
    std::string before = std::setlocale(LC_CTYPE, nullptr);
};

Utf8Locale::Utf8Locale() : locales_(std::make_unique<Locales>()) {
    // For a name with no code page, libarchive takes the program's, which the manifest makes UTF-8.
    std::setlocale(LC_CTYPE, "en-US");
}

Utf8Locale::~Utf8Locale() {
    std::setlocale(LC_CTYPE, locales_->before.c_str());
    _configthreadlocale(locales_->scope_before);
}

} // namespace tutti
