#include "charts/formats/format.h"
#include "charts/formats/idol/sif_notes.h"
#include "charts/formats/idol/writers.h"
#include "charts/formats/json/document.h"

namespace tutti::charts::idol {
namespace {

/// A map stands alone, or inside the game server's answer.
const json::Value& sif_note_list(const json::Value& root) {
    return root.is_array() ? root : root["response_data"]["live_info"].at(0)["notes_list"];
}

sif::Effect numbered_effect(int number, const json::Value& /*note*/) {
    switch (number) {
    case 1: return {};
    case 2: return {.token = true};
    case 3: return {.hold = true};
    case 4: return {.star = true};
    case 11: return {.swing = true};
    case 13: return {.hold = true, .swing = true};
    default: return {.is_known = false};
    }
}

bool is_sif(const Candidate& file) {
    return !sif_note_list(file.outline()).at(0)["timing_sec"].is_null();
}

Song read_sif(const Source& source, const ReadOptions& /*options*/) {
    const std::optional<json::Document> document = json::parse(source);
    ChartBuilder builder(source);
    return document ? sif::read_notes(sif_note_list(document->root()), numbered_effect, builder, source)
                    : Song{};
}

} // namespace

extern const Format sif_format{.name = "sif",
                               .extensions = ".json",
                               .recognises = is_sif,
                               .read = read_sif,
                               .write_notes = write_sif_notes};

} // namespace tutti::charts::idol
