#include "charts/formats/stepmania/writer/ssc_writer.h"

#include "charts/beat_grid.h"
#include "charts/formats/stepmania/background_changes.h"
#include "charts/formats/stepmania/beat_notation.h"
#include "charts/formats/stepmania/chart_header.h"
#include "charts/formats/stepmania/note_builder.h"
#include "charts/formats/stepmania/pack_ini.h"
#include "charts/formats/stepmania/writer/fitted_timing.h"
#include "charts/formats/stepmania/writer/note_sheet.h"
#include "charts/formats/stepmania/writer/tag_text.h"
#include "charts/formats/writing/media_copies.h"
#include "charts/formats/writing/music_sync.h"
#include "charts/formats/writing/tidy.h"
#include "engine/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace tutti::charts::stepmania {
namespace {

/// For a chart that has no steps type, by its lanes.
constexpr auto usual_types = std::to_array<std::pair<int, std::string_view>>({
    {3, "dance-threepanel"},
    {4, "dance-single"},
    {5, "pump-single"},
    {6, "dance-solo"},
    {7, "kb7-single"},
    {8, "dance-double"},
    {9, "pnm-nine"},
    {10, "pump-double"},
    {12, "bm-double5"},
    {16, "techno-double8"},
});

/// In the order of `Tier`.
constexpr std::array<std::string_view, 7> difficulty_words{"Beginner",  "Easy",      "Medium", "Hard",
                                                           "Challenge", "Challenge", "Edit"};

/// With at least the three decimals that every editor writes.
std::string ssc_number(double value) {
    const std::string text = decimal(value);
    const std::size_t point = text.find('.');
    return point != std::string::npos && text.size() - point > 3 ? text : fmt::format("{:.3f}", value + 0.0);
}

std::string display_bpm_value(std::string shown) {
    std::replace(shown.begin() + (shown.empty() ? 0 : 1), shown.end(), '-', ':');
    return shown == "???" ? "*" : shown;
}

class SscWriter {
public:
    explicit SscWriter(Conversion& conversion)
        : conversion_(conversion), song_(conversion.song), chart_(conversion.chart), media_(conversion),
          is_native_(notation_of(chart_) != nullptr), notes_(conversion.notes()), timeline_(timeline()) {}

    std::string text() {
        tags_.raw("VERSION", "0.83");
        write_titles();
        write_media();
        write_timing();
        write_backgrounds();
        if (is_native_) {
            tags_.add_others(song_.metadata);
        }
        conversion_.lose_if(is_native_ && song_.metadata.contains("lyricspath"), "the lyrics are dropped");
        return tags_.text + "\n" + chart_text();
    }

private:
    Timeline timeline() {
        if (is_native_) {
            return {notation_of(chart_)->tags(), chart_.pack_shift};
        }
        std::vector<SongTime> moments;
        for (const Note& note : notes_) {
            moments.insert(moments.end(), {note.time, note.end()});
        }
        for (const SoundCue& cue : chart_.sound_cues) {
            moments.push_back(cue.time);
        }
        return {fitted_timing(conversion_, std::move(moments)), {}};
    }

    std::string beat_text(SongTime time) const {
        return fmt::format("{:.3f}", beat_of(nearest_row(timeline_, time)));
    }

    void write_titles() {
        tags_.add("TITLE", song_.title);
        tags_.add("SUBTITLE", song_.subtitle);
        tags_.add("ARTIST", song_.artist);
        tags_.add_if_any("TITLETRANSLIT", song_.title_translit);
        tags_.add_if_any("SUBTITLETRANSLIT", song_.subtitle_translit);
        tags_.add_if_any("ARTISTTRANSLIT", song_.artist_translit);
        tags_.add("GENRE", song_.genre);
        tags_.add_if_any("ORIGIN", song_.origin);
        tags_.add("CREDIT", song_.credit);
        tags_.add_if_any("SONGTYPE", song_.type);
        tags_.add_if_any("SONGCATEGORY", song_.category);
        tags_.raw_if_any("DISPLAYBPM", display_bpm_value(song_.display_bpm));
        tags_.raw("SELECTABLE", song_.basic_only ? "EASY" : (song_.selectable ? "YES" : "NO"));
    }

