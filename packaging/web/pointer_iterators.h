// Comes before every file of the browser's build. Emscripten's libc++ wraps the iterators of std::array and
// std::string_view; this makes them pointers, as they are in the desktops' library.

#pragma once

#include <version>

#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW
