#include "game/library/storage/database.h"

#include "engine/base/text.h"

#include <fmt/core.h>
#include <sqlite3.h>

namespace tutti::library {
namespace {

/// How long to wait for another Tutti that is writing.
constexpr int busy_wait_ms = 5000;

void check(sqlite3* database, int code) {
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
        throw DatabaseError(sqlite3_errmsg(database),
                            code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR);
    }
}

/// To SQLite a null pointer is NULL, not an empty value.
const char* start_of(std::string_view bytes) {
    return bytes.empty() ? "" : bytes.data();
}

} // namespace

Statement::Statement(sqlite3* database, std::string_view sql)
    : database_(database), handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* handle = nullptr;
    check(database, sqlite3_prepare_v2(database, sql.data(), static_cast<int>(sql.size()), &handle, nullptr));
    handle_.reset(handle);
}

bool Statement::step() {
    const int code = sqlite3_step(handle_.get());
    check(database_, code);
    return code == SQLITE_ROW;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

double Statement::real(int column) const {
    return sqlite3_column_double(handle_.get(), column);
}

std::string_view Statement::bytes(int column) const {
    const auto* start = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return {start, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

bool Statement::is_null(int column) const {
    return sqlite3_column_type(handle_.get(), column) == SQLITE_NULL;
}

void Statement::reset() {
    sqlite3_reset(handle_.get());
}

void Statement::bind_integer(int index, std::int64_t value) {
    check(database_, sqlite3_bind_int64(handle_.get(), index, value));
}

void Statement::bind(int index, double value) {
    check(database_, sqlite3_bind_double(handle_.get(), index, value));
}

void Statement::bind(int index, std::optional<double> value) {
    check(database_, value ? sqlite3_bind_double(handle_.get(), index, *value)
                           : sqlite3_bind_null(handle_.get(), index));
}

void Statement::bind(int index, std::string_view text) {
    check(database_, sqlite3_bind_text64(handle_.get(), index, start_of(text), text.size(), SQLITE_TRANSIENT,
                                         SQLITE_UTF8));
}

void Statement::bind(int index, Blob blob) {
    check(database_, sqlite3_bind_blob64(handle_.get(), index, start_of(blob.bytes), blob.bytes.size(),
                                         SQLITE_TRANSIENT));
}

Database::Database(const std::filesystem::path& file, const Schema& schema)
    : handle_(nullptr, sqlite3_close_v2) {
    std::error_code error;
    // An absolute name is never taken for a URI.
    const std::filesystem::path whole = file.empty() ? ":memory:" : std::filesystem::absolute(file, error);
    if (!file.empty() && !error) {
        std::filesystem::create_directories(whole.parent_path(), error);
    }
    if (error) {
        throw DatabaseError(error.message(), false);
    }
    sqlite3* handle = nullptr;
    const int code = sqlite3_open(utf8_of(whole).c_str(), &handle);
    handle_.reset(handle);
    check(handle, code);
    sqlite3_busy_timeout(handle, busy_wait_ms);
    execute(schema.durability == Durability::flushed ? "PRAGMA synchronous = EXTRA"
                                                     : "PRAGMA synchronous = OFF");
    if (version() == 0) {
        transact([&] {
            // Another process may have been first.
            if (version() == 0) {
                execute(fmt::format("{}; PRAGMA user_version = {}", schema.tables, schema.version));
            }
        });
    }
    if (version() != schema.version) {
        throw DatabaseError(fmt::format("it has format {}, from another version of Tutti", version()), true);
    }
}

void Database::transact(const std::function<void()>& work) {
    execute("BEGIN IMMEDIATE");
    try {
        work();
        execute("COMMIT");
    } catch (...) {
        sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void Database::execute(const std::string& sql) {
    check(handle_.get(), sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::version() const {
    Statement statement = prepare("PRAGMA user_version");
    statement.step();
    return statement.integer(0);
}

Problem use_database(const std::filesystem::path& file, const Schema& schema, std::string_view failure,
                     const std::function<void(Database&)>& work) {
    try {
        Database database(file, schema);
        work(database);
        return std::nullopt;
    } catch (const std::exception& error) {
        return fmt::format("{} ({}): {}", failure, utf8_of(file.filename()), error.what());
    }
}

Problem read_database(const std::filesystem::path& file, const Schema& schema, std::string_view failure,
                      const std::function<void(Database&)>& work) {
    std::error_code error;
    return std::filesystem::exists(file, error) || error ? use_database(file, schema, failure, work)
                                                         : std::nullopt;
}

} // namespace tutti::library
