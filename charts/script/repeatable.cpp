#include "charts/script/repeatable.h"

#include <lauxlib.h>
#include <lua.h>

#include <algorithm>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace tutti::charts::script {
namespace {

constexpr std::string_view steadying_source = R"lua(
local sorted_keys, key_after, serial_of = ...
local type, rawget, show, pack, unpack = type, rawget, tostring, table.pack, table.unpack
local format, gsub, sort = string.format, string.gsub, table.sort

next = key_after
function pairs(list)
    local keys, place = sorted_keys(list), 0
    return function()
        repeat place = place + 1 until keys[place] == nil or rawget(list, keys[place]) ~= nil
        return keys[place], rawget(list, keys[place])
    end, list, nil
end

local function named(value)
    local kind = type(value)
    return (kind == "table" or kind == "function") and kind .. ": " .. serial_of(value) or value
end
function tostring(value) return show(named(value)) end
local function without_address(start, letter) return letter == "p" and start .. "s" end
function string.format(form, ...)
    local values = pack(...)
    for place = 1, values.n do values[place] = named(values[place]) end
    return format(gsub(form, "(%%[%-%d]*)(.?)", without_address), unpack(values, 1, values.n))
end

-- Past 100 values Lua may pick its pivot by the clock, so ties are broken by the old order.
function table.sort(list, precedes)
    if #list <= 100 then return sort(list, precedes) end
    precedes = precedes or function(a, b) return a < b end
    local old, places = {}, {}
    for place = 1, #list do old[place], places[place] = list[place], place end
    sort(places, function(a, b)
        if a < b then return not precedes(old[b], old[a]) end
        return a > b and precedes(old[a], old[b])
    end)
    for place = 1, #places do list[place] = old[places[place]] end
end
)lua";

/// Numbers, strings, booleans, then tables and functions in the order they were made.
using KeyRank = std::tuple<int, lua_Number, lua_Integer, std::string_view, std::uintptr_t>;

/// Each function here has the serials as its upvalue.
lua_Integer serial_at(lua_State* lua, int index) {
    return static_cast<const Serials*>(lua_touserdata(lua, lua_upvalueindex(1)))
        ->of(lua_topointer(lua, index));
}

KeyRank rank_at(lua_State* lua, int index) {
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER: return {0, lua_tonumber(lua, index), lua_tointeger(lua, index), {}, 0};
    case LUA_TSTRING:
        return {1, 0, 0, {lua_tostring(lua, index), static_cast<std::size_t>(lua_rawlen(lua, index))}, 0};
    case LUA_TBOOLEAN: return {2, 0, lua_toboolean(lua, index), {}, 0};
    // Lua's own functions have no serial, but keep their order in memory.
    default:
        return {3, 0, serial_at(lua, index), {}, reinterpret_cast<std::uintptr_t>(lua_topointer(lua, index))};
    }
}

/// A table's keys in the order of their ranks.
int sorted_keys(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    constexpr int unsorted = 2;
    lua_newtable(lua);
    std::vector<std::pair<KeyRank, lua_Integer>> ranks;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0;) {
        lua_copy(lua, -2, -1);
        ranks.emplace_back(rank_at(lua, -1), std::ssize(ranks) + 1);
        lua_rawseti(lua, unsorted, std::ssize(ranks));
    }
    std::sort(ranks.begin(), ranks.end());
    lua_createtable(lua, static_cast<int>(ranks.size()), 0);
    lua_Integer place = 0;
    for (const auto& ranked : ranks) {
        lua_rawgeti(lua, unsorted, ranked.second);
        lua_rawseti(lua, -2, ++place);
    }
    return 1;
}

/// `next` for that order.
int key_after(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    constexpr int best_key = 3;
    lua_settop(lua, 2);
    lua_pushnil(lua);
    const bool starts = lua_isnil(lua, 2);
    const KeyRank last = rank_at(lua, 2);
    KeyRank best;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        const KeyRank rank = rank_at(lua, -2);
        if ((starts || last < rank) && (lua_isnil(lua, best_key) || rank < best)) {
            best = rank;
            lua_copy(lua, -2, best_key);
        }
    }
    lua_pushvalue(lua, best_key);
    if (lua_rawget(lua, 1) == LUA_TNIL) {
        return 1;
    }
    return 2;
}

int serial_of(lua_State* lua) {
    lua_pushinteger(lua, serial_at(lua, 1));
    return 1;
}

} // namespace

std::int64_t Serials::of(const void* object) const {
    const auto found = numbers_.find(object);
    return found == numbers_.end() ? 0 : found->second;
}

void make_repeatable(lua_State* lua, Serials& serials, const char* chunk_name) {
    if (luaL_loadbuffer(lua, steadying_source.data(), steadying_source.size(), chunk_name) != LUA_OK) {
        lua_error(lua);
    }
    for (const lua_CFunction function : {sorted_keys, key_after, serial_of}) {
        lua_pushlightuserdata(lua, &serials);
        lua_pushcclosure(lua, function, 1);
    }
    lua_call(lua, 3, 0);
}

} // namespace tutti::charts::script
