#include "tests/support/allocation_counter.h"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace tutti::tests {
namespace {

std::uint64_t& allocations_of_this_thread() {
    thread_local std::uint64_t count = 0;
    return count;
}

} // namespace

AllocationCounter::AllocationCounter() : start_(allocations_of_this_thread()) {}

std::uint64_t AllocationCounter::count() const {
    return allocations_of_this_thread() - start_;
}

} // namespace tutti::tests

// A sanitizer brings each form of its own, so all that can meet in one allocation are replaced together.
// They are kept out of line, or the compiler would see `free` given what came from `new`.

[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++tutti::tests::allocations_of_this_thread();
    return std::malloc(std::max<std::size_t>(size, 1));
}

[[gnu::noinline]] void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, const std::nothrow_t& /*tag*/) noexcept {
    std::free(memory);
}
