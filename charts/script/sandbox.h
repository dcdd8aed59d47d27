#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

struct lua_State;
struct lua_Debug;

namespace tutti::charts::funkin {

struct ScriptError : std::runtime_error {
    ScriptError(int at_line, const std::string& message) : std::runtime_error(message), line(at_line) {}
    /// From 1.
    int line;
};

using ScriptScalar = std::variant<double, bool, std::string>;
using ScriptRecord = std::vector<std::pair<const char*, ScriptScalar>>;

/// Runs a stranger's Lua. The script reaches nothing outside but the functions it is given, and the work and
/// memory of all its calls together are capped. Every failure is a `ScriptError`.
class Sandbox {
public:
    /// Gets its arguments as text. What it throws becomes an error in the script.
    using HostFunction = std::function<void(const std::vector<std::string>& arguments)>;

    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    /// Only before `run`.
    void provide(const char* name, HostFunction function);
    /// Runs source text; never bytecode.
    void run(std::string_view source);

    bool defines(const char* function);
    void call(const char* function, std::span<const ScriptScalar> arguments);
    void call(const char* function, const ScriptRecord& argument);

    /// The line of the script that is running, or last ran.
    int line() const { return line_; }

private:
    static Sandbox& owner_of(lua_State* lua);
    static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t new_size);
    static void watch(lua_State* lua, lua_Debug* where);
    static int call_host(lua_State* lua);
    static std::int64_t serial_at(lua_State* lua, int index);
    /// A table's keys in an order that is the same on every load, and `next` for that order.
    static int sorted_keys(lua_State* lua);
    static int key_after(lua_State* lua);

    /// Lua may fail at any allocation, so every use of it goes through here.
    void protect(const std::function<void(lua_State*)>& work);

    std::size_t bytes_ = 0;
    std::uint64_t steps_ = 0;
    /// The cap that was passed. Once set, every further step fails, so `pcall` cannot outlast it.
    std::string exhausted_;
    int line_ = 1;
    std::chrono::steady_clock::time_point deadline_;
    std::vector<HostFunction> host_functions_;
    /// Tables and functions are numbered as they are made. The number stands in for the address.
    std::unordered_map<const void*, std::int64_t> serials_;
    std::int64_t last_serial_ = 0;
    /// Last, because closing it calls `allocate`.
    std::unique_ptr<lua_State, void (*)(lua_State*)> lua_;
};

} // namespace tutti::charts::funkin
