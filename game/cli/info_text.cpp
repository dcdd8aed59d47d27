#include "charts/note_stream.h"
#include "engine/base/text.h"
#include "game/cli/info_output.h"
#include "game/games/games.h"
#include "game/play/events/event_track.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>

namespace tutti::cli {
namespace {

using charts::Chart;

void print_field(std::string_view name, std::string_view value) {
    if (!value.empty()) {
        std::cout << printable(fmt::format("  {:<16} {}", name, value)) << '\n';
    }
}

using Field = std::pair<std::string_view, std::string>;

/// The fields, then those of the file's header that say anything else.
void print_fields(const std::vector<Field>& fields, const charts::Metadata& header) {
    for (const auto& [name, value] : fields) {
        print_field(name, value);
    }
    for (const auto& [name, value] : header) {
        if (std::ranges::count(fields, Field(name, value)) == 0) {
            print_field(name, value);
        }
    }
}

std::string tempo_text(const Chart& chart) {
    const charts::NoteSummary& notes = chart.notes->summary();
    const double main = chart.tempo.main_bpm(notes.first, notes.last);
    const auto [slowest, fastest] =
        std::ranges::minmax(chart.tempo.segments(), {}, &charts::TempoSegment::bpm);
    if (slowest.bpm == fastest.bpm) {
        return fmt::format("{:g} BPM", main);
    }
    return fmt::format("{:g} BPM (from {:g} to {:g})", main, slowest.bpm, fastest.bpm);
}

std::string note_text(const Chart& chart, const charts::Note& note, std::optional<SongTime> at) {
    const charts::NoteDetails& details = chart.details_of(note);
    std::string text = fmt::format("lane {:g} {}", note.lane, name_of(note.kind));
    const auto add_if = [&](bool applies, std::string_view words) {
        if (applies) {
            text.append(" ").append(words);
        }
    };
    add_if(details.direction != charts::Direction::any, name_of(details.direction));
    add_if(note.skill, "skill");
    add_if(note.fake, "fake");
    add_if(note.roll, "roll");
    add_if(!details.variant.empty(), details.variant);
    if (chart.lanes.sides > 1) {
        text += fmt::format(", side {}", note.side);
    }
    if (details.group != 0) {
        text += fmt::format(", group {}", chart.scroll.groups[details.group].number);
    }
    if (at) {
        const double position = chart.scroll.position_of(note, details);
        text += fmt::format(", distance {:.3f}",
                            chart.scroll.distance(position, details.group, *at, note.side) * details.speed);
    }
    for (const charts::Node& node : chart.path_of(note)) {
        text += fmt::format(" -> {:.3f} lane {:g} {}", to_seconds(node.time), node.lane, name_of(node.kind));
    }
    return text;
}

void print_notes_and_events(const Chart& chart, std::optional<SongTime> at) {
    const auto print_timed = [](SongTime time, std::string_view text) {
        print_field(fmt::format("{:10.3f}", to_seconds(time)), text);
    };
    for (charts::NoteStream stream(*chart.notes); stream.peek() != nullptr && std::cout; stream.pop()) {
        print_timed(stream.peek()->time, note_text(chart, *stream.peek(), at));
    }
    for (const charts::Event& event : chart.events) {
        print_timed(event.time, event.name.empty() ? "" : "event " + event.name);
    }
}

void print_state(const play::EventState& state) {
    print_field("state",
                fmt::format("beat {:.3f}, {:g} BPM in {}, vignette {:g}, noise {:g}, fov {:g}, shake {:g}",
                            state.beat, state.bpm, signature_text(state.signature), state.vignette.opacity,
                            state.noise.opacity, state.fov, state.shake.amplitude));
}

void print_chart(const Chart& chart) {
    const charts::NoteSummary& notes = chart.notes->summary();
    const bool has_strumlines = chart.lanes.sides > 1 && !chart.lanes.shared;
    std::vector<Field> fields{{"difficulty", chart.difficulty},
                              {"level", chart.level == 0 ? "" : fmt::format("{:g}", chart.level)},
                              {"name", chart.name},
                              {"style", chart.style},
                              {"credit", chart.credit},
                              {"badges", fmt::format("{}", fmt::join(chart.badges, ", "))},
                              {"playfield", fmt::format("{}, {} lanes{}", games::game_of(chart.rules).name,
                                                        chart.lanes.count, has_strumlines ? " a side" : "")},
                              {"rules", chart.rules},
                              {"notes", fmt::format("{}, from {:.3f} s to {:.3f} s", notes.count,
                                                    to_seconds(notes.first), to_seconds(notes.last))},
                              {"tempo", tempo_text(chart)},
                              {"audio", chart.audio.empty() ? "none found" : ""}};
    for (const charts::AudioStem& stem : chart.audio) {
        fields.emplace_back("audio", utf8_of(stem.file));
    }
    for (const charts::Character& character : chart.cast.characters) {
        fields.emplace_back(name_of(character.role), character.name);
    }
    print_fields(fields, chart.metadata);
}

} // namespace

void print_song_text(const charts::Song& song, const InfoOptions& options) {
    std::cout << printable(song.title) << '\n';
    print_fields({{"subtitle", song.subtitle},
                  {"artist", song.artist},
                  {"genre", song.genre},
                  {"credit", song.credit},
                  {"format", std::string(song.format)},
                  {"jacket", utf8_of(song.art.jacket)},
                  {"banner", utf8_of(song.art.banner)},
                  {"background", utf8_of(song.art.background)}},
                 song.metadata);
    for (std::size_t index = 0; index < song.charts.size(); ++index) {
        std::cout << "\nChart " << index << '\n';
        print_chart(song.charts[index]);
        if (options.at) {
            print_state(play::EventTrack(song.charts[index]).at(*options.at));
        }
        if (options.lists_notes()) {
            print_notes_and_events(song.charts[index], options.at);
        }
    }
}

} // namespace tutti::cli
