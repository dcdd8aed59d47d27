#pragma once

#include "charts/formats/format.h"
#include "engine/base/staged.h"

#include <map>
#include <stdexcept>

namespace tutti::charts {

struct ConvertError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct WriteRequest {
    /// A folder or a file, as the format has it.
    std::filesystem::path out;
    /// Replace files that exist. Those of the song itself never are.
    bool overwrites = false;
    /// Told now and then what share of the notes is written. It may throw to stop the writing.
    std::function<void(double)> progress;
    /// Fit the chart to so many lanes, playably. 0 keeps its own, or the next count that the format has.
    int lanes = 0;
};

/// Writes one chart of a song in a format that has `write`, and returns what was lost.
/// Throws if the chart does not fit or cannot be written, and then leaves everything as it was.
std::vector<Loss> write_chart(const Song& song, const Chart& chart, const Format& format,
                              const WriteRequest& request);

/// The files that a format's writer makes in one folder. They are moved in only when all are whole.
class Output {
public:
    Output(const Song& song, const Format& format, const WriteRequest& request);

    const Format& format() const { return format_; }
    const WriteRequest& request() const { return request_; }
    /// It may not exist yet.
    const std::filesystem::path& folder() const { return folder_; }

    void write(const std::filesystem::path& name, const std::function<void(std::ostream&)>& content);
    /// Does nothing if `has_copy`.
    void copy(const std::filesystem::path& file, const std::filesystem::path& name);
    // These ask of the folder as it will be, and take names in any letter case, as Windows does.
    /// Whether the name holds the same bytes.
    bool has_copy(const std::filesystem::path& file, const std::filesystem::path& name) const;
    /// Another file that a search by this stem could take for `file`; empty if there is none.
    std::filesystem::path namesake_of(const std::filesystem::path& file, std::string_view stem) const;
    /// `wanted`, with a number if another file than this one has that name.
    std::filesystem::path free_name_for(const std::filesystem::path& file,
                                        const std::filesystem::path& wanted) const;
    void commit();

private:
    struct Entry {
        std::filesystem::path name;
        /// Where its bytes are now.
        std::filesystem::path content;

        bool holds(const std::filesystem::path& file) const;
    };

    const std::vector<Entry>& entries_with(std::string_view stem) const;
    /// Throws unless the file may take its place.
    Staged& claim(const std::filesystem::path& name);

    const Song& song_;
    const Format& format_;
    const WriteRequest& request_;
    std::filesystem::path folder_;
    std::map<std::filesystem::path, Staged> files_;
    /// What the folder has, and the copies that it will get, by lower-case stem.
    std::map<std::string, std::vector<Entry>> entries_;
};

} // namespace tutti::charts
