#pragma once

#include <algorithm>
#include <cstddef>

namespace tutti {

/// Text as the argument of a template.
template <std::size_t size>
struct Literal {
    consteval Literal(const char (&written)[size]) { std::copy_n(written, size, text); }
    char text[size]{};
};

/// Loads a shared library for good, and finds a function in it. Throws std::runtime_error if it cannot.
void* find_in_library(const char* library, const char* function);

template <Literal library, Literal name, typename Result, typename... Parameters>
struct LateFunction {
    static Result call(Parameters... arguments) {
        static const auto function =
            reinterpret_cast<Result (*)(Parameters...)>(find_in_library(library.text, name.text));
        return function(arguments...);
    }
};

/// Only its type is used.
template <Literal library, Literal name, typename Result, typename... Parameters>
LateFunction<library, name, Result, Parameters...> late_twin_of(Result (*)(Parameters...));

} // namespace tutti

/// Within a namespace, hides a library's function behind one that loads the library when it is first called.
#define TUTTI_LOAD_LATE(library, name)                                                                       \
    inline constexpr auto name = &decltype(late_twin_of<library, #name>(&::name))::call
