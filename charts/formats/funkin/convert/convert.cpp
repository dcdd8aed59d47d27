#include "charts/formats/funkin/convert/convert.h"

#include "charts/formats/funkin/basics.h"
#include "charts/formats/funkin/convert/conversion.h"
#include "charts/formats/funkin/view/packed_note.h"

#include <fmt/core.h>

namespace tutti::charts::funkin {

std::vector<Loss> convert(const Song& song, const Chart& chart, Target target,
                          const std::filesystem::path& out, Overwrite overwrite, Progress progress) {
    const bool is_folder = target == Target::funkin_view;
    if (const int most = is_folder ? PackedNote::columns : most_enigma_keys; chart.lanes.count > most) {
        throw ConvertError(fmt::format("the chart has {} lanes, and {} holds at most {}", chart.lanes.count,
                                       target_names.at(static_cast<std::size_t>(target)), most));
    }
    Conversion conversion(song, chart, std::move(progress));
    Staging staging(is_folder ? out : out.parent_path(), overwrite);
    if (is_folder) {
        write_view(conversion, staging);
    } else if (out.has_filename()) {
        write_enigma(conversion, staging, out.filename());
    } else {
        throw ConvertError("an Enigma chart is one file; name it, as in song-hard.json");
    }
    staging.commit();
    return conversion.losses();
}

} // namespace tutti::charts::funkin
