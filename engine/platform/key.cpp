#include "engine/platform/key.h"

#include <SDL.h>
#include <fmt/format.h>

namespace tutti::engine {

static_assert(key_count == SDL_NUM_SCANCODES);

std::string key_name(Key key) {
    const auto scancode = static_cast<SDL_Scancode>(key);
    const char* name = SDL_GetScancodeName(scancode);
    // Some keys have no name in SDL, and a few share one.
    const bool named = *name != '\0' && SDL_GetScancodeFromName(name) == scancode;
    return named ? name : fmt::format("Key {}", static_cast<int>(key));
}

std::optional<Key> key_from_name(std::string_view name) {
    const std::string wanted(name);
    if (SDL_strcasecmp(wanted.c_str(), "Enter") == 0) {
        return Key::enter;
    }
    if (const SDL_Scancode scancode = SDL_GetScancodeFromName(wanted.c_str());
        scancode != SDL_SCANCODE_UNKNOWN) {
        return static_cast<Key>(scancode);
    }
    for (int code = 1; code < key_count; ++code) {
        if (SDL_strcasecmp(wanted.c_str(), fmt::format("Key {}", code).c_str()) == 0) {
            return static_cast<Key>(code);
        }
    }
    return std::nullopt;
}

std::string key_label(Key key) {
    const char* label = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key)));
    return *label != '\0' ? label : key_name(key);
}

} // namespace tutti::engine
