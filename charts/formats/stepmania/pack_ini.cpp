#include "charts/formats/stepmania/pack_ini.h"

#include "charts/formats/reach.h"
#include "charts/formats/stepmania/simfile.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <map>

namespace tutti::charts::stepmania {
namespace {

/// The arcade cabinets of In The Groove were out by this, and charts that were synced on them make up for it.
constexpr std::chrono::milliseconds itg_bias{9};

/// Of the section `[Group]`, by lower-case key.
std::map<std::string, std::string_view> group_values(const Source& source, std::string_view text) {
    std::map<std::string, std::string_view> values;
    bool in_group = false;
    std::string_view rest = text;
    for (std::string_view line = take_line(rest); !line.empty(); line = take_line(rest)) {
        const std::size_t equals = line.find('=');
        if (line.starts_with('[')) {
            in_group = equal_ignoring_case(line, "[group]");
        } else if (!in_group || line.starts_with(';') || line.starts_with('#') || line.starts_with("//")) {
            continue;
        } else if (equals == std::string_view::npos) {
            source.warning(static_cast<std::size_t>(line.data() - text.data()),
                           "this line is skipped: it is no Key=Value");
        } else {
            values[to_lower(trim(line.substr(0, equals)))] = trim(line.substr(equals + 1));
        }
    }
    return values;
}

constexpr const char* pack_file = "Pack.ini";

Pack pack_in(const Source& source) {
    const std::string text = read_extra_file(source);
    std::map<std::string, std::string_view> values = group_values(source, text);
    if (values["version"].empty()) {
        throw Refusal("it has no Version under [Group]");
    }
    const std::string_view sync = values["syncoffset"];
    const bool is_itg = equal_ignoring_case(sync, "itg");
    if (!is_itg && !sync.empty() && !equal_ignoring_case(sync, "null")) {
        source.warning(static_cast<std::size_t>(sync.data() - text.data()),
                       fmt::format("{} moves no note: SyncOffset takes ITG or NULL", in_quotes(sync)));
    }
    return {valid_utf8(values["displaytitle"]), is_itg ? itg_bias : SongTime::zero(), {source.path()}};
}

} // namespace

Pack read_pack(const Source& song) {
    const std::vector<std::filesystem::path> folders = song.reach().folders_up();
    if (folders.size() < 2) {
        return {};
    }

    const std::filesystem::path file = song.reach().file(pack_file, folders[1]);
    if (file.empty()) {
        return {.files = {folders[1] / pack_file, folders[1] / to_lower(pack_file)}};
    }
    const Source source = song.other(file);
    try {
        return pack_in(source);
    } catch (const Refusal& refusal) {
        source.warning({}, fmt::format("this file is ignored: {}", refusal.what()));
        return {.files = {file}};
    }
}

SongTime shift_in_pack(const std::filesystem::path& pack) {
    const std::filesystem::path file = Reach(pack).file(pack_file);
    try {
        Diagnostics ignored;
        return file.empty() ? SongTime::zero() : pack_in({file, ignored}).shift;
    } catch (const Refusal&) {
        return {};
    }
}

} // namespace tutti::charts::stepmania
