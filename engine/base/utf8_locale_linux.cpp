// The standard library cannot set the C locale of one thread.

#include "engine/base/utf8_locale.h"

#include <clocale>

namespace tutti {

struct Utf8Locale::Locales {
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    locale_t before = uselocale(utf8);
};

Utf8Locale::Utf8Locale() : locales_(std::make_unique<Locales>()) {}

Utf8Locale::~Utf8Locale() {
    uselocale(locales_->before);
    if (locales_->utf8 != nullptr) {
        freelocale(locales_->utf8);
    }
}

} // namespace tutti
