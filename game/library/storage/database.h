#pragma once

#include "engine/base/replace_file.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <stdexcept>

struct sqlite3;
struct sqlite3_stmt;

namespace tutti::library {

class DatabaseError : public std::runtime_error {
public:
    /// `outside` the file's contents: the disk, permissions or a lock.
    enum class Cause : std::uint8_t { outside, damage, other_format };

    DatabaseError(const std::string& message, Cause why) : runtime_error(message), cause(why) {}

    Cause cause;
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

    /// Starts afresh with the first columns of another statement's row.
    Statement& with_row_of(const Statement& row);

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
    /// Kept in the file as `user_version`. A file of a later version is not touched.
    int version = 1;
    const char* tables = "";
    /// Brings `tables` to the next version, for each version after the first. New files go the same way.
    /// With none, a file of an earlier version is refused too.
    std::span<const char* const> upgrades;
    Durability durability = Durability::flushed;
};

/// An SQLite file. Everything throws `DatabaseError`.
class Database {
public:
    /// Makes the file and its tables if they are missing. With an empty path, the database is in memory.
    Database(const std::filesystem::path& file, const Schema& schema);
    /// Opens a file as it is, to read what can be read.
    explicit Database(const std::filesystem::path& file);

    /// Its tables were made just now.
    bool is_new() const { return is_new_; }
    std::int64_t version() const;

    Statement prepare(std::string_view sql) const { return {handle_.get(), sql}; }
    /// Keeps all that `work` writes or, if it throws, nothing.
    void transact(const std::function<void()>& work);

private:
    void open(const std::filesystem::path& file, int flags);
    void execute(const std::string& sql);

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
    bool is_new_ = false;
};

} // namespace tutti::library
