#pragma once

#include "charts/script/repeatable.h"
#include "engine/base/host_clock.h"

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

struct lua_State;
struct lua_Debug;

namespace tutti::charts::script {

struct ScriptError : std::runtime_error {
    ScriptError(int at_line, const std::string& message) : std::runtime_error(message), line(at_line) {}
    /// From 1.
    int line;
};

using ScriptScalar = std::variant<double, bool, std::string>;
/// Nothing is `nil`.
using ScriptValue = std::optional<ScriptScalar>;
using ScriptRecord = std::vector<std::pair<const char*, ScriptScalar>>;

/// Runs a stranger's Lua. The script reaches nothing outside but the functions it is given, and the work and
/// memory of all its calls together are capped. Every failure is a `ScriptError`.
class Sandbox {
public:
    /// Gets its arguments as text. What it throws becomes an error in the script.
    using HostFunction = std::function<void(const std::vector<std::string>& arguments)>;

    /// Gets a list as its items with commas between them, and a function as `nil`.
    using TypedFunction = std::function<ScriptValue(std::span<const ScriptValue> arguments)>;

    /// A stage's script is written for Lua 5.1, runs all through the song, and has a cap on each call too.
    enum class Dialect : bool { chart, stage };

    explicit Sandbox(Dialect dialect = Dialect::chart);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    /// Only before `run`.
    void provide(const char* name, HostFunction function);
    void provide_typed(const char* name, TypedFunction function);
    /// From now on, a call to a global that is not there gives `nil`, and its name goes to `notice`.
    void on_unknown_function(std::function<void(const std::string& name)> notice);
    void set(const char* global, const ScriptScalar& value);
    /// Runs source text; never bytecode.
    void run(std::string_view source);

    bool defines(const char* function);
    void call(const char* function, std::span<const ScriptScalar> arguments);
    void call(const char* function, const ScriptRecord& argument);

    /// Starts the count for one call afresh, unless the script `is_spent`.
    void renew_allowance();
    /// Whether a cap on work was passed since then, and whether it was the one on all calls together.
    bool ran_away() const { return !exhausted_.empty(); }
    bool is_spent() const { return is_spent_; }

    /// The line of the script that is running, or last ran.
    int line() const { return line_; }

private:
    static Sandbox& owner_of(lua_State* lua);
    static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t new_size);
    static void watch(lua_State* lua, lua_Debug* where);
    static int call_host(lua_State* lua);
    static int call_typed(lua_State* lua);
    static int call_nil(lua_State* lua);

    /// Lua may fail at any allocation, so every use of it goes through here.
    void protect(const std::function<void(lua_State*)>& work);

    std::size_t bytes_ = 0;
    std::uint64_t steps_ = 0;
    std::uint64_t most_steps_;
    /// The count at which the present call must end.
    std::uint64_t allowance_end_ = UINT64_MAX;
    bool is_spent_ = false;
    /// The cap that was passed. Once set, every further step fails, so `pcall` cannot outlast it.
    std::string exhausted_;
    int line_ = 1;
    HostTime deadline_;
    std::vector<HostFunction> host_functions_;
    std::vector<TypedFunction> typed_functions_;
    std::function<void(const std::string&)> notice_unknown_;
    Serials serials_;
    /// Last, because closing it calls `allocate`.
    std::unique_ptr<lua_State, void (*)(lua_State*)> lua_;
};

} // namespace tutti::charts::script
