#pragma once

#include "game/library/storage/database.h"

namespace tutti::library {

/// What the player should hear of one use of a database.
struct Remarks {
    /// Why the work was not done.
    Problem problem;
    /// The file was damaged, and has been made again.
    std::optional<std::string> notice;
};

/// Runs `work` on a file that holds what the player made, and turns a failure into a message that starts
/// with `failure`. A damaged file is kept aside; a new one gets every row that can still be read, and `work`
/// runs again on that.
Remarks use_database(const std::filesystem::path& file, const Schema& schema, std::string_view failure,
                     const std::function<void(Database&)>& work);

/// The same for `work` whose own writes may be lost. If the file cannot be written, and so not upgraded, the
/// work is done on a copy in memory.
Remarks read_database(const std::filesystem::path& file, const Schema& schema, std::string_view failure,
                      const std::function<void(Database&)>& work);

/// Adds to a table the rows that `source` has in one of that name, from a row number on, unless they clash
/// with its own. What cannot be read is passed over.
void copy_rows(const std::filesystem::path& source, const Database& database, const std::string& table,
               std::int64_t from_row = 0);

} // namespace tutti::library
