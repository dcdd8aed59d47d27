#include "game/library/storage/user_database.h"

#include "engine/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace tutti::library {
namespace {

namespace fs = std::filesystem;

/// Row numbers that are tried past a damaged page, in search of a sound one.
constexpr int most_lost_rows = 20'000;

/// But for row numbers, which each file gives for itself.
std::vector<std::string> shared_columns(const Database& from, const Database& to, const std::string& table) {
    std::vector<std::string> shared;
    Statement has = to.prepare("SELECT 1 FROM pragma_table_info(?) WHERE name = ? AND name != 'id'");
    Statement column = from.prepare("SELECT name FROM pragma_table_info(?)");
    for (column.with(table); column.step();) {
        if (has.with(table, column.bytes(0)).step()) {
            shared.push_back(column.text(0));
        }
    }
    return shared;
}

/// Returns false if damage cut it short.
bool while_sound(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const DatabaseError& error) {
        if (error.cause != DatabaseError::Cause::damage) {
            throw;
        }
        return false;
    }
}

void copy_table(const Database& from, const Database& to, const std::string& table, std::int64_t next_row) {
    const std::vector<std::string> columns = shared_columns(from, to, table);
    Statement select = from.prepare(
        fmt::format("SELECT {}, rowid FROM {} WHERE rowid >= ?", fmt::join(columns, ","), table));
    Statement insert =
        to.prepare(fmt::format("INSERT OR IGNORE INTO {} ({}) VALUES ({})", table, fmt::join(columns, ","),
                               fmt::join(std::vector(columns.size(), '?'), ",")));
    const auto copy_rest = [&] {
        for (select.with(next_row); select.step(); ++next_row) {
            insert.with_row_of(select).step();
            // A damaged row may claim any number.
            next_row = std::clamp(select.integer(static_cast<int>(columns.size())), next_row,
                                  next_row + most_lost_rows);
        }
    };
    for (int lost = 0; lost < most_lost_rows && !while_sound(copy_rest); ++lost) {
        ++next_row;
    }
}

void copy_tables(const fs::path& source, Database& database) {
    database.transact([&] {
        for (Statement table = database.prepare("SELECT name FROM sqlite_master WHERE type = 'table'");
             table.step();) {
            copy_rows(source, database, table.text(0));
        }
    });
}

fs::path put_aside(const fs::path& file) {
    const auto with_suffix = [](fs::path path, const std::string& suffix) { return path += suffix; };
    fs::path aside = with_suffix(file, ".damaged");
    for (int copy = 2; fs::exists(aside); ++copy) {
        aside = with_suffix(file, fmt::format(".damaged-{}", copy));
    }
    // A journal that stayed would be played back into the new file.
    std::error_code none_there;
    fs::rename(with_suffix(file, "-journal"), with_suffix(aside, "-journal"), none_there);
    fs::rename(file, aside);
    return aside;
}

} // namespace

Remarks use_database(const fs::path& file, const Schema& schema, std::string_view failure,
                     const std::function<void(Database&)>& work) {
    Remarks remarks;
    const std::string name = utf8_of(file.filename());
    try {
        const bool is_sound = while_sound([&] {
            Database database(file, schema);
            work(database);
        });
        if (!is_sound) {
            const fs::path aside = put_aside(file);
            remarks.notice =
                fmt::format("{} was damaged, and is kept as {}; a new one has what could be recovered", name,
                            utf8_of(aside.filename()));
            Database database(file, schema);
            copy_tables(aside, database);
            work(database);
        }
    } catch (const std::exception& error) {
        remarks.problem = fmt::format("{} ({}): {}", failure, name, error.what());
    }
    return remarks;
}

Remarks read_database(const fs::path& file, const Schema& schema, std::string_view failure,
                      const std::function<void(Database&)>& work) {
    Remarks remarks = use_database(file, schema, failure, work);
    try {
        if (remarks.problem && Database(file).version() <= schema.version) {
            Database copy({}, schema);
            copy_tables(file, copy);
            work(copy);
            remarks.problem.reset();
        }
    } catch (const std::exception&) {
        // The first problem is the one to tell of.
    }
    return remarks;
}

void copy_rows(const fs::path& source, const Database& database, const std::string& table,
               std::int64_t from_row) {
    if (fs::exists(source)) {
        while_sound([&] { copy_table(Database(source), database, table, from_row); });
    }
}

} // namespace tutti::library
