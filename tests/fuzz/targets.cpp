#include "tests/fuzz/targets.h"

#include "charts/mod/animate_atlas.h"
#include "charts/mod/character.h"
#include "charts/mod/note_style.h"
#include "charts/mod/stage/stage.h"
#include "engine/base/archived_file.h"
#include "engine/base/text.h"
#include "engine/graphics/sparrow_atlas.h"
#include "game/app/playlist/playlist_paths.h"
#include "game/games/games.h"
#include "game/games/mania/osr.h"
#include "game/games/mania/skins/skin_folder.h"
#include "game/library/packs/inflater64.h"
#include "game/play/replay.h"
#include "game/profile/settings/settings_file.h"
#include "tests/fuzz/exercise.h"
#include "tests/support/chart_text.h"
#include "tests/support/osr_of.h"
#include "tests/support/yaml_dump.h"
#include "tests/support/zip_of.h"

#include <array>
#include <sstream>

namespace tutti::tests {
namespace {

void expect_printable(const std::vector<charts::Diagnostic>& diagnostics) {
    for (const charts::Diagnostic& diagnostic : diagnostics) {
        const std::string text = charts::describe(diagnostic);
        for (const std::string_view line : split(text, '\n')) {
            expect(printable(line) == line, "a diagnostic is safe on a terminal");
        }
    }
}

/// Writes the parts of the input under the names given, and opens the first.
bool run_song(std::string_view bytes, std::initializer_list<const char*> names) {
    const ScratchFolder folder;
    for (const char* name : names) {
        const std::size_t end = bytes.find(file_divider);
        folder.write(name, bytes.substr(0, end));
        if (end == std::string_view::npos) {
            break;
        }
        bytes.remove_prefix(end + file_divider.size());
    }
    const charts::LoadedSong loaded = charts::load_song(folder / *names.begin(), {.style_advice = true});
    expect(loaded.song.has_value() != charts::has_errors(loaded.diagnostics), "a song loads or has an error");
    expect_printable(loaded.diagnostics);
    if (loaded.song) {
        exercise_song(*loaded.song);
    }
    return loaded.song.has_value();
}

bool run_events(std::string_view bytes) {
    std::string files = "d 0 120 4 100\nh 0 1 0 3 3 1\nh 0 9 0 3 3 1";
    return run_song(files.append(file_divider).append(bytes), {"song.livesim", "events.txt"});
}

/// Checksums would stop every change to an archive's own bytes, so the input is what goes into one.
bool run_archive(std::string_view bytes, const char* archive, const char* music,
                 std::initializer_list<const char*> names) {
    std::vector<std::pair<std::string, std::string>> files{{music, ""}};
    for (const char* name : names) {
        const std::size_t end = bytes.find(file_divider);
        files.emplace_back(name, bytes.substr(0, end));
        if (end == std::string_view::npos) {
            break;
        }
        bytes.remove_prefix(end + file_divider.size());
    }
    return run_song(zip_of(files), {archive});
}

bool run_fnfc(std::string_view bytes) {
    return run_archive(
        bytes, "song.fnfc", "Inst.ogg",
        {"manifest.json", "a-chart.json", "a-metadata.json", "a-chart-b.json", "a-metadata-b.json"});
}

/// A chart with every kind of note, for each game.
std::vector<charts::Chart> charts_for_replays() {
    const std::string livesim = "d 0 240 4 100\nh 0 1 0 3 3 1\nh 0 1 1 2 2 6\nh 0 1 2 4 4 2\n"
                                "l 3\nn 0 2 0 1 1 7\nn 0 2 1 3 3 8\nn 0 2 2 5 5 6\n";
    return {chart_from("a.livesim", livesim),
            chart_from("a.json", R"([{"timing_sec": 1, "position": 5, "effect": 13, "effect_value": 1},
                {"timing_sec": 1.5, "position": 4, "effect": 11}, {"timing_sec": 2, "position": 9}])"),
            chart_from("a.txt", "HARD_LEVEL_1 1@O0 1.2@L1 1.5@O-1=1.7@1=2@U2 2.2? 2.4@S0 2.6! 3~"),
            chart_from("a.json", R"({"chartVersion": "1.0.0-EE", "notes": [{"t": 1000, "l": 500},
                {"t": 1200, "s": 1, "c": 1}, {"t": 2000, "s": 2, "v": "hazard"}, {"t": 2500, "s": 3}]})"),
            chart_from("a.sm", "#BPMS:0=120;#NOTES:dance-single::Easy:1::\n0000\n1001\n2400\n00M0\n,"
                               "\n3000\n030L\nF000\n0010\n;"),
            chart_from("a.qua", "Mode: Keys4\nHitObjects: [{StartTime: 1000, Lane: 1, EndTime: 2000}, "
                                "{StartTime: 1500, Lane: 1}, {StartTime: 1000, Lane: 4, Type: Mine}]")};
}