    void write_media() {
        tags_.add("MUSIC", media_.copy_music());
        // StepMania knows a track only by these names.
        constexpr std::array instruments{"Guitar", "Rhythm", "Bass"};
        std::vector<std::string> tracks;
        for (const AudioStem& stem : chart_.audio) {
            if (&stem != music_of(chart_)) {
                const bool is_extra =
                    conversion_.lose_if(tracks.size() >= instruments.size(),
                                        "StepMania itself plays only three tracks beside the music");
                const std::string instrument =
                    is_extra ? fmt::format("Track{}", tracks.size() + 1) : instruments.at(tracks.size());
                tracks.push_back(fmt::format("{}={}", instrument, escaped(media_.copy(stem.file, ",="))));
            }
        }
        tags_.names("INSTRUMENTTRACK", tracks);
        tags_.add("BANNER", media_.copy(song_.art.banner));
        tags_.add("BACKGROUND", media_.copy(media_.background()));
        tags_.add_if_any("JACKET", media_.copy(song_.art.jacket));
        tags_.add_if_any("CDTITLE", media_.copy(song_.art.cd_title));
        tags_.add_if_any("PREVIEWVID", media_.copy(song_.art.preview_video));
        tags_.add_if_any("PREVIEW", media_.copy(song_.preview.file));
        const std::optional<SongTime> preview = conversion_.preview_start();
        tags_.raw_if_any("SAMPLESTART", preview ? ssc_number(to_seconds(*preview)) : "");
        tags_.raw("SAMPLELENGTH", ssc_number(to_seconds(song_.preview.length)));
        tags_.raw_if_any("VOLUME", chart_.volume != 1 ? decimal(chart_.volume * 100) : "");
        tags_.raw_if_any("LASTSECONDHINT", chart_.lasts_until > SongTime::zero()
                                               ? ssc_number(to_seconds(chart_.lasts_until))
                                               : "");
        write_keysounds();
    }

    void write_keysounds() {
        bool is_used = !chart_.sound_cues.empty();
        bool is_altered =
            std::ranges::any_of(chart_.sound_cues, [](const SoundCue& cue) { return cue.volume != 1; });
        for (const NoteDetails& details : chart_.details) {
            is_used = is_used || cell_keysound(details) >= 0;
            is_altered = is_altered || std::ranges::any_of(details.sounds, [&](const NoteSound& sound) {
                             return sound.keysound >= 0 &&
                                    (sound.keysound != cell_keysound(details) || sound.volume != 1);
                         });
        }
        conversion_.lose_if(is_altered,
                            "hit sounds are dropped, and a note keeps one keysound, at full volume");
        std::vector<std::string> names;
        for (std::size_t index = 0; is_used && index < chart_.keysounds.size(); ++index) {
            // One that was not found keeps its place, and so the others their numbers.
            names.push_back(escaped(media_.copy(chart_.keysounds[index], ",")));
        }
        tags_.names("KEYSOUNDS", names);
    }

    void write_timing() {
        const TimingTags& timing = timeline_.tags();
        const SongTime new_shift = shift_in_pack(conversion_.output.folder().parent_path());
        tags_.raw("OFFSET",
                  ssc_number(rounded(timing.offset + to_seconds(new_shift - chart_.pack_shift), 1e-10)));
        for (const ListSyntax& syntax : ssc_lists) {
            std::vector<std::string> entries;
            for (const TimingEntry& entry : timing.*syntax.list) {
                const std::string values = syntax.list == &TimingTags::labels
                                               ? escaped(chart_.labels.at(entries.size()).text)
                                               : values_text(syntax, entry);
                entries.push_back(fmt::format("{:.3f}={}", beat_of(entry.row()), values));
            }
            tags_.list(to_upper(syntax.tag), entries);
        }
    }

    static std::string values_text(const ListSyntax& syntax, const TimingEntry& entry) {
        const bool are_counts = syntax.list == &TimingTags::signatures ||
                                syntax.list == &TimingTags::tick_counts || syntax.list == &TimingTags::combos;
        constexpr std::size_t unit_of_speed = 2;
        std::vector<std::string> values;
        for (std::size_t index = 0; index < syntax.most_values; ++index) {
            const double value = entry.values.at(index);
            values.push_back(are_counts || index == unit_of_speed ? decimal(value) : ssc_number(value));
        }
        return fmt::to_string(fmt::join(values, "="));
    }

    void write_backgrounds() {
        constexpr std::array<std::string_view, 3> layer_tags{"BGCHANGES", "BGCHANGES2", "FGCHANGES"};
        std::array<std::vector<std::string>, layer_tags.size()> layers;
        const auto name_of = [&](const std::filesystem::path& file) {
            return escaped(media_.copy(file, ",="));
        };
        for (const BackgroundChange& change : chart_.backgrounds) {
            if (!is_standing_background(change)) {
                const double beat = std::min(chart_.tempo.beat_at(change.time), 0.0);
                layers.at(static_cast<std::size_t>(change.layer))
                    .push_back(fmt::format(
                        "{}={}",
                        change.time < timeline_.time_at(0) ? fmt::format("{:.3f}", beat)
                                                           : beat_text(change.time),
                        background_fields(change, name_of(change.file), name_of(change.second_file))));
            }
        }
        if (!layers.front().empty()) {
            // Else the song's own background would come back at its end.
            layers.front().emplace_back("99999=-nosongbg-=1.000=0=0=0");
        }
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            tags_.list(layer_tags.at(layer), layers.at(layer));
        }
    }

