#include "charts/formats/file_name.h"
#include "charts/formats/format.h"
#include "charts/formats/idol/sif_notes.h"
#include "charts/formats/idol/writers.h"
#include "charts/formats/json/checked.h"
#include "charts/formats/json/document.h"

#include <fmt/format.h>

#include <array>

namespace tutti::charts::idol {
namespace {

sif::Effect effect_of_bits(int bits, const json::Value& note) {
    const auto has = [&](int bit) { return (bits & bit) != 0; };
    // To SIFTrain 32 means an end shared with another note. Simulators that use it for a swing add its chain.
    return {.hold = has(4),
            .token = has(2),
            .star = has(8),
            .swing = has(32) && !note["notes_level"].is_null(),
            .is_known = bits < 128 || has(4)};
}

void read_siftrain_difficulty(Chart& chart, const json::Value& root, const json::Checked& checked) {
    constexpr std::array names{"EASY", "NORMAL", "HARD", "EXPERT"};
    const double number = checked.number(root["difficulty"], 0);
    const char* numbered =
        number >= 1 && number <= names.size() ? names.at(static_cast<std::size_t>(number) - 1) : "";
    chart.difficulty = checked.text(root["difficulty_name"]);
    if (chart.difficulty.empty()) {
        chart.difficulty = numbered;
    }
    chart.tier = tier_named(chart.difficulty).value_or(tier_named(numbered).value_or(chart.tier));
}

/// SIFTrain keeps charts in `datafiles`, and their music in `soundfiles` next to that.
void find_siftrain_music(Chart& chart, const json::Value& named, const Source& source) {
    const Reach& reach = source.reach();
    const std::filesystem::path sounds = reach.folder("../soundfiles");
    const auto find = [&](std::string_view stem) {
        const std::filesystem::path file = reach.media(stem, MediaKind::audio, sounds);
        return file.empty() ? reach.media(stem, MediaKind::audio) : file;
    };
    std::string name = named.text();
    if (media_kind(path_from_utf8(name)) == MediaKind::audio) {
        name.erase(name.rfind('.'));
    }
    std::filesystem::path music = find(name);
    if (music.empty() && !name.empty()) {
        source.warning(named.offset(),
                       fmt::format("cannot find the music '{}' here or in ../soundfiles", named.text()),
                       "missing-file");
    }
    if (music.empty()) {
        music = find(split_file_name(source.path()).title);
    }
    if (!music.empty()) {
        chart.audio.push_back({.file = std::move(music)});
    }
}

/// By the word, so that a broken file is still told where. Rust shares the extension, and never starts so.
bool is_siftrain(const Candidate& file) {
    return !file.outline()["song_info"].is_null() ||
           (trim(file.head()).starts_with('{') &&
            file.head().find("\"song_info\"") != std::string_view::npos && file.name.ends_with(".rs"));
}

Song read_siftrain(const Source& source, const ReadOptions& /*options*/) {
    const std::optional<json::Document> document = json::parse(source);
    if (!document) {
        return {};
    }
    const json::Value& root = document->root();
    const json::Value& parts = root["song_info"];
    if (parts.at(0)["notes"].is_null()) {
        source.error(parts.offset(), R"(expected "song_info": [{"notes": [...]}])");
        return {};
    }
    if (parts.items().size() > 1) {
        source.warning(parts.at(1).offset(), R"(only the first entry of "song_info" is played)");
    }
    const json::Checked checked(source);
    ChartBuilder builder(source);
    builder.song().title = checked.text(root["song_name"]);
    read_siftrain_difficulty(builder.chart(), root, checked);
    find_siftrain_music(builder.chart(), root["music_file"], source);
    return sif::read_notes(parts.at(0)["notes"], effect_of_bits, builder, source);
}

} // namespace

extern const Format siftrain_format{.name = "siftrain",
                                    .extensions = ".rs .json",
                                    .recognises = is_siftrain,
                                    .read = read_siftrain,
                                    .write_notes = write_siftrain_notes};

} // namespace tutti::charts::idol
