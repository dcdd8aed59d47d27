#pragma once

#include "charts/formats/writing/conversion.h"

namespace tutti::charts {

/// Copies a song's music and pictures beside its new chart. The chart is made to be shared, so a file whose
/// name is not that of a sound, a picture or a video stays behind, as a loss.
class MediaCopies {
public:
    explicit MediaCopies(Conversion& conversion) : conversion_(conversion) {}

    /// Returns the copy's name, which has none of `unwanted` and is no other file's. Empty if there is no
    /// copy. A file is copied once, however often it is asked for.
    std::string copy(const std::filesystem::path& file, std::string_view unwanted = {});
    /// The same where the format fixes the name, less its extension. Throws if another song's file has it.
    std::string copy_as(const std::filesystem::path& file, std::string_view stem);
    /// The chart's instrumental.
    std::string copy_music(std::string_view unwanted = {});

    // For formats that name no such file: under a name by which Tutti finds it.
    void place_music();
    void place_jacket();
    void place_pictures();

    /// The song's, or the one that the chart has in its place all through.
    std::filesystem::path background() const;

private:
    bool may_copy(const std::filesystem::path& file);
    /// Whether no other file is found by that stem, but for those of a song's folder that is being replaced.
    bool is_free(const std::filesystem::path& file, std::string_view stem) const;
    void place_picture(const std::filesystem::path& file, std::string_view role);

    Conversion& conversion_;
    std::map<std::filesystem::path, std::string> names_;
};

/// Whether the change is what `MediaCopies::background` gives.
bool is_standing_background(const BackgroundChange& change);

} // namespace tutti::charts