std::optional<play::Replay> replay_from(std::string_view text) {
    const ScratchFolder folder;
    charts::Diagnostics diagnostics;
    auto replay =
        play::read_replay(charts::Source(folder.write("a.replay", text), diagnostics), games::repertoire());
    expect(replay.has_value() != diagnostics.has_errors(), "a replay loads or has an error");
    expect_printable(diagnostics.resolve());
    return replay;
}

bool run_replay(std::string_view bytes) {
    static const std::vector<charts::Chart> all_charts = charts_for_replays();
    const std::optional<play::Replay> replay = replay_from(bytes);
    if (!replay) {
        return false;
    }
    expect(replay_from(play::write_replay(*replay)).has_value(), "a written replay can be read");
    const play::RuleVersion rules = replay->rules.value_or(games::own_options(all_charts.front()).rules);
    const charts::Chart& chart = all_charts.at(games::place_of(rules->name));
    exercise_play(chart,
                  {.rules = rules,
                   .playfield = replay->playfield.value_or(games::game_of(chart.rules).field()),
                   .rate = replay->rate.value_or(1),
                   .from = replay->from,
                   .to = replay->to,
                   .mirror = replay->mirror,
                   .autoplay = replay->autoplay},
                  replay->inputs);
    return true;
}

/// Packing would stop every change to the frames, so an input that starts with a digit is those alone.
bool run_osr(std::string_view bytes) {
    static const charts::Song song{.charts = {charts_for_replays().back()}};
    const ScratchFolder folder;
    const bool is_frames = !bytes.empty() && is_digit(bytes.front());
    const std::filesystem::path file =
        folder.write("a.osr", is_frames ? osr_of({}, bytes) : std::string(bytes));
    charts::Diagnostics diagnostics;
    const auto replay = games::mania::read_osr({file, diagnostics}, song);
    expect(replay.has_value() != diagnostics.has_errors(), "a replay loads or has an error");
    return replay && run_replay(play::write_replay(*replay));
}

/// For readers that refuse by throwing.
template <typename Read>
bool accepts(Read read) {
    try {
        read();
        return true;
    } catch (const std::runtime_error&) {
        return false;
    }
}

bool run_yaml(std::string_view bytes) {
    const std::string whole = yaml_dump(bytes, charts::yaml::Shortcut::none);
    expect(yaml_dump(bytes, charts::yaml::Shortcut::plain_lists) == whole, "the shortcut changes nothing");
    return whole != "refused";
}

bool run_zip(std::string_view bytes) {
    const ScratchFolder folder;
    return accepts([&] {
        for (const std::filesystem::path& file : files_in_archive(folder.write("a.osz", bytes))) {
            expect(read_archived(file).size() <= most_archived_bytes, "a file is within the limit");
        }
    });
}

/// The size of a pack is limited by whoever reads from this.
bool run_deflate64(std::string_view bytes) {
    constexpr int most_blocks = 1000;
    return accepts([&] {
        std::stringbuf packed{std::string(bytes)};
        library::Inflater64 inflater(packed);
        std::array<char, 1000> block{};
        for (int count = 0; count < most_blocks; ++count) {
            if (inflater.read(block) == 0) {
                inflater.word_after();
                return;
            }
        }
    });
}

