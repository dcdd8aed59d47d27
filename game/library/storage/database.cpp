#include "game/library/storage/database.h"

#include "engine/base/same_file.h"
#include "engine/base/text.h"

#include <fmt/format.h>
#include <sqlite3.h>

namespace tutti::library {
namespace {

/// How long to wait for another Tutti that is writing.
constexpr int busy_wait_ms = 5000;

void check(sqlite3* database, int code) {
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
        // The statements are sound, so a plain error means that a table is not as it was made.
        const bool is_damage = code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
        throw DatabaseError(sqlite3_errmsg(database),
                            is_damage ? DatabaseError::Cause::damage : DatabaseError::Cause::outside);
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

Statement& Statement::with_row_of(const Statement& row) {
    reset();
    for (int column = 0; column < sqlite3_bind_parameter_count(handle_.get()); ++column) {
        check(database_,
              sqlite3_bind_value(handle_.get(), column + 1, sqlite3_column_value(row.handle_.get(), column)));
    }
    return *this;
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
    open(file, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    execute(schema.durability == Durability::flushed ? "PRAGMA synchronous = EXTRA"
                                                     : "PRAGMA synchronous = OFF");
    if (version() == schema.version) {
        return;
    }
    transact([&] {
        // Another process may have been first.
        const std::int64_t found = version();
        is_new_ = found == 0;
        const std::int64_t steps = is_new_ ? std::ssize(schema.upgrades) : schema.version - found;
        if (steps < 0 || steps > std::ssize(schema.upgrades)) {
            throw DatabaseError(fmt::format("it has format {}, from another version of Tutti", found),
                                DatabaseError::Cause::other_format);
        }
        execute(is_new_ ? schema.tables : "");
        for (const char* upgrade : schema.upgrades.last(static_cast<std::size_t>(steps))) {
            execute(upgrade);
        }
        execute(fmt::format("PRAGMA user_version = {}", schema.version));
    });
}

Database::Database(const std::filesystem::path& file) : handle_(nullptr, sqlite3_close_v2) {
    // Nothing is written, but the journal that a crash left can only be rolled back with write access.
    open(file, SQLITE_OPEN_READWRITE);
    // With this, SQLite reads a file that is shorter than its header says.
    execute("PRAGMA writable_schema = ON");
}

void Database::open(const std::filesystem::path& file, int flags) {
    std::error_code error;
    // An absolute name is never taken for a URI.
    const std::filesystem::path whole = file.empty() ? ":memory:" : absolute_path(file);
    if (!file.empty()) {
        std::filesystem::create_directories(whole.parent_path(), error);
    }
    if (error) {
        throw DatabaseError(error.message(), DatabaseError::Cause::outside);
    }
    sqlite3* handle = nullptr;
    const int code = sqlite3_open_v2(utf8_of(whole).c_str(), &handle, flags, nullptr);
    handle_.reset(handle);
    check(handle, code);
    sqlite3_busy_timeout(handle, busy_wait_ms);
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

} // namespace tutti::library
