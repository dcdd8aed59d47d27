#include "charts/formats/file_name.h"
#include "charts/formats/footprint.h"
#include "charts/formats/format.h"
#include "charts/formats/stepmania/background_changes.h"
#include "charts/formats/stepmania/chart_header.h"
#include "charts/formats/stepmania/note_rows.h"
#include "engine/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace tutti::charts::stepmania {
namespace {

/// Beats from beat 0, as in the timing tags.
class BeatNotation final : public TimeNotation {
public:
    std::string write(SongTime time, const TempoMap& tempo, int steps_per_beat) const override {
        const double steps = std::max(steps_per_beat, 1);
        // Adding zero turns -0 into 0.
        return fmt::format("{:.3f}", std::round(tempo.beat_at(time) * steps) / steps + 0.0);
    }

    std::optional<SongTime> read(std::string_view text, const TempoMap& tempo) const override {
        const std::optional<double> beat = parse_number(text);
        return beat ? std::optional(tempo.time_at(beat_of(row_of(*beat)))) : std::nullopt;
    }
};

Song read_song_header(const Simfile& file) {
    const Tags& tags = file.song();
    return {.format = file.dialect() == Dialect::sm ? "sm" : "ssc",
            .title = tags.text("title"),
            .subtitle = tags.text("subtitle"),
            .artist = tags.text("artist"),
            .title_translit = tags.text("titletranslit"),
            .subtitle_translit = tags.text("subtitletranslit"),
            .artist_translit = tags.text("artisttranslit"),
            .genre = tags.text("genre"),
            .credit = tags.text("credit"),
            .origin = tags.text("origin"),
            .type = to_upper(tags.text("songtype")),
            .category = tags.text(
                equal_ignoring_case(tags.raw("songcategory"), "use_genre") ? "genre" : "songcategory"),
            .display_bpm = read_display_bpm(file, tags),
            .selectable = !equal_ignoring_case(tags.raw("selectable"), "no"),
            .metadata = tags.metadata()};
}

/// What all of a song's charts share.
struct Common {
    Timeline timeline;
    std::vector<AudioStem> audio;
    std::vector<std::filesystem::path> keysounds;
    double volume = 1;
    SongTime lasts_until{};
    std::shared_ptr<const TimeNotation> notation = std::make_shared<BeatNotation>();
};

Common read_common(const Simfile& file, const SongFiles& folder) {
    constexpr double loudest_percent = 400;
    return {
        .timeline = Timeline(read_song_timing(file)),
        .audio = find_audio(file, folder),
        .keysounds = find_keysounds(file, folder),
        .volume = std::clamp(file.number(file.song(), "volume").value_or(100), 0.0, loudest_percent) / 100,
        .lasts_until = from_seconds(std::max(file.number(file.song(), "lastsecondhint").value_or(0), 0.0))};
}

std::optional<Chart> read_chart(const Simfile& file, const SongFiles& folder, const Common& common,
                                const ChartText& text) {
    std::optional<Chart> chart = read_chart_header(file, text);
    if (!chart) {
        return std::nullopt;
    }
    const std::filesystem::path own_music = folder.named_by(text.tags, "music");
    chart->audio = own_music.empty() ? common.audio : std::vector{stem_of(own_music)};
    chart->keysounds = common.keysounds;
    chart->volume = common.volume;
    chart->lasts_until = common.lasts_until;
    chart->notation = common.notation;

    std::optional<Timeline> own_timeline;
    if (std::optional<TimingTags> own = read_chart_timing(file, text.tags, common.timeline.tags())) {
        own_timeline.emplace(std::move(*own));
    }
    const Timeline& timeline = own_timeline ? *own_timeline : common.timeline;
    read_note_rows(file, text.rows, timeline, *chart);
    timeline.apply_to(*chart);
    narrow_half_double(*chart);
    return chart;
}

void check_footprint(std::size_t bytes) {
    if (bytes > largest_footprint) {
        throw Refusal(footprint_refusal());
    }
}

void check_note_count(const Simfile& file) {
    std::size_t bytes = 0;
    for (const ChartText& text : file.charts()) {
        bytes += text.rows.size();
    }
    if (bytes <= limits::notes_in_memory) {
        return;
    }
    std::size_t notes = 0;
    for (const ChartText& text : file.charts()) {
        notes += most_notes_in(text.rows);
    }
    if (notes > limits::notes_in_memory) {
        throw Refusal(fmt::format("the file has more than {} notes", limits::notes_in_memory));
    }
}

Preview read_preview(const Simfile& file, const SongFiles& folder, const Timeline& timeline,
                     SongTime song_end) {
    Preview preview{.file = folder.named_by(file.song(), "preview")};
    if (const double length = file.number(file.song(), "samplelength").value_or(0); length > 0) {
        preview.length = from_seconds(length);
    }
    if (!preview.file.empty()) {
        preview.start = SongTime::zero();
    } else if (const double start = file.number(file.song(), "samplestart").value_or(-1); start >= 0) {
        preview.start = from_seconds(start);
    } else {
        const SongTime usual = timeline.time_at(100 * rows_per_beat);
        preview.start = std::max(usual + preview.length <= song_end ? usual : song_end / 2, SongTime::zero());
    }
    return preview;
}

Song read_song(const Simfile& file, const Source& source) {
    const std::filesystem::path& path = source.path();
    check_note_count(file);
    const SongFiles folder(file, source.reach());
    const Common common = read_common(file, folder);
    Song song = read_song_header(file);
    if (song.title.empty()) {
        song.title = folder_name_of(path);
    }
    song.art = find_art(file, folder);

    SongTime song_end = common.lasts_until;
    // A chart works through the song's timing even where none of it remains in the chart.
    std::size_t bytes = entry_count(common.timeline.tags()) * sizeof(TimingEntry) * file.charts().size();
    check_footprint(bytes);
    song.charts.reserve(file.charts().size());
    for (const ChartText& text : file.charts()) {
        if (std::optional<Chart> chart = read_chart(file, folder, common, text)) {
            bytes += footprint_of(*chart);
            check_footprint(bytes);
            song_end = std::max(song_end, chart->notes->summary().last);
            song.charts.push_back(std::move(*chart));
        }
    }
    song.preview = read_preview(file, folder, common.timeline, song_end);
    const auto backgrounds = read_background_changes(file, folder, song.art, common.timeline, song_end);
    for (const BackgroundChange& change : backgrounds) {
        bytes += (sizeof(change) + footprint_of(change.file) + footprint_of(change.second_file)) *
                 song.charts.size();
    }
    check_footprint(bytes);
    for (Chart& chart : song.charts) {
        chart.files = {path};
        chart.backgrounds = backgrounds;
    }
    return song;
}

template <Dialect Kind>
Song read_simfile(const Source& source, const ReadOptions& /*options*/) {
    std::optional<std::string> text = source.read_text();
    if (!text) {
        return {};
    }
    try {
        return read_song(Simfile(source, std::move(*text), Kind), source);
    } catch (const Refusal& refusal) {
        source.error(std::nullopt, refusal.what());
        return {};
    }
}

} // namespace

extern const Format sm_format{.name = "sm", .extensions = ".sm", .read = read_simfile<Dialect::sm>};
extern const Format ssc_format{
    .name = "ssc", .extensions = ".ssc", .supersedes = ".sm", .read = read_simfile<Dialect::ssc>};

} // namespace tutti::charts::stepmania
