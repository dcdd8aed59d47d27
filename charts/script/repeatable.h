#pragma once

#include <cstdint>
#include <unordered_map>

struct lua_State;

/// Lua lets hashes, addresses and the clock show through, and those differ from one load to the next.
namespace tutti::charts::script {

/// Numbers tables and functions as they are made. The number stands in for the address.
class Serials {
public:
    void add(const void* object) { numbers_[object] = ++last_; }
    void remove(const void* object) { numbers_.erase(object); }
    /// 0 for what has none.
    std::int64_t of(const void* object) const;

private:
    std::unordered_map<const void*, std::int64_t> numbers_;
    std::int64_t last_ = 0;
};

/// Replaces `next`, `pairs`, `tostring`, `string.format` and `table.sort` with ones that give the same on
/// every load. It may raise a Lua error. The serials must outlive the state, whose allocator keeps them.
void make_repeatable(lua_State* lua, Serials& serials, const char* chunk_name);

} // namespace tutti::charts::script
