#include "tools/demos/charting/key_patterns.h"
#include "tools/demos/charting/writers.h"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace tutti::demos {
namespace {

struct Velocity {
    double beat = 0;
    double factor = 1;
};

/// The notes draw breath in the beat before a chorus, and drift through the bridge.
std::vector<Velocity> velocities_of(const Song& song, Level level) {
    std::vector<Velocity> points;
    for (const Section& section : song.sections()) {
        if (section.form == Form::build && level != Level::easy) {
            points.insert(points.end(),
                          {{section.end - 1, 0.4}, {section.end - 0.25, 2.8}, {section.end, 1}});
        } else if (section.form == Form::bridge) {
            points.insert(points.end(), {{section.start, 0.75}, {section.end - 2, 0.9}, {section.end, 1}});
        }
    }
    return points;
}

std::string_view map_difficulty(Level level) {
    return std::array{"Easy", "Normal", "Hard"}.at(static_cast<std::size_t>(level));
}

} // namespace

std::string osu_map(const Song& song, int keys, Level level) {
    // As all maps for osu!, it is timed 20 ms ahead of its sound.
    const auto ms = [&](double beat) { return std::llround(1000 * song.seconds(beat)) - 20; };
    const int strictness = 6 + static_cast<int>(level);
    std::string text = fmt::format(
        "osu file format v14\n\n[General]\nAudioFilename: song.ogg\nPreviewTime: {}\nMode: 3\n\n"
        "[Metadata]\nTitle:{}\nArtist:Tutti\nCreator:Tutti\nVersion:{}\n\n"
        "[Difficulty]\nHPDrainRate:{}\nCircleSize:{}\nOverallDifficulty:{}\n\n"
        "[Events]\n0,0,\"background.jpg\",0,0\n\n"
        "[TimingPoints]\n// The tempo, as the length of a beat. Then scroll velocities, as -100 / velocity.\n"
        "{},{:.12g},4,1,0,70,1,0\n",
        ms(song.first(Form::chorus).start), song.title(), map_difficulty(level), strictness, keys, strictness,
        ms(0), 1000 * song.beat_seconds());
    for (const Velocity& point : velocities_of(song, level)) {
        text += fmt::format("{},{:.6g},4,1,0,70,0,0\n", ms(point.beat), -100 / point.factor);
    }
    text += "\n[HitObjects]\n// The lanes share x from 0 to 512. Type 1 is a tap; 128 is a hold, and has its "
            "end.\n";
    for (const KeyNote& note : key_pattern(song, keys, level)) {
        text += fmt::format("{},192,{},{}0:0:0:0:\n", (512 * note.lane + 256) / keys, ms(note.beat),
                            note.hold > 0 ? fmt::format("128,0,{}:", ms(note.beat + note.hold)) : "1,0,");
    }
    return text;
}

std::string quaver_map(const Song& song, int keys, Level level) {
    const auto ms = [&](double beat) { return std::llround(1000 * song.seconds(beat)); };
    std::string text = fmt::format(
        "AudioFile: song.ogg\nSongPreviewTime: {}\nBackgroundFile: background.jpg\n"
        "Mode: Keys{}\nTitle: {}\nArtist: Tutti\nCreator: Tutti\nDifficultyName: {}\n"
        "TimingPoints:\n- Bpm: {}\nSliderVelocities:\n",
        ms(song.first(Form::chorus).start), keys, song.title(), map_difficulty(level), song.bpm());
    for (const Velocity& point : velocities_of(song, level)) {
        text += fmt::format("- StartTime: {}\n  Multiplier: {}\n", ms(point.beat), point.factor);
    }
    const double last_chord = song.sections().back().end - beats_per_bar;
    text += fmt::format("# The last chord's holds draw together.\nScrollSpeedFactors:\n"
                        "- StartTime: {}\n  Multiplier: 1\n- StartTime: {}\n  Multiplier: 0.4\nHitObjects:\n",
                        ms(last_chord), ms(last_chord + 2));
    for (const KeyNote& note : key_pattern(song, keys, level)) {
        text += fmt::format("- StartTime: {}\n  Lane: {}\n", ms(note.beat), note.lane + 1);
        if (note.hold > 0) {
            text += fmt::format("  EndTime: {}\n", ms(note.beat + note.hold));
        }
    }
    return text;
}

} // namespace tutti::demos