    std::string steps_type() const {
        if (is_native_ && !chart_.style.empty()) {
            return chart_.style;
        }
        const auto* usual =
            std::ranges::find(usual_types, chart_.lanes.count, &std::pair<int, std::string_view>::first);
        return usual == usual_types.end() ? "" : std::string(usual->second);
    }

    std::string chart_text() {
        const std::string_view word = difficulty_words.at(static_cast<std::size_t>(chart_.tier));
        const bool is_known = is_native_ && (conversion_.is_own || song_.format == "sm");
        const auto own_description = chart_.metadata.find("description");
        // A difficulty that StepMania does not have lives on as the description.
        std::string description = equal_ignoring_case(chart_.difficulty, word) ? "" : chart_.difficulty;
        if (is_native_) {
            description = own_description == chart_.metadata.end() ? "" : own_description->second;
        }
        TagText tags;
        tags.raw("NOTEDATA", "");
        tags.add_if_any("CHARTNAME", chart_.name == description ? "" : chart_.name);
        tags.add("STEPSTYPE", steps_type());
        tags.add("DESCRIPTION", description);
        tags.add("DIFFICULTY", is_known ? chart_.difficulty : word);
        tags.raw("METER", decimal(is_native_ ? chart_.level : std::max(std::round(chart_.level), 1.0)));
        tags.add("CREDIT", chart_.credit);
        tags.raw_if_any("DISPLAYBPM", display_bpm_value(chart_.display_bpm));
        if (is_native_) {
            // The chart's own timing and music have become the song's.
            for (const ListSyntax& syntax : ssc_lists) {
                tags.skip(syntax.tag);
            }
            tags.skip("offset");
            tags.skip("music");
            tags.add_others(chart_.metadata);
        }
        return fmt::format("{}#NOTES:\n{};\n", tags.text, rows_text());
    }

    std::string rows_text() {
        const bool has_parts = is_routine(steps_type());
        std::vector<NoteSheet> sheets(
            has_parts ? static_cast<std::size_t>(std::max(chart_.lanes.sides, 2)) : 1,
            {chart_, timeline_, !has_parts && is_native_ && chart_.lanes.sides > 1, conversion_});
        for (const Note& note : notes_) {
            sheets[has_parts ? note.side : 0].add(note);
        }
        for (const SoundCue& cue : chart_.sound_cues) {
            sheets.front().add(cue);
        }
        constexpr Row fewest_measures = 4;
        const Row blank = notes_.empty() ? nearest_row(timeline_, chart_.lasts_until) / rows_per_measure : 0;
        std::vector<std::string> parts;
        for (const NoteSheet& sheet : sheets) {
            const Row last = std::max({sheet.last_measure(), blank, fewest_measures - 1});
            conversion_.check_length(static_cast<double>(last));
            parts.push_back(sheet.measures(0, last));
        }
        return fmt::to_string(fmt::join(parts, "&\n"));
    }

    Conversion& conversion_;
    const Song& song_;
    const Chart& chart_;
    MediaCopies media_;
    /// It comes from a simfile of any dialect, with its timing tags.
    bool is_native_;
    std::vector<Note> notes_;
    Timeline timeline_;
    TagText tags_;
};

} // namespace

std::vector<Loss> write_ssc(const Song& song, const Chart& chart, Output& output) {
    using enum Feature;
    Capacity capacity{.sides = chart.lanes.shared ? limits::sides : 1,
                      .hands = 4,
                      .keeps_encoder_delay = true,
                      .features = {early_notes, fakes,           mines,   lifts,  rolls,     appearances,
                                   stops,       signatures,      speeds,  jumps,  stretches, shared_lanes,
                                   checkpoints, combo_steps,     labels,  voices, keysounds, backgrounds,
                                   subtitle,    transliteration, genre,   credit, origin,    level,
                                   chart_name,  volume,          preview, banner}};
    for (const auto& [lanes, type] : usual_types) {
        capacity.lanes.push_back(lanes);
    }
    Conversion conversion(song, chart, output, std::move(capacity));
    return conversion.finish(SscWriter(conversion).text());
}

} // namespace tutti::charts::stepmania
