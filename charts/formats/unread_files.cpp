#include "charts/formats/unread_files.h"

#include "charts/formats/file_name.h"
#include "charts/formats/formats.h"
#include "charts/formats/json/document.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace tutti::charts {
namespace {

namespace fs = std::filesystem;

// Each list of words below has a space before and after every word.

struct ForeignFormat {
    std::string_view extensions;
    std::string_view game;
};

constexpr auto foreign_formats = std::to_array<ForeignFormat>({
    {" .olz ", "osu!lazer"},
    {" .bms .bme .bml .pms .bmson ", "BMS players"},
    {" .ksf .ucs .stx .nx ", "Pump It Up"},
    {" .ssq ", "DanceDanceRevolution"},
    {" .tja ", "Taiko players"},
    {" .dtx .gda ", "DTXMania"},
    {" .chart .sng ", "Clone Hero"},
    {" .ojn ", "O2Jam"},
    {" .ksh .kson ", "K-Shoot MANIA"},
    {" .mc .mcz ", "Malody"},
    {" .sus .usc .ugc ", "Chunithm and Sekai players"},
    {" .aff ", "Arcaea"},
    {" .pec .pez ", "Phigros"},
    {" .adofai ", "A Dance of Fire and Ice"},
    {" .ls2 .ls2ovr .llp ", "Live Simulator: 2"},
});
constexpr std::string_view other_archives = " .tar .tgz .gz .bz2 .xz .zst .lzh .cab ";
/// Most files with these extensions are no charts.
constexpr std::string_view common_extensions = " .json .txt .rs ";
constexpr std::string_view mod_art_folders =
    " characters dialogue fonts images levels music notestyles players scripts shaders sounds stages weeks ";
constexpr std::array document_words{"readme", "read me", "read_me", "read-me", "licen",   "copying", "credit",
                                    "change", "lyric",   "dialog",  "info",    "instruc", "track"};
/// In lower case, with no white space.
constexpr std::array json_chart_signs{R"(notes":[)",      R"(notes":{)",     R"("note_list":[)",
                                      R"("lane":)",       R"("beat":)",      R"("timing_sec":)",
                                      R"("hitobjects":)", R"("strumlines":)"};
constexpr std::array text_chart_signs{"#notes:", "#notedata:", "#bpms:", "#bpm:", "[hitobjects]", "&inote_"};

bool is_listed(std::string_view words, const fs::path& name) {
    return !name.empty() && words.find(' ' + to_lower(utf8_of(name)) + ' ') != std::string_view::npos;
}

bool holds_any(std::string_view text, const auto& parts) {
    return std::ranges::any_of(parts,
                               [&](const char* part) { return text.find(part) != std::string_view::npos; });
}

std::string lower_name_of(const fs::path& file) {
    return to_lower(utf8_of(file.filename()));
}

bool lies_among_mod_art(const fs::path& file) {
    const fs::path folder = file.parent_path();
    // A player's own `Music` holds songs, in folders of their own.
    const bool is_below = lower_name_of(folder.parent_path()) != "music" &&
                          is_listed(mod_art_folders, folder.parent_path().filename());
    return is_listed(mod_art_folders, folder.filename()) || is_below;
}

/// `x.sm`, `x-hard.json`, `chart.txt`, or `x/x.json` as mods have them.
bool is_named_like_a_chart(const fs::path& file) {
    const std::string name = lower_name_of(file);
    const std::string stem = to_lower(utf8_of(file.stem()));
    if (!has_chart_name(name) || !is_listed(common_extensions, file.extension())) {
        return has_chart_name(name);
    }
    const bool is_mods = name.ends_with(".json") && stem == lower_name_of(file.parent_path()) &&
                         lower_name_of(file.parent_path().parent_path()) == "data";
    return !name.ends_with(".rs") && !lies_among_mod_art(file) &&
           (is_mods || stem == "chart" || stem.ends_with("-chart") ||
            !split_file_name(file).difficulty.empty());
}

/// As a song or a pack does.
bool holds_charts_within_two_levels(const fs::path& folder) {
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end; entry.increment(error)) {
        if (entry.depth() > 0) {
            entry.disable_recursion_pending();
        }
        if (is_named_like_a_chart(entry->path())) {
            return true;
        }
    }
    return false;
}

std::string reason_by_extension(const fs::path& file) {
    const std::string name = lower_name_of(file);
    const fs::path extension = file.extension();
    if (media_kind(file) != MediaKind::none || has_chart_name(name)) {
        return {};
    }
    if (is_pack_name(file)) {
        return "a pack, which scans do not open; drop it on the window to install it";
    }
    if (is_listed(other_archives, extension)) {
        return "an archive that Tutti does not open; unpack it by hand";
    }
    const auto* foreign = std::ranges::find_if(foreign_formats, [&](const ForeignFormat& format) {
        return is_listed(format.extensions, extension);
    });
    const std::string_view game =
        foreign != foreign_formats.end() ? foreign->game : (name == "notes.mid" ? "Clone Hero" : "");
    return game.empty() ? "" : fmt::format("a chart for {}, in a format that Tutti does not read", game);
}

std::string reason_for_oddity(const fs::path& place) {
    const std::string name = lower_name_of(place);
    std::error_code error;
    const fs::file_status status = fs::status(place, error);
    if (is_hidden_name(name)) {
        const bool is_litter = name.starts_with("._") || name.starts_with(".#") ||
                               name.starts_with(".tutti-") || name.starts_with(".trash");
        const bool is_song = !is_litter && (fs::is_directory(status) ? holds_charts_within_two_levels(place)
                                                                     : is_named_like_a_chart(place));
        return is_song ? "hidden, because its name starts with a dot; rename it" : "";
    }
    if (error) {
        const bool is_media = media_kind(place) != MediaKind::none;
        return is_media ? "" : "a link that cannot be followed: " + error.message();
    }
    return has_chart_name(name) ? "a pipe or a device; only regular files are read" : "";
}

bool shows_notes(const Source& source) {
    std::string head = to_lower(source.read_head().value_or(""));
    std::erase_if(head, is_space);
    return holds_any(head, json_chart_signs) || holds_any(head, text_chart_signs);
}

/// A song may be called `Events`, or `Metadata`. Psych's events have the shape of a chart, and mods keep
/// copies of them under any name, so there the name must be the song's too.
bool is_misnamed_chart(const Source& source) {
    const std::string name = lower_name_of(source.path());
    const std::string song = lower_name_of(source.path().parent_path());
    const bool is_the_songs =
        name == song + ".json" || (name.starts_with(song + '-') && !split_file_name(name).difficulty.empty());
    const std::string head = source.read_head().value_or("");
    const bool is_psych =
        head.find("\"sectionNotes\"") != std::string::npos || head.find("\"events\"") != std::string::npos;
    return (is_the_songs || !is_psych) && shows_notes(source);
}

/// Whether a JSON file was meant as a chart cannot be told once it is broken. Empty if it is not.
std::string json_mistake(const fs::path& file) {
    Diagnostics diagnostics;
    json::parse(Source(file, diagnostics));
    for (const Diagnostic& found : diagnostics.resolve()) {
        if (found.severity == Severity::error) {
            return fmt::format("line {}: {}", found.line, found.message);
        }
    }
    return {};
}

} // namespace