bool run_atlas(std::string_view bytes) {
    return accepts([&] {
        const engine::SparrowAtlas atlas = engine::parse_sparrow_atlas(bytes);
        expect(atlas.animation("").size() == atlas.frames.size(), "the empty prefix names every frame");
    });
}

/// The first byte tells a data file from a script.
bool run_stage(std::string_view bytes) {
    const ScratchFolder folder;
    const char* const otherwise = bytes.starts_with('<') ? "stages/stage.xml" : "stages/stage.lua";
    folder.write(bytes.starts_with('{') ? "stages/stage.json" : otherwise, bytes);
    folder.write("images/a.png", "");
    static const charts::Chart chart = charts_for_replays().at(3);
    const charts::mod::Stage stage =
        charts::mod::load_stage(chart, charts::mod::ModFolders(folder.path()), std::chrono::seconds(1));
    expect_printable(stage.problems);
    expect(!charts::has_errors(stage.problems), "no fault of a stage stops a song");
    const auto& order = stage.order.at({});
    expect(std::ranges::count_if(order, [](auto prop) { return prop < charts::mod::lead_count; }) ==
               charts::mod::lead_count,
           "each lead is in the order once");
    return stage.problems.empty();
}

bool run_character(std::string_view bytes) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.write(bytes.starts_with('<') ? "a.xml" : "a.json", bytes);
    return accepts([&] { charts::mod::read_character_file(file); });
}

bool run_note_style(std::string_view bytes) {
    const ScratchFolder folder;
    const bool is_xml = bytes.starts_with('<');
    folder.write(is_xml ? "mod/data/splashes/default.xml" : "mod/data/notestyles/a.json", bytes);
    const charts::mod::ModFolders folders(folder / "mod");
    return accepts([&] {
        charts::mod::find_codename_splashes(folders);
        charts::mod::find_note_style(folders, "a");
    });
}

/// One file serves as both the sprite map and the timeline.
bool run_animate(std::string_view bytes) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.write("a.json", bytes);
    return accepts([&] {
        const charts::mod::AnimateAtlas atlas({.pages = {{.index = file}}, .timeline = file});
        for (std::size_t frame = 0; frame < 4; ++frame) {
            int cuts = 0;
            atlas.for_each_cut(0, frame, [&](const auto&, const auto&, float) { ++cuts; });
            expect(cuts <= charts::mod::AnimateAtlas::most_steps, "a frame has a limited number of cuts");
        }
    });
}

bool run_settings(std::string_view bytes) {
    const ScratchFolder folder;
    folder.write("settings.toml", bytes);
    const auto folders = library::UserFolders::under(folder.path());
    profile::SettingsFile file(folders);
    expect_printable(file.warnings());
    profile::Settings changed = file.settings();
    changed.audio_offsets_ms["Speakers"] = 12;
    if (!file.save(changed)) {
        expect(profile::SettingsFile(folders).settings() == changed, "saved settings come back");
    }
    return file.warnings().empty();
}

bool run_skin_ini(std::string_view bytes) {
    const ScratchFolder folder;
    folder.write("skin.ini", bytes);
    const games::mania::SkinFolder skin(folder.path(), {.count = 4});
    for (const auto& [middle, width] : skin.columns) {
        expect(std::isfinite(middle) && width > 0 && skin.width > 0, "every column has a place and a width");
    }
    expect(skin.kinds.size() == 4, "every column has a kind");
    for (const std::string& problem : skin.problems) {
        expect(printable(problem) == problem, "a problem is safe on a terminal");
    }
    return !skin.columns.empty() && skin.problems.empty();
}

/// A playlist may name any folder, and the fuzzer must not wander over the whole disk.
bool may_leave_its_folder(std::string_view playlist) {
    constexpr std::string_view scheme = "file://";
    std::string text = "\n" + to_lower(playlist);
    for (std::size_t at = text.find(scheme); at != std::string::npos; at = text.find(scheme, at)) {
        text.erase(at, scheme.size());
    }
    const auto is_root = [](char before, char c) {
        return (c == '/' || c == '\\') && (before < 'g' || before > 'z');
    };
    const auto is_in_text = [&](const char* part) { return text.find(part) != std::string::npos; };
    return std::adjacent_find(text.begin(), text.end(), is_root) != text.end() ||
           std::ranges::any_of(std::array{"..", "%2e", "%2f", "%5c"}, is_in_text);
}

