#pragma once

#include "charts/formats/reach.h"
#include "charts/formats/stepmania/simfile.h"
#include "charts/song.h"

namespace tutti::charts::stepmania {

/// Finds the files that a simfile names, and warns of those that are missing.
class SongFiles {
public:
    SongFiles(const Simfile& file, const Reach& reach) : file_(&file), reach_(&reach) {}

    const Reach& reach() const { return *reach_; }

    /// The file that a name means, as it is written in the simfile; empty if there is none.
    std::filesystem::path find(std::string_view raw_name) const;
    /// The file that a tag names. Warns if it is missing.
    std::filesystem::path named_by(const Tags& tags, std::string_view tag) const;
    /// One warning, however many names there are. They are views into the simfile.
    void warn_missing(const std::vector<std::string_view>& raw_names, std::string_view tag) const;

private:
    const Simfile* file_;
    const Reach* reach_;
};

/// What the tags name; where they do not, the images that look the part by name or else by size.
Art find_art(const Simfile& file, const SongFiles& folder);
std::vector<std::filesystem::path> find_keysounds(const Simfile& file, const SongFiles& folder);
/// The music and any instrument tracks.
std::vector<AudioStem> find_audio(const Simfile& file, const SongFiles& folder);

AudioStem stem_of(std::filesystem::path file);

} // namespace tutti::charts::stepmania
