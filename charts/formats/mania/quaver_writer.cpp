#include "charts/formats/mania/writers.h"

#include <fmt/format.h>

namespace tutti::charts::mania {

std::string write_quaver_notes(const Chart& /*chart*/, std::span<const TypedNote> notes) {
    const auto ms = [](SongTime time) { return std::chrono::round<std::chrono::milliseconds>(time).count(); };
    std::string text;
    for (const TypedNote& note : notes) {
        text += fmt::format("- StartTime: {}\n  Lane: {}\n", ms(note.time), note.lane + 1);
        if (note.length > SongTime::zero()) {
            text += fmt::format("  EndTime: {}\n", ms(note.time + note.length));
        }
        text += "  KeySounds: []\n";
    }
    return text;
}

} // namespace tutti::charts::mania