bool run_playlist(std::string_view bytes) {
    if (may_leave_its_folder(bytes)) {
        return false;
    }
    const ScratchFolder folder;
    folder.write("pack/my song/a.sm", "");
    charts::Diagnostics diagnostics;
    const bool has_songs = !app::songs_at(folder.write("list.m3u", bytes), diagnostics).empty();
    expect_printable(diagnostics.resolve());
    return has_songs;
}

using Bytes = std::string_view;

constexpr auto all_targets = std::to_array<FuzzTarget>({
    {"esm", [](Bytes bytes) { return run_song(bytes, {"song.txt"}); }},
    {"livesim", [](Bytes bytes) { return run_song(bytes, {"song.livesim"}); }},
    {"bestdori", [](Bytes bytes) { return run_song(bytes, {"song.json"}); }},
    {"bestdori-list",
     [](Bytes bytes) {
         return run_song(bytes, {"7_3.json", "all.json"});
     }},
    {"sif", [](Bytes bytes) { return run_song(bytes, {"song.json"}); }},
    {"siftrain", [](Bytes bytes) { return run_song(bytes, {"datafiles/song_hard.rs"}); }},
    {"osu",
     [](Bytes bytes) {
         return run_song(bytes, {"song.osu", "song.osb", "bass.wav"});
     }},
    {"osz",
     [](Bytes bytes) {
         return run_archive(bytes, "song.osz", "song.ogg", {"a.osu", "b.osu", "a.osb"});
     }},
    {"quaver",
     [](Bytes bytes) {
         return run_song(bytes, {"song.qua", "bass.wav"});
     }},
    {"yaml", run_yaml},
    {"zip", run_zip},
    {"deflate64", run_deflate64},
    {"fnfc", run_fnfc},
    {"codename",
     [](Bytes bytes) {
         return run_song(bytes, {"song/charts/hard.json", "song/meta.json", "song/events.json"});
     }},
    {"funkin-view",
     [](Bytes bytes) {
         return run_song(bytes, {"header.txt", "chart.cbin"});
     }},
    {"events", run_events},
    {"enigma",
     [](Bytes bytes) {
         return run_song(bytes, {"song.json", "script.lua", "events.json"});
     }},
    {"legacy",
     [](Bytes bytes) {
         return run_song(bytes, {"song.json", "events.json", "_meta.json", "picospeaker.json"});
     }},
    {"vslice",
     [](Bytes bytes) {
         return run_song(bytes, {"song-chart.json", "song-metadata.json"});
     }},
    {"stepmania",
     [](Bytes bytes) { return run_song(bytes, {bytes.starts_with("#VERSION") ? "song.ssc" : "song.sm"}); }},
    {"dwi", [](Bytes bytes) { return run_song(bytes, {"song.dwi"}); }},
    {"sma", [](Bytes bytes) { return run_song(bytes, {"song.sma"}); }},
    {"edit",
     [](Bytes bytes) {
         return run_song(bytes, {"song.sm", "a.edit", "b.edit"});
     }},
    {"pack-ini",
     [](Bytes bytes) {
         return run_song(bytes, {"pack/song/song.sm", "pack/Pack.ini"});
     }},
    {"replay", run_replay},
    {"osr", run_osr},
    {"atlas", run_atlas},
    {"stage", run_stage},
    {"character", run_character},
    {"note-style", run_note_style},
    {"animate", run_animate},
    {"packer", [](Bytes bytes) { return accepts([&] { engine::parse_packer_atlas(bytes); }); }},
    {"skin-ini", run_skin_ini},
    {"settings", run_settings},
    {"m3u", run_playlist},
});

} // namespace

std::span<const FuzzTarget> fuzz_targets() {
    return all_targets;
}

} // namespace tutti::tests
