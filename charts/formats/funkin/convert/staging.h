#pragma once

#include "charts/formats/funkin/convert/convert.h"

#include <functional>
#include <iosfwd>

namespace tutti::charts::funkin {

/// Files on their way into a folder. They are written out of sight and moved in only when all are whole;
/// without `commit`, nothing is left behind.
class Staging {
public:
    Staging(const std::filesystem::path& folder, Overwrite overwrite);
    ~Staging();
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    /// Absolute. It may not exist yet.
    const std::filesystem::path& folder() const { return folder_; }

    void write(const std::filesystem::path& name, const std::function<void(std::ostream&)>& content);
    /// Does nothing if `file` is already in that very place.
    void copy(const std::filesystem::path& file, const std::filesystem::path& name);
    void commit();

private:
    /// Where to write the file, once it is certain that it may take its place.
    std::filesystem::path claim(const std::filesystem::path& name);

    std::filesystem::path folder_;
    Overwrite overwrite_;
    std::filesystem::path hidden_;
    std::vector<std::filesystem::path> names_;
};

} // namespace tutti::charts::funkin
