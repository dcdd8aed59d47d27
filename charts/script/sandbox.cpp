#include "charts/script/sandbox.h"

#include "charts/limits.h"
#include "charts/script/psych_dialect.h"
#include "engine/base/text.h"

#include <fmt/format.h>
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

#include <algorithm>
#include <cstdlib>

namespace tutti::charts::script {
namespace {

constexpr int steps_between_checks = 100;
constexpr int watched_events = LUA_MASKCOUNT | LUA_MASKLINE | LUA_MASKCALL;
constexpr int most_arguments = 64;
constexpr std::uint64_t most_stage_steps = 50'000'000;
constexpr std::uint64_t most_steps_in_call = 1'000'000;
constexpr std::string_view script_name = "script";
constexpr std::string_view prelude_name = "prelude";

/// Takes away what reaches outside, and whatever could run long in C or with the step counter off: string
/// patterns, loops over a table's claimed length, finalisers and error handlers.
constexpr std::string_view prelude = R"lua(
local error, select, setmetatable, find, rep = error, select, setmetatable, string.find, string.rep
math.randomseed(1)

local function withhold(from, prefix, names)
    local withheld = {}
    for _, name in ipairs(names) do
        from[name], withheld[name] = nil, true
    end
    setmetatable(from, {__index = function(_, name)
        if withheld[name] then error(prefix .. name .. " is not available to a chart's script") end
    end})
end

function string.find(text, part, start) return find(text, part, start, true) end
function string.rep(text, count, separator)
    return text == "" and (separator or "") == "" and "" or rep(text, count, separator)
end
function table.insert(list, ...)
    if select("#", ...) == 1 then list[#list + 1] = ... return end
    local place, value = ...
    for index = #list, place, -1 do list[index + 1] = list[index] end
    list[place] = value
end
function table.remove(list, place)
    local last = #list
    local value = list[place or last]
    for index = place or last, last do list[index] = list[index + 1] end
    return value
end

withhold(string, "string.", {"dump", "match", "gmatch", "gsub", "pack", "packsize", "unpack"})
withhold(table, "table.", {"move"})
withhold(math, "math.", {"randomseed"})
withhold(_G, "", {"io", "os", "package", "require", "dofile", "loadfile", "load", "debug", "coroutine",
                  "collectgarbage", "xpcall", "warn", "getmetatable", "setmetatable"})
)lua";

/// So that Lua's messages give the name as it is.
std::string chunk_named(std::string_view name) {
    return "=" + std::string(name);
}

void load_chunk(lua_State* lua, std::string_view source, std::string_view name) {
    if (luaL_loadbufferx(lua, source.data(), source.size(), chunk_named(name).c_str(), "t") != LUA_OK) {
        lua_error(lua);
    }
}

void push_scalar(lua_State* lua, const ScriptScalar& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        lua_pushlstring(lua, text->data(), text->size());
    } else if (const auto* flag = std::get_if<bool>(&value)) {
        lua_pushboolean(lua, *flag ? 1 : 0);
    } else {
        // A whole number becomes an integer, so that it joins text as `2` and not `2.0`.
        lua_pushnumber(lua, std::get<double>(value));
        int is_whole = 0;
        if (const lua_Integer whole = lua_tointegerx(lua, -1, &is_whole); is_whole != 0) {
            lua_pop(lua, 1);
            lua_pushinteger(lua, whole);
        }
    }
}

ScriptValue value_at(lua_State* lua, int index) {
    constexpr lua_Integer most_items = 1024;
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER: return lua_tonumber(lua, index);
    case LUA_TBOOLEAN: return lua_toboolean(lua, index) != 0;
    case LUA_TSTRING: return std::string(lua_tostring(lua, index));
    case LUA_TTABLE: break;
    default: return {};
    }
    std::string items;
    lua_Integer place = 1;
    for (; place <= most_items && lua_rawgeti(lua, index, place) == LUA_TNUMBER; ++place, lua_pop(lua, 1)) {
        items += fmt::format("{}{}", place == 1 ? "" : ",", lua_tonumber(lua, -1));
    }
    lua_pop(lua, place <= most_items ? 1 : 0);
    return items;
}

/// Lua starts a message with `chunk:line: `.
ScriptError located(std::string_view message, int last_line) {
    const std::vector<std::string_view> parts = split(message, ':');
    const auto line = parts.size() > 2 ? parse_integer(parts[1]) : std::nullopt;
    if (!line || (parts[0] != script_name && parts[0] != prelude_name)) {
        return {last_line, std::string(message)};
    }
    return {parts[0] == script_name ? static_cast<int>(*line) : last_line,
            std::string(trim(message.substr(parts[0].size() + parts[1].size() + 2)))};
}

} // namespace

