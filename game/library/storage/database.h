#pragma once

#include "engine/base/replace_file.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>

struct sqlite3;
struct sqlite3_stmt;

namespace tutti::library {

class DatabaseError : public std::runtime_error {
public:
    DatabaseError(const std::string& message, bool is_unusable)
        : runtime_error(message), unusable(is_unusable) {}

    /// The fault is in the file's contents, not in the disk or its permissions.
    bool unusable;
};

/// Bytes that are not text.
struct Blob {
    std::string_view bytes;
};

/// One SQL statement. Values only ever reach it as parameters.
class Statement {
public:
    Statement(sqlite3* database, std::string_view sql);

    /// Starts afresh with these parameters.
    template <typename... Values>
    Statement& with(const Values&... values) {
        reset();
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
        return *this;
    }

    /// Runs to the next row. Returns false when there is none, as for a statement that only writes.
    bool step();

    /// Of the current row. Columns count from 0, and bytes last until the next step.
    std::int64_t integer(int column) const;
    double real(int column) const;
    std::string_view bytes(int column) const;
    std::string text(int column) const { return std::string(bytes(column)); }
    bool is_null(int column) const;

private:
    void reset();
    /// An unsigned value keeps its bits.
    void bind(int index, std::integral auto value) { bind_integer(index, static_cast<std::int64_t>(value)); }
    void bind_integer(int index, std::int64_t value);
    void bind(int index, double value);
    void bind(int index, std::optional<double> value);
    void bind(int index, std::string_view text);
    void bind(int index, Blob blob);

    sqlite3* database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

struct Schema {
    /// Kept in the file as `user_version`. A file of another version is not touched.
    int version = 1;
    const char* tables = "";
    Durability durability = Durability::flushed;
};

/// An SQLite file. Everything throws `DatabaseError`.
class Database {
public:
    /// Makes the file and its tables if they are missing. With an empty path, the database is in memory.
    Database(const std::filesystem::path& file, const Schema& schema);

    Statement prepare(std::string_view sql) const { return {handle_.get(), sql}; }
    /// Keeps all that `work` writes or, if it throws, nothing.
    void transact(const std::function<void()>& work);

private:
    void execute(const std::string& sql);
    std::int64_t version() const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// Runs `work` on the file, and turns a failure into a message that starts with `failure`.
Problem use_database(const std::filesystem::path& file, const Schema& schema, std::string_view failure,
                     const std::function<void(Database&)>& work);

/// The same, but does nothing if there is no such file yet.
Problem read_database(const std::filesystem::path& file, const Schema& schema, std::string_view failure,
                      const std::function<void(Database&)>& work);

} // namespace tutti::library
