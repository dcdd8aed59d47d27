#include "tests/charts/formats/writing/round_trip.h"

#include "charts/formats/formats.h"
#include "charts/lint/lint.h"
#include "tests/support/chart_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;
using charts::Chart;
using charts::Note;

class Comparison {
public:
    explicit Comparison(const RoundTrip& trip)
        : trip_(trip), before_(trip.source), after_(trip.chart()), is_own_(is_in_own_format()),
          shift_(before_.audio.empty() || after_.audio.empty()
                     ? SongTime()
                     : after_.audio[0].offset - before_.audio[0].offset),
          tolerance_(is_own_ ? 1us : 1000us) {}

    std::string faults() {
        compare_notes();
        compare_findings();
        expect_same("music", before_.audio.empty(), after_.audio.empty());
        if (is_own_ && trip_.lost("bridges") + trip_.lost("first bar") == 0) {
            compare_timing();
        }
        if (is_own_) {
            compare_headers();
        }
        return faults_;
    }

private:
    bool is_in_own_format() const {
        charts::Diagnostics ignored;
        const charts::Source file(before_.files.empty() ? "" : before_.files.front(), ignored);
        // The two formats that are older than this promise round what they hold.
        return trip_.format.name != "funkin-view" && trip_.format.name != "enigma" &&
               charts::format_of(charts::Candidate(file)) == &trip_.format;
    }

    void expect_same(std::string_view what, const auto& before, const auto& after) {
        if (before != after) {
            faults_ += fmt::format("{}: '{}' became '{}'\n", what, before, after);
        }
    }

    bool is_on_time(SongTime before, SongTime after) const {
        return std::chrono::abs(before + shift_ - after) <= tolerance_;
    }

    /// All that a note has but its times.
    static std::string traits_of(const Chart& chart, const Note& note) {
        const charts::NoteDetails& of = chart.details_of(note);
        std::string text = fmt::format(
            "{} {} {} {} {} {} {} {} {} {} {} {} {}", note.lane, fmt::underlying(note.kind), bool{note.roll},
            bool{note.fake}, bool{note.skill}, of.variant, chart.scroll.groups[of.group].number,
            fmt::underlying(of.direction), of.width, fmt::underlying(of.hold_style),
            fmt::underlying(of.visibility), fmt::underlying(of.gesture), of.charge);
        for (const charts::Node& node : chart.path_of(note)) {
            text += fmt::format(" > {} {} {} {} {}", node.lane, fmt::underlying(node.kind),
                                fmt::underlying(node.direction), node.skill,
                                chart.scroll.groups[node.group].number);
        }
        for (const charts::NoteSound& sound : of.sounds) {
            if (sound.keysound >= 0 && !chart.keysounds[static_cast<std::size_t>(sound.keysound)].empty()) {
                text += utf8_of(chart.keysounds[static_cast<std::size_t>(sound.keysound)].filename());
            }
            text += sound.volume > 0 && sound.skin_sound != "normal-hitnormal" ? sound.skin_sound : "";
        }
        return text;
    }

    bool is_match(const Note& before, const Note& after) const {
        if (before.side != after.side || !is_on_time(before.time, after.time)) {
            return false;
        }
        if (is_own_ && before_.lanes.count == after_.lanes.count) {
            return traits_of(before_, before) == traits_of(after_, after) &&
                   std::ranges::equal(
                       before_.path_of(before), after_.path_of(after),
                       [&](const auto& a, const auto& b) { return is_on_time(a.time, b.time); });
        }
        const bool may_move = before_.lanes.count != after_.lanes.count || trip_.lost("the nearest") > 0 ||
                              trip_.lost("move aside") > 0;
        const bool may_end_sooner = trip_.lost("holds end sooner") > 0 || trip_.lost("lose their length") > 0;
        const bool ends_well = is_on_time(before.end(), after.end()) ||
                               trip_.lost("rounded to 5 ms") + trip_.lost("holds are cut") > 0 ||
                               (may_end_sooner && after.length < before.length);
        return ends_well && (may_move || before.lane == after.lane);
    }