std::vector<SkippedFile> skipped_by_name(const SongFolder& folder) {
    std::vector<SkippedFile> skipped;
    const auto ask = [&](const std::vector<fs::path>& places, std::string (*reason_for)(const fs::path&)) {
        for (const fs::path& place : places) {
            if (std::string reason = reason_for(place); !reason.empty()) {
                skipped.push_back({utf8_of(place), std::move(reason)});
            }
        }
    };
    ask(folder.files, reason_by_extension);
    ask(folder.oddities, reason_for_oddity);
    return skipped;
}

std::optional<std::string> why_unread(const fs::path& file, bool lacks_song) {
    const std::string name = lower_name_of(file);
    Diagnostics ignored;
    const Source source(file, ignored);
    if (is_companion(name)) {
        return is_misnamed_chart(source)
                   ? std::optional(
                         "it is named like a chart's events or metadata, and so is not read; rename it")
                   : std::nullopt;
    }
    const bool is_json = name.ends_with(".json");
    if (name.ends_with(".rs") || (!is_json && holds_any(name, document_words) && name.ends_with(".txt"))) {
        return std::nullopt;
    }
    const bool is_art = lies_among_mod_art(file);
    const bool seems_a_chart = is_named_like_a_chart(file) || (lacks_song && !is_art) || shows_notes(source);
    if (std::error_code unknown; fs::file_size(file, unknown) == 0) {
        return seems_a_chart || (is_json && !is_art) ? std::optional("the file is empty") : std::nullopt;
    }
    if (std::string mistake = is_json && (seems_a_chart || !is_art) ? json_mistake(file) : "";
        !mistake.empty()) {
        return mistake;
    }
    return seems_a_chart ? std::optional("not a chart of any format that Tutti reads") : std::nullopt;
}

} // namespace tutti::charts
