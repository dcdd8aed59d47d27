#include "charts/lint/lint.h"

#include "charts/lint/checks.h"
#include "charts/mod/mod_folders.h"
#include "charts/mod/stage/stage.h"

namespace tutti::charts::lint {
namespace {

namespace fs = std::filesystem;

/// Of one rule in one file.
constexpr std::size_t few_findings = 3;

constexpr std::array rule_table = std::to_array<Rule>({
    {"stacked-notes", "Two notes in one lane at one time", check_stacked_notes},
    {"note-in-hold", "A note that lies on a hold", check_note_in_hold},
    {"lane-range", "A note off the playfield", check_lane_range},
    {"too-many-notes", "More notes at once than a player has hands for", check_too_many_notes},
    {"past-end", "A note after the music ends or the chart stops it", check_past_end},
    {"never-visible", "A note that is not on screen before its time", check_never_visible},
    {"no-music", "A song whose music is not found or cannot be played", check_no_music},
    {"late-event", "An event after the song's end", check_late_event},
    {"unknown-event", "A kind of event that Tutti does not play"},
    {"unknown-key", "A key of an Enigma chart that is misspelt or misplaced"},
    {"not-played", "Something that Tutti reads but does not play, such as attacks or scripts"},
    {"missing-file", "A file that the chart names but that is not there"},
    {"encoding", "Text that is not UTF-8"},
    {"script-print", "What a chart's script prints"},
    {"stage-script", "An error in the script of a mod's stage"},
    {"style-speed-lines", "ESM style: one speed change a line, and an empty line between groups"},
    {"style-short-time", "ESM style: leave out the parts of a time that have not changed"},
    {"style-alignment", "ESM style: line up the marks of bars, beats and parts of beats"},
    {"style-time-per-line", "ESM style: notes at different times go on different lines"},
    {"style-chord-line", "ESM style: notes at one time go on one line, unless both are holds"},
});

/// `lengths` keeps each file from being opened once for every difficulty.
Music music_of(const Chart& chart, const Options& options, std::map<fs::path, SongTime>& lengths) {
    Music music;
    if (!options.audio_length) {
        return music;
    }
    for (const AudioStem& stem : chart.audio) {
        const auto [known, is_new] = lengths.try_emplace(stem.file);
        try {
            known->second = is_new ? options.audio_length(stem.file) : known->second;
        } catch (const std::runtime_error& error) {
            music.fault = error.what();
        }
        if (known->second > SongTime::zero()) {
            music.end = std::max(music.end, std::optional(stem.offset + known->second));
        }
    }
    return music;
}

/// What each of the song's stages skips or lacks.
void add_stage_problems(const Song& song, const Options& options, std::vector<Diagnostic>& findings) {
    std::set<std::string_view> checked;
    for (const Chart& chart : song.charts) {
        if (chart.cast.characters.empty() || !checked.insert(chart.cast.stage).second) {
            continue;
        }
        for (Diagnostic& problem :
             mod::load_stage(chart, mod::ModFolders(song.folder, chart.cast.base_game)).problems) {
            if (!options.disabled.contains(problem.rule)) {
                findings.push_back(std::move(problem));
            }
        }
    }
}

} // namespace

std::span<const Rule> rules() {
    return rule_table;
}

std::vector<Diagnostic> check_song(const Song& song, const Options& options) {
    std::map<fs::path, SongTime> lengths;
    std::vector<Music> music;
    music.reserve(song.charts.size());
    for (const Chart& chart : song.charts) {
        music.push_back(music_of(chart, options, lengths));
    }
    Diagnostics diagnostics;
    for (const Rule& rule : rule_table) {
        if (rule.check == nullptr || options.disabled.contains(rule.name)) {
            continue;
        }
        Inspection inspection(rule.name, options.list_all ? limits::diagnostics : few_findings, diagnostics);
        for (std::size_t index = 0; index < song.charts.size(); ++index) {
            inspection.turn_to(song.charts[index], music[index]);
            rule.check(inspection);
        }
        inspection.finish();
    }
    std::vector<Diagnostic> findings = diagnostics.resolve();
    add_stage_problems(song, options, findings);
    return findings;
}

} // namespace tutti::charts::lint
