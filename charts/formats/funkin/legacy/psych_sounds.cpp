#include "charts/formats/funkin/legacy/psych_sounds.h"

#include "charts/mod/mod_folders.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace tutti::charts::funkin {
namespace {

bool is_audible_sound(const WrittenEvent& event) {
    return is_sound_event(event) && parse_number(event.value(1)).value_or(1) > 0;
}

} // namespace

bool is_sound_event(const WrittenEvent& event) {
    return equal_ignoring_case(trim(event.name), "Play Sound");
}

void add_sound_cues(Chart& chart, std::span<const WrittenEvent> events, const Source& source) {
    constexpr std::size_t most_sounds = 256;
    if (std::ranges::none_of(events, is_audible_sound)) {
        return;
    }
    const mod::ModFolders mod(source.reach());
    std::map<std::string, std::int32_t> numbers;
    for (const WrittenEvent& event : events) {
        if (!is_audible_sound(event)) {
            continue;
        }
        const auto warn = [&](std::string message) {
            source.diagnostics().report(Severity::warning, chart.files[event.file], event.source,
                                        std::move(message), "missing-file");
        };
        const std::string_view name = trim(event.value(0));
        const auto [entry, is_new] =
            numbers.try_emplace(to_lower(name), static_cast<std::int32_t>(numbers.size()));
        if (numbers.size() > most_sounds) {
            warn(fmt::format("more than {} different sounds; from here on none is played", most_sounds));
            return;
        }
        if (is_new && chart.keysounds.emplace_back(mod.sound(name)).empty()) {
            warn(fmt::format("cannot find the sound '{}' in the mod's sounds folder", name));
        }
        chart.sound_cues.push_back({event.time, entry->second});
    }
}

} // namespace tutti::charts::funkin
