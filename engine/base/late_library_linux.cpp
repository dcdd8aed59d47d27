#include "engine/base/late_library.h"

#include <dlfcn.h>

#include <stdexcept>
#include <string>

namespace tutti {

void* find_in_library(const char* library, const char* function) {
    void* const loaded = dlopen(library, RTLD_LAZY);
    void* const found = loaded != nullptr ? dlsym(loaded, function) : nullptr;
    if (found == nullptr) {
        throw std::runtime_error(std::string("a library of the system cannot be loaded: ") + dlerror());
    }
    return found;
}

} // namespace tutti
