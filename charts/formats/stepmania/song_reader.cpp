#include "charts/formats/stepmania/song_reader.h"

#include "charts/formats/file_name.h"
#include "charts/formats/footprint.h"
#include "charts/formats/stepmania/background_changes.h"
#include "charts/formats/stepmania/beat_notation.h"
#include "charts/formats/stepmania/chart_header.h"
#include "charts/formats/stepmania/edit.h"
#include "charts/formats/stepmania/note_builder.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace tutti::charts::stepmania {
namespace {

constexpr double loudest_percent = 400;

void warn_of_unplayed_tags(const Simfile& file, const Tags& tags) {
    for (const Tag& tag : tags.all) {
        if (tag.name == "attacks" && to_lower(tag.value).find("mods") != std::string::npos) {
            file.not_played(tag.value, "the timed modifiers of #ATTACKS are not played");
        } else if (tag.name == "lyricspath" && !tag.field(0).empty()) {
            file.not_played(tag.value, "the lyrics of #LYRICSPATH are not shown");
        }
    }
}

} // namespace

SongReader::SongReader(const Simfile& file)
    : file_(file), folder_(file, file.source().reach()), song_(file.dialect().read_header(file)),
      pack_(read_pack(file.source())), timeline_(file.dialect().read_song_timing(file), pack_.shift),
      audio_(find_audio(file, folder_)), keysounds_(find_keysounds(file, folder_)),
      volume_(std::clamp(file.number(file.song(), "volume").value_or(100), 0.0, loudest_percent) / 100),
      lasts_until_(from_seconds(std::max(file.number(file.song(), "lastsecondhint").value_or(0), 0.0))),
      notation_(std::make_shared<BeatNotation>(timeline_.tags())) {
    warn_of_unplayed_tags(file, file.song());
}

void SongReader::make_room_for(const Simfile& file) {
    std::size_t symbols = 0;
    for (const ChartText& text : file.charts()) {
        symbols += text.rows.size();
    }
    const auto fits = [&] {
        return notes_ + symbols * file.dialect().notes_per_symbol <= limits::notes_in_memory;
    };
    // Only a very long file is worth counting through.
    if (!fits()) {
        symbols = 0;
        for (const ChartText& text : file.charts()) {
            symbols += most_symbols_in(text.rows);
        }
    }
    if (!fits()) {
        throw Refusal(fmt::format("the file has more than {} notes", limits::notes_in_memory));
    }
    // A chart works through the song's timing even where none of it remains in the chart.
    count_bytes(entry_count(timeline_.tags()) * sizeof(TimingEntry) * file.charts().size());
}

std::optional<Chart> SongReader::read_chart(const Simfile& file, const ChartText& text) {
    std::optional<Chart> chart = read_chart_header(file, text);
    if (!chart) {
        return std::nullopt;
    }
    warn_of_unplayed_tags(file, text.tags);
    const std::filesystem::path own_music = SongFiles(file, folder_.reach()).named_by(text.tags, "music");
    chart->files = {file.source().path()};
    if (&file != &file_) {
        chart->files.push_back(file_.source().path());
    }
    chart->files.insert(chart->files.end(), pack_.files.begin(), pack_.files.end());
    chart->audio = own_music.empty() ? audio_ : std::vector{stem_of(own_music)};
    chart->keysounds = keysounds_;
    chart->volume = volume_;
    chart->lasts_until = lasts_until_;
    chart->notation = notation_;

    const Dialect& dialect = file.dialect();
    std::optional<Timeline> own_timeline;
    if (dialect.read_chart_timing != nullptr) {
        if (std::optional<TimingTags> own = dialect.read_chart_timing(file, text.tags, timeline_.tags())) {
            count_bytes(entry_count(*own) * sizeof(TimingEntry));
            chart->notation = std::make_shared<BeatNotation>(*own);
            own_timeline.emplace(std::move(*own), pack_.shift);
        }
    }
    const Timeline& timeline = own_timeline ? *own_timeline : timeline_;
    dialect.read_notes(file, text.rows, timeline, *chart);
    timeline.apply_to(*chart);
    narrow_half_double(*chart);
    count_bytes(footprint_of(*chart));
    notes_ += chart->notes->summary().count;
    return chart;
}

Song SongReader::finish(std::vector<Chart> charts) {
    song_.format = file_.dialect().extension.substr(1);
    // Of several in one folder, each is left to take its file's name.
    if (song_.title.empty() &&
        file_.source().reach().names_with_extension(file_.dialect().extension).size() <= 1) {
        song_.title = folder_name_of(file_.source().path());
    }
    song_.pack = pack_.title;
    song_.metadata = file_.song().metadata();
    song_.art = find_art(file_, folder_);

    SongTime song_end = lasts_until_;
    for (const Chart& chart : charts) {
        song_end = std::max(song_end, chart.notes->summary().last);
    }
    place_preview(song_end);
    const auto backgrounds = read_background_changes(file_, folder_, song_.art, timeline_, song_end);
    for (const BackgroundChange& change : backgrounds) {
        count_bytes((sizeof(change) + footprint_of(change.file) + footprint_of(change.second_file)) *
                    charts.size());
    }
    for (Chart& chart : charts) {
        chart.backgrounds = backgrounds;
    }
    song_.charts = std::move(charts);
    return std::move(song_);
}

void SongReader::count_bytes(std::size_t more) {
    if (bytes_ + more > largest_footprint) {
        throw Refusal(footprint_refusal());
    }
    bytes_ += more;
}

void SongReader::place_preview(SongTime song_end) {
    Preview& preview = song_.preview;
    preview.file = folder_.named_by(file_.song(), "preview");
    if (!preview.file.empty()) {
        preview.start = SongTime::zero();
    } else if (!preview.start) {
        const SongTime usual = timeline_.time_at(100 * rows_per_beat);
        preview.start = std::max(usual + preview.length <= song_end ? usual : song_end / 2, SongTime::zero());
    }
}

Song read_simfile(const Source& source, const Dialect& dialect) {
    std::optional<std::string> text = source.read_text();
    if (!text) {
        return {};
    }
    try {
        const Simfile file(source, std::move(*text), dialect);
        SongReader reader(file);
        reader.make_room_for(file);
        std::vector<Chart> charts;
        charts.reserve(file.charts().size());
        for (const ChartText& chart_text : file.charts()) {
            if (std::optional<Chart> chart = reader.read_chart(file, chart_text)) {
                charts.push_back(std::move(*chart));
            }
        }
        add_edits(source, reader, charts);
        return reader.finish(std::move(charts));
    } catch (const Refusal& refusal) {
        source.error(refusal.offset, refusal.what());
        return {};
    }
}

} // namespace tutti::charts::stepmania
