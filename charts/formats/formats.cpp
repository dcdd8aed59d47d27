#include "charts/formats/formats.h"

#include "charts/formats/funkin/readers.h"
#include "charts/formats/idol/idol_formats.h"
#include "charts/formats/stepmania/stepmania.h"

#include <algorithm>
#include <array>

namespace tutti::charts {
namespace {

/// The first match wins, so formats that go by a file's name come before those that go by its content.
const std::initializer_list<Format> format_table = {
    // By name.
    {"livesim", idol::is_livesim, idol::read_livesim},
    {"ssc", stepmania::is_ssc, stepmania::read_ssc},
    {"sm", stepmania::is_sm, stepmania::read_sm},
    {"funkin-view", funkin::is_view, funkin::read_view},

    // By content.
    {"enigma", funkin::is_enigma, funkin::read_enigma},
    {"fnf-vslice", funkin::is_vslice, funkin::read_vslice},
    {"fnf-legacy", funkin::is_legacy, funkin::read_legacy},
    {"sif", idol::is_sif, idol::read_sif},
    {"bestdori", idol::is_bestdori, idol::read_bestdori},
    {"esm", idol::is_esm, idol::read_esm},
};

constexpr std::array<std::string_view, 6> chart_extensions{".cbin", ".json", ".livesim",
                                                           ".sm",   ".ssc",  ".txt"};

} // namespace

const Format* format_of(const Candidate& file) {
    if (is_companion(file.name)) {
        return nullptr;
    }
    const Format* found =
        std::ranges::find_if(format_table, [&](const Format& format) { return format.recognises(file); });
    return found == format_table.end() ? nullptr : found;
}

std::string format_names() {
    std::string names;
    for (const Format& format : format_table) {
        names.append(names.empty() ? "" : ", ").append(format.name);
    }
    return names;
}

bool has_chart_name(std::string_view name) {
    const auto is_its_extension = [&](std::string_view extension) { return name.ends_with(extension); };
    return std::ranges::any_of(chart_extensions, is_its_extension) && !is_companion(name) &&
           name != "events.txt";
}

bool is_companion(std::string_view name) {
    return name.ends_with(".json") &&
           (name.starts_with("events") || name.starts_with("metadata") ||
            name.find("-metadata") != std::string_view::npos || name == "_meta.json");
}

} // namespace tutti::charts