Sandbox::Sandbox(Dialect dialect)
    : most_steps_(dialect == Dialect::stage ? most_stage_steps : limits::script_steps),
      deadline_(HostClock::now() + std::chrono::seconds(limits::script_seconds)),
      lua_(lua_newstate(allocate, this), lua_close) {
    if (!lua_) {
        throw std::bad_alloc();
    }
    protect([this, dialect](lua_State* lua) {
        luaL_requiref(lua, LUA_GNAME, luaopen_base, 1);
        luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, 1);
        luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, 1);
        luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, 1);
        make_repeatable(lua, serials_, chunk_named(prelude_name).c_str());
        if (dialect == Dialect::stage) {
            load_chunk(lua, psych_dialect, prelude_name);
            lua_call(lua, 0, 1);
        }
        load_chunk(lua, prelude, prelude_name);
        lua_call(lua, 0, 0);
        if (dialect == Dialect::stage) {
            lua_call(lua, 0, 0);
        }
    });
    lua_sethook(lua_.get(), watch, watched_events, steps_between_checks);
}

void Sandbox::provide(const char* name, HostFunction function) {
    host_functions_.push_back(std::move(function));
    protect([&](lua_State* lua) {
        lua_pushinteger(lua, std::ssize(host_functions_) - 1);
        lua_pushcclosure(lua, call_host, 1);
        lua_setglobal(lua, name);
    });
}

void Sandbox::provide_typed(const char* name, TypedFunction function) {
    typed_functions_.push_back(std::move(function));
    protect([&](lua_State* lua) {
        lua_pushinteger(lua, std::ssize(typed_functions_) - 1);
        lua_pushcclosure(lua, call_typed, 1);
        lua_setglobal(lua, name);
    });
}

void Sandbox::on_unknown_function(std::function<void(const std::string&)> notice) {
    notice_unknown_ = std::move(notice);
    // An unset global must still read as nil, so it is nil itself that becomes callable.
    protect([](lua_State* lua) {
        lua_pushnil(lua);
        lua_createtable(lua, 0, 1);
        lua_pushcfunction(lua, call_nil);
        lua_setfield(lua, -2, "__call");
        lua_setmetatable(lua, -2);
    });
}

void Sandbox::set(const char* global, const ScriptScalar& value) {
    protect([&](lua_State* lua) {
        push_scalar(lua, value);
        lua_setglobal(lua, global);
    });
}

void Sandbox::renew_allowance() {
    allowance_end_ = steps_ + most_steps_in_call;
    if (ran_away() && !is_spent_) {
        exhausted_.clear();
        lua_sethook(lua_.get(), watch, watched_events, steps_between_checks);
    }
}

void Sandbox::run(std::string_view source) {
    protect([&](lua_State* lua) {
        load_chunk(lua, source, script_name);
        lua_call(lua, 0, 0);
    });
}

bool Sandbox::defines(const char* function) {
    bool is_function = false;
    protect([&](lua_State* lua) { is_function = lua_getglobal(lua, function) == LUA_TFUNCTION; });
    return is_function;
}

void Sandbox::call(const char* function, std::span<const ScriptScalar> arguments) {
    protect([&](lua_State* lua) {
        luaL_checkstack(lua, static_cast<int>(arguments.size()) + 1, "too many values");
        lua_getglobal(lua, function);
        for (const ScriptScalar& argument : arguments) {
            push_scalar(lua, argument);
        }
        lua_call(lua, static_cast<int>(arguments.size()), 0);
    });
}

void Sandbox::call(const char* function, const ScriptRecord& argument) {
    protect([&](lua_State* lua) {
        lua_getglobal(lua, function);
        lua_createtable(lua, 0, static_cast<int>(argument.size()));
        for (const auto& [name, value] : argument) {
            push_scalar(lua, value);
            lua_setfield(lua, -2, name);
        }
        lua_call(lua, 1, 0);
    });
}

void Sandbox::protect(const std::function<void(lua_State*)>& work) {
    lua_State* lua = lua_.get();
    const auto* job = &work;
    lua_settop(lua, 0);
    lua_pushcfunction(lua, [](lua_State* inner) {
        (**static_cast<decltype(job)*>(lua_touserdata(inner, 1)))(inner);
        return 0;
    });
    lua_pushlightuserdata(lua, &job);
    const int status = lua_pcall(lua, 1, 0, 0);
    if (!exhausted_.empty()) {
        throw ScriptError(line_, exhausted_);
    }
    if (status == LUA_ERRMEM) {
        throw ScriptError(
            line_, fmt::format("the script is past its limit of {} MiB of memory, or {} KiB in a string",
                               limits::script_memory >> 20, limits::script_string >> 10));
    }
    if (status != LUA_OK) {
        throw located(lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "the script raised an error",
                      line_);
    }
}