    void compare_notes() {
        const std::vector<Note> before = notes_of(before_);
        std::vector<bool> is_matched(before.size());
        for (const Note& note : notes_of(after_)) {
            auto match = std::ranges::lower_bound(before, note.time - shift_ - tolerance_, {}, &Note::time);
            const auto end =
                std::ranges::upper_bound(before, note.time - shift_ + tolerance_, {}, &Note::time);
            // A note that fits as it is goes before one that fits only by a loss.
            const auto rank = [&](const Note& each) {
                const bool fits =
                    !is_matched[static_cast<std::size_t>(&each - before.data())] && is_match(each, note);
                return std::tuple(fits, is_on_time(each.end(), note.end()),
                                  each.lane == note.lane && before_.lanes.count == after_.lanes.count,
                                  -each.time, -each.length);
            };
            match = std::ranges::max_element(match, end, {}, rank);
            if (match == end || !std::get<0>(rank(*match))) {
                faults_ += fmt::format("nothing gave the note at {} s: {}\n", to_seconds(note.time),
                                       traits_of(after_, note));
                return;
            }
            is_matched[static_cast<std::size_t>(match - before.begin())] = true;
        }
        std::uint64_t dropped = 0;
        for (const char* words : {"other players", "fake notes are", "mines are dropped", "before the audio",
                                  "notes that lie on", "from chords", "would lie on", "fourth strumline"}) {
            dropped += trip_.lost(words);
        }
        expect_same("notes listed as dropped",
                    static_cast<std::uint64_t>(std::ranges::count(is_matched, false)), dropped);
    }

    /// What is written has no mistake, and none of the tangles that its source is free of.
    void compare_findings() {
        for (const charts::Diagnostic& remark : trip_.remarks) {
            if (remark.rule != "not-played" && remark.rule != "unknown-event" &&
                remark.message != "the chart has no notes" && !remark.message.ends_with("of its first row")) {
                faults_ += remarks_of({remark});
            }
        }
        const auto rules_broken = [](const Chart& chart) {
            std::set<std::string> rules;
            for (const charts::Diagnostic& finding : charts::lint::check_song({.charts = {chart}})) {
                if (finding.rule == "stacked-notes" || finding.rule == "note-in-hold" ||
                    finding.rule == "lane-range") {
                    rules.emplace(finding.rule);
                }
            }
            return rules;
        };
        if (const std::set<std::string> rules = rules_broken(after_);
            !rules.empty() && rules_broken(before_).empty() && trip_.lost("rounded to 5 ms") == 0) {
            faults_ += fmt::format("it breaks {}\n", *rules.begin());
        }
    }

    void compare_timing() {
        const auto is_near = [](double a, double b) {
            return std::abs(a - b) <= 1e-4 * std::max(std::abs(a), 1.0);
        };
        const auto travel = [](const Chart& chart, const Note& note, SongTime from) {
            return chart.scroll.distance(chart.scroll.groups[0].position.at(note.time + 100us), 0, from);
        };
        const auto into_bar = [](const Chart& chart, SongTime time) {
            const double beat = chart.tempo.beat_at(time);
            return beat - chart.tempo.bar_at(beat).first_beat;
        };
        SongTime last = before_.notes->summary().first + 100us;
        for (const Note& note : notes_of(before_)) {
            const SongTime time = note.time + 100us;
            if (!is_near(before_.tempo.bpm_at(time), after_.tempo.bpm_at(time)) ||
                !is_near(into_bar(before_, time), into_bar(after_, time)) ||
                !is_near(travel(before_, note, last), travel(after_, note, last))) {
                faults_ +=
                    fmt::format("the tempo, the bars or the scroll differ at {} s\n", to_seconds(time));
                return;
            }
            last = time;
        }
    }

    void compare_headers() {
        const auto header_of = [](const charts::Song& song, const Chart& chart) {
            return fmt::format("{}|{}|{}|{}|{}|{}|{}|{}|{}|{}|{}|{}|{}", song.title, song.subtitle,
                               song.artist, song.genre, song.origin, chart.level, chart.name, chart.style,
                               chart.credit, chart.lanes.count, chart.video_id, chart.rules,
                               chart.cast.stage);
        };
        const auto counts_of = [](const charts::Song& song, const Chart& chart) {
            return fmt::format(
                "audio {}, jacket {}, background {}, labels {}, checkpoints {}, cues {}, finale {}",
                chart.audio.size(), !song.art.jacket.empty(),
                !song.art.background.empty() || !chart.backgrounds.empty(), chart.labels.size(),
                chart.checkpoints.size(), chart.sound_cues.size(), chart.ensemble.has_value());
        };
        const auto named_events = [](const Chart& chart) {
            return std::ranges::count_if(chart.events, [](const charts::Event& event) {
                // The sections imply the tempo and the camera's turns.
                return event.name.empty()
                           ? std::holds_alternative<charts::actions::PlayAnimation>(event.actions.at(0))
                           : event.name != "BPM Change";
            });
        };
        expect_same("the header", header_of(trip_.source_song, before_), header_of(trip_.song, after_));
        expect_same("the rest", counts_of(trip_.source_song, before_), counts_of(trip_.song, after_));
        if (trip_.lost("difficulty") == 0) {
            expect_same("the difficulty", to_lower(before_.difficulty), to_lower(after_.difficulty));
        }
        if (trip_.lost("events are dropped") == 0) {
            expect_same("events", named_events(before_), named_events(after_));
        }
    }

