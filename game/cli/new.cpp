#include "charts/formats/formats.h"
#include "charts/formats/output.h"
#include "engine/base/json_writer.h"
#include "engine/base/same_file.h"
#include "engine/base/text.h"
#include "engine/media/beat/find_tempo.h"
#include "engine/media/music_tags.h"
#include "game/cli/commands.h"
#include "game/cli/open_song.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <filesystem>
#include <iostream>
#include <memory>
#include <string>
#include <string_view>

namespace tutti::cli {
namespace {

using engine::FoundTempo;

/// In the order of `FoundTempo::Certainty`.
constexpr std::array<std::string_view, 3> certainty_words{"unsure", "fairly sure", "sure"};

std::string_view certainty_of(const FoundTempo& tempo) {
    return certainty_words.at(static_cast<std::size_t>(tempo.certainty()));
}

charts::TempoMap tempo_map_for(const charts::Format& format, const FoundTempo& tempo) {
    if (!format.has_no_offset || tempo.first_beat == 0) {
        return {{{.seconds = tempo.first_beat, .bpm = tempo.bpm}}, {}};
    }
    // The opening gets a tempo of its own, which leads to a bar line of the music.
    constexpr double beats_in_bar = 4;
    const double bar = beats_in_bar * 60 / tempo.bpm;
    const double joins = tempo.first_beat + (tempo.first_beat < bar / 2 ? bar : 0);
    const double beats = beats_in_bar * std::round(joins / bar);
    return {{{.bpm = std::round(beats * 60 / joins * 1000) / 1000},
             {.seconds = joins, .beat = beats, .bpm = tempo.bpm}},
            {}};
}

charts::Song empty_song(const NewOptions& options, const charts::Format& format, const FoundTempo& tempo,
                        SongTime length) {
    const MusicTags tags = engine::read_music_tags(options.music);
    const std::filesystem::path music = absolute_path(options.music);
    charts::Song song{.folder = music.parent_path(),
                      .title = tags.title.empty() ? printable(utf8_of(options.music.stem())) : tags.title,
                      .artist = tags.artist};
    charts::Chart& chart = song.charts.emplace_back();
    chart.tempo = tempo_map_for(format, tempo);
    chart.files = {music};
    chart.audio = {{.file = music}};
    chart.lasts_until = length;
    return song;
}

std::string reason_for_certainty(const FoundTempo& tempo) {
    if (tempo.steady_share == 0) {
        return "no steady beat was heard, so the figures are a guess";
    }
    const std::string share =
        fmt::format("{}% of the music keeps to this beat", std::floor(100 * tempo.steady_share));
    if (tempo.certainty() == FoundTempo::Certainty::unsure) {
        return share + "; its tempo may drift or change";
    }
    return tempo.is_brief ? share + ", but there is little of it to measure" : share;
}

/// The path as one word that is safe to paste into a shell.
std::string shell_word(const std::filesystem::path& path) {
    constexpr bool is_windows = std::filesystem::path::preferred_separator != '/';
    std::string text = utf8_of(path);
    if (is_windows) {
        // A backslash at the end would escape the quote.
        std::ranges::replace(text, '\\', '/');
    }
    // PowerShell takes curly quotes for plain ones.
    constexpr std::array<std::string_view, 9> special{"$", "`", "\"", "\\", "!", "%", "“", "”", "„"};
    if (std::ranges::none_of(special,
                             [&](std::string_view mark) { return text.find(mark) != std::string::npos; })) {
        return fmt::format("\"{}\"", text);
    }
    if (is_windows) {
        // No quoting of these is right for both cmd and PowerShell.
        return "CHART";
    }
    std::string word = "'";
    for (const char c : text) {
        word += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
    }
    return word + "'";
}

void print_new_text(const NewOptions& options, const charts::Song& song, const FoundTempo& tempo) {
    const auto row = [](std::string_view label, const std::string& text) {
        std::cout << fmt::format("{:<12}{}\n", label, printable(text));
    };
    row("Title", song.title);
    row("Artist", song.artist.empty() ? "none in the tags" : song.artist);
    row("Tempo", options.bpm ? fmt::format("{} BPM, as given", tempo.bpm)
                             : fmt::format("{} BPM; for half or double, --bpm {} or --bpm {}", tempo.bpm,
                                           tempo.bpm / 2, tempo.bpm * 2));
    row("First beat",
        fmt::format("{:.3f} s{}", tempo.first_beat,
                    tempo.rival_first_beat ? fmt::format("; if that is off the beat, --first-beat {:.3f}",
                                                         *tempo.rival_first_beat)
                                           : ""));
    row("Certainty", fmt::format("{}: {}", certainty_of(tempo), reason_for_certainty(tempo)));
    row("Next", fmt::format("tutti play {} --watch", shell_word(options.out)));
}

void print_new_json(const charts::Song& song, const FoundTempo& tempo) {
    JsonWriter json(std::cout);
    json.object([&] {
        json.field("title", song.title);
        json.field("artist", song.artist);
        json.field("bpm", tempo.bpm);
        json.field("first_beat", tempo.first_beat);
        json.field("certainty", certainty_of(tempo));
        json.field("steady_share", tempo.steady_share);
    });
}

} // namespace

int run_new(const NewOptions& options) {
    const std::unique_ptr<engine::AudioDecoder> music = engine::open_audio(options.music);
    FoundTempo tempo = engine::find_tempo(engine::find_onsets(*music), options.bpm);
    if (options.first_beat) {
        tempo.first_beat = *options.first_beat;
        tempo.rival_first_beat.reset();
    }
    const charts::Format& format = *charts::format_named(options.format);
    const charts::Song song = empty_song(options, format, tempo, music->stated_duration());
    for (const charts::Loss& loss :
         charts::write_chart(song, song.charts.front(), format,
                             {.out = options.out, .overwrites = options.force, .lanes = options.lanes})) {
        print_warning(loss.what);
    }
    if (options.json) {
        print_new_json(song, tempo);
    } else {
        print_new_text(options, song, tempo);
    }
    return exit_done;
}

} // namespace tutti::cli