Sandbox& Sandbox::owner_of(lua_State* lua) {
    void* sandbox = nullptr;
    lua_getallocf(lua, &sandbox);
    return *static_cast<Sandbox*>(sandbox);
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_size, std::size_t new_size) {
    Sandbox& self = *static_cast<Sandbox*>(sandbox);
    std::size_t& bytes = self.bytes_;
    // For a new block, Lua gives the type of the object in place of the old size.
    const bool is_new_string = block == nullptr && old_size == LUA_TSTRING;
    const std::size_t others = bytes - (block == nullptr ? 0 : old_size);
    if (new_size == 0) {
        self.serials_.remove(block);
        std::free(block);
        bytes = others;
        return nullptr;
    }
    if (new_size > limits::script_memory - others || (is_new_string && new_size > limits::script_string)) {
        return nullptr;
    }
    const bool needs_serial = block == nullptr && (old_size == LUA_TTABLE || old_size == LUA_TFUNCTION);
    void* const moved = std::realloc(block, new_size);
    if (needs_serial && moved != nullptr) {
        self.serials_.add(moved);
    }
    bytes = moved == nullptr ? bytes : others + new_size;
    return moved;
}

void Sandbox::watch(lua_State* lua, lua_Debug* where) {
    Sandbox& self = owner_of(lua);
    if (!self.exhausted_.empty()) {
        luaL_error(lua, "stopped");
    }
    if (where->event == LUA_HOOKLINE) {
        if (lua_getinfo(lua, "S", where) != 0 && where->source + 1 == script_name) {
            self.line_ = where->currentline;
        }
        return;
    }
    self.steps_ += where->event == LUA_HOOKCOUNT ? steps_between_checks : 0;
    // Steps alone would do if each were quick, but one that sorts or copies a big table is not.
    self.is_spent_ = self.steps_ > self.most_steps_ || HostClock::now() > self.deadline_;
    if (self.is_spent_ || self.steps_ > self.allowance_end_) {
        const std::string limit =
            self.is_spent_ ? fmt::format("{} steps or {} seconds", self.most_steps_, limits::script_seconds)
                           : fmt::format("{} steps in one call", most_steps_in_call);
        self.exhausted_ = fmt::format("the script ran past its limit of {}; does it loop for ever?", limit);
        lua_sethook(lua, watch, LUA_MASKCOUNT, 1);
        luaL_error(lua, "stopped");
    }
}

int Sandbox::call_host(lua_State* lua) {
    if (lua_gettop(lua) > most_arguments) {
        luaL_error(lua, "more than %d arguments", most_arguments);
    }
    std::vector<std::string> arguments;
    for (int index = 1; index <= lua_gettop(lua); ++index) {
        if (lua_istable(lua, index) || lua_isfunction(lua, index)) {
            arguments.push_back(fmt::format("{}: {}", luaL_typename(lua, index),
                                            owner_of(lua).serials_.of(lua_topointer(lua, index))));
            continue;
        }
        arguments.emplace_back(lua_isnil(lua, index) ? "" : luaL_tolstring(lua, index, nullptr));
        lua_pop(lua, lua_isnil(lua, index) ? 0 : 1);
    }
    try {
        owner_of(lua).host_functions_[lua_tointeger(lua, lua_upvalueindex(1))](arguments);
    } catch (const std::exception& failure) {
        luaL_error(lua, "%s", failure.what());
    }
    return 0;
}

int Sandbox::call_typed(lua_State* lua) {
    std::vector<ScriptValue> arguments;
    for (int index = 1; index <= std::min(lua_gettop(lua), most_arguments); ++index) {
        arguments.push_back(value_at(lua, index));
    }
    ScriptValue result;
    try {
        result = owner_of(lua).typed_functions_[lua_tointeger(lua, lua_upvalueindex(1))](arguments);
    } catch (const std::exception& failure) {
        luaL_error(lua, "%s", failure.what());
    }
    result ? push_scalar(lua, *result) : lua_pushnil(lua);
    return 1;
}

int Sandbox::call_nil(lua_State* lua) {
    lua_Debug call{};
    const bool is_named =
        lua_getstack(lua, 0, &call) != 0 && lua_getinfo(lua, "n", &call) != 0 && call.name != nullptr;
    if (!is_named || std::string_view(call.namewhat) != "global") {
        return luaL_error(lua, "attempt to call a nil value ('%s')", is_named ? call.name : "?");
    }
    owner_of(lua).notice_unknown_(call.name);
    lua_pushnil(lua);
    return 1;
}

} // namespace tutti::charts::script