    const RoundTrip& trip_;
    const Chart& before_;
    const Chart& after_;
    bool is_own_;
    SongTime shift_;
    SongTime tolerance_;
    std::string faults_;
};

/// As an author would call it, since some formats take the title or the difficulty from there.
std::filesystem::path name_for(const charts::Song& song, const Chart& chart, const charts::Format& format) {
    const bool is_named_by_file =
        format.name == "esm" || format.name == "livesim" || format.name == "fnf-legacy";
    std::string stem = is_named_by_file ? song.title + "-" + chart.difficulty : "chart";
    std::erase_if(stem,
                  [](char c) { return std::string_view(R"(/\:*?"<>|)").find(c) != std::string_view::npos; });
    stem.erase(stem.find_last_not_of('-') + 1);
    return path_from_utf8(stem + std::string(format.is_folder ? "" : split_words(format.extensions).front()));
}

/// A chart that has too many lanes gets the most that the format has.
std::string faults_through(const charts::Song& song, const Chart& chart, std::string_view format) {
    const ScratchFolder folder;
    try {
        return RoundTrip(song, chart, format, folder.path()).faults();
    } catch (const charts::ConvertError& refusal) {
        const std::string_view reason = refusal.what();
        if (const std::size_t flag = reason.find("--lanes"); flag != std::string_view::npos) {
            const auto lanes =
                static_cast<int>(parse_integer(split_words(reason.substr(flag))[1]).value_or(0));
            return RoundTrip(song, chart, format, folder.path(), lanes).faults();
        }
        return chart.notes->summary().last > 24h * 24 ? "" : std::string(reason) + "\n";
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

} // namespace

RoundTrip::RoundTrip(const charts::Song& from_song, const Chart& from_chart, std::string_view format_name,
                     const std::filesystem::path& folder, int lanes)
    : source_song(from_song), source(from_chart), format(*charts::format_named(format_name)),
      file(folder / name_for(source_song, source, format)),
      losses(charts::write_chart(source_song, source, format, {.out = file, .lanes = lanes})) {
    charts::LoadedSong loaded = charts::load_song(file, {.style_advice = true});
    remarks = loaded.diagnostics;
    song = song_of(std::move(loaded));
}

std::uint64_t RoundTrip::lost(std::string_view words) const {
    const auto loss = std::ranges::find_if(
        losses, [&](const charts::Loss& each) { return each.what.find(words) != std::string::npos; });
    return loss == losses.end() ? 0 : loss->count;
}

std::string RoundTrip::faults() const {
    return Comparison(*this).faults();
}

std::vector<std::string_view> written_formats() {
    std::vector<std::string_view> names;
    for (const charts::Format* format : charts::formats()) {
        if (format->write != nullptr) {
            names.push_back(format->name);
        }
    }
    return names;
}

std::string faults_below(const std::filesystem::path& root, std::size_t& conversions) {
    std::string report;
    charts::walk_song_folders(root, [&](const charts::SongFolder& folder) {
        for (const std::filesystem::path& file : folder.chart_files) {
            const charts::Song song = charts::load_song(file).song.value_or(charts::Song());
            for (const Chart& chart : song.charts) {
                for (const std::string_view format : written_formats()) {
                    ++conversions;
                    if (const std::string faults = faults_through(song, chart, format); !faults.empty()) {
                        report += fmt::format("{}, chart {}, as {}: {}", utf8_of(file),
                                              &chart - song.charts.data(), format, faults);
                    }
                }
            }
        }
    });
    return report;
}

} // namespace tutti::tests
