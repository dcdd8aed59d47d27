#include "tools/demos/charting/writers.h"
#include "tools/demos/files.h"

#include <fmt/format.h>

namespace tutti::demos {
namespace {

constexpr int funkin_keys = 4;

struct Arrow : Cue {
    int lane = 0;
    bool player = false;
};

/// A pitch keeps its arrow through a section, so an answer looks like its call.
std::vector<Arrow> duet_arrows(const Song& song, Level level) {
    std::vector<Arrow> arrows;
    for (const Seat singer : {Seat::rival, Seat::lead}) {
        for (const Cue& cue : melody_cues(song, singer, level)) {
            arrows.push_back({cue, cue.rank % funkin_keys, singer == Seat::lead});
        }
    }
    std::stable_sort(arrows.begin(), arrows.end(),
                     [](const Arrow& a, const Arrow& b) { return a.beat < b.beat; });
    return arrows;
}

double milliseconds(const Song& song, double beat) {
    return 1000 * song.seconds(beat);
}

/// Lines that are added in any order and come out in that of their beats.
class Timeline {
public:
    void add(double beat, std::string line) { lines_.emplace(beat, std::move(line)); }

    std::string join(std::string_view separator) const {
        std::string text;
        for (const auto& [beat, line] : lines_) {
            text += fmt::format("{}{}", text.empty() ? "" : separator, line);
        }
        return text;
    }

private:
    std::multimap<double, std::string> lines_;
};

Timeline enigma_notes(const Song& song, Level level) {
    Timeline notes;
    for (const Arrow& arrow : duet_arrows(song, level)) {
        const auto add = [&](double beat, int lane, std::string_view fields) {
            notes.add(beat, fmt::format(R"({{"t": {:.2f}, "s": {}, "c": {}{}}})", milliseconds(song, beat),
                                        lane, arrow.player ? 0 : 1, fields));
        };
        std::string fields = arrow.form == Form::bridge || arrow.form == Form::ending ? R"(, "a": 1)" : "";
        if (arrow.hold > 0) {
            fields += fmt::format(R"(, "l": {:.0f})", 1000 * arrow.hold * song.beat_seconds());
        }
        add(arrow.beat, arrow.lane, fields);
        const bool hazards = level == Level::hard && arrow.player && arrow.form == Form::bridge;
        for (int beat = 1; hazards && beat < arrow.hold; ++beat) {
            add(arrow.beat + beat, (arrow.lane + 1 + beat) % funkin_keys, R"(, "v": "hazard")");
        }
    }
    return notes;
}

Timeline enigma_events(const Song& song) {
    Timeline events;
    const auto add = [&](double beat, std::string_view name, const auto& value) {
        events.add(beat, fmt::format(R"({{"t": {:.2f}, "e": "{}", "v": {}}})", milliseconds(song, beat), name,
                                     value));
    };
    const Section& duet = song.last(Form::chorus);
    bool on_player = true;
    for (const Arrow& arrow : duet_arrows(song, Level::hard)) {
        if (arrow.beat < duet.start && arrow.player != on_player) {
            on_player = arrow.player;
            add(arrow.beat, "FollowCamera", on_player ? 0 : 1);
        }
    }
    add(duet.start, "FollowCamera", 1);
    add((duet.start + duet.end) / 2, "FollowCamera", 0);
    for (const Section& section : song.sections()) {
        add(section.start, "SetCameraBeatRate", section.form == Form::chorus ? 1 : 4);
        add(section.start, "SetHUDBeatRate", section.form == Form::chorus ? 2 : 4);
        if (section.form == Form::chorus) {
            add(section.start, "Script", R"(["quake", 8])");
        }
    }
    add(song.first(Form::bridge).start, "SetBPM", song.bpm() / 2);
    add(song.first(Form::bridge).end, "SetBPM", song.bpm());
    add(song.first(Form::ending).end - 2, "Script", R"(["cheer", 1200])");
    return events;
}

} // namespace

std::string funkin_view_notes(const Song& song) {
    constexpr double position_units = 100'000; // To the second.
    constexpr double duration_units = 200;
    std::string bytes;
    for (const Arrow& arrow : duet_arrows(song, Level::hard)) {
        const std::uint64_t position = std::llround(song.seconds(arrow.beat) * position_units);
        const std::uint64_t duration = std::llround(arrow.hold * song.beat_seconds() * duration_units);
        const std::uint64_t column = arrow.lane;
        append_little_endian(bytes, position << 23 | duration << 10 | column << 6 | (arrow.player ? 1 : 0),
                             8);
    }
    return bytes;
}

std::string funkin_view_header(const Song& song, std::string_view audio_folder) {
    return fmt::format(R"(Title: {0}
Artist: Tutti
Genre: Funk
Speed: 0.9
BPM: {1}
Time Signature: 4/4
Stage: stage
Instrumental: {2}/Inst.ogg
Voices: {2}/Voices-Opponent.ogg, {2}/Voices-Player.ogg
Mania: 4
Difficulty: #2
Characters:
dad, enemy
pos 100 100
cam 0 0
gf, other
pos 400 130
cam 0 0
bf, player
pos 770 100
cam 0 0
)",
                       song.title(), song.bpm(), audio_folder);
}

std::string funkin_view_events(const Song& song) {
    Timeline events;
    const auto add = [&](double beat, std::string_view event) {
        events.add(beat, fmt::format("pos {:.3f} {}\n", milliseconds(song, beat), event));
    };
    for (int count = 0; count < beats_per_bar; ++count) {
        add(song.first(Form::verse).start - beats_per_bar + count, fmt::format("ctd {}", count));
    }
    const Section& build = song.first(Form::build);
    add(build.start, "sig 2/4");
    add(build.start, "fov 1.15 tween true duration 7");
    add(build.end, "sig 4/4");

    const Section& bridge = song.first(Form::bridge);
    add(bridge.start, fmt::format("bpm {} intrp false", song.bpm() / 2));
    add(bridge.start, "vignt alpha 0.7 color 0x14002AFF tween true duration 1");
    add(bridge.start, "noise alpha 0.12 color 0xB090FFFF tween true duration 1");
    add(bridge.start, "fov 1.2 tween true duration 6");
    add(bridge.end - 2, "shake 3 tween true duration 0.9 axis 1");
    add(bridge.end, fmt::format("bpm {} intrp false", song.bpm()));
    add(bridge.end, "vignt alpha 0.3 color 0xFF3C8CFF tween true duration 0.3");
    add(bridge.end, "noise alpha 0 color 0xB090FFFF tween true duration 0.3");
    add(song.first(Form::ending).start, "vignt alpha 0 color 0xFF3C8CFF tween true duration 2");

    for (const double drop : {build.end, bridge.end}) {
        add(drop, "fov 1 tween true duration 0.25");
        add(drop, "shake 7 axis 2");
        add(drop + sixteenth, "shake 0 tween true duration 0.4 axis 2");
    }
    return events.join("");
}

std::string enigma_chart(const Song& song, Level level) {
    const bool hard = level == Level::hard;
    return fmt::format(R"json({{
  "chartVersion": "1.0.0-EE",
  "metadata": {{"name": "{} (Enigma)", "artist": "Tutti", "difficulty": "{}", "freeplayColor": "#C2479B"}},
  "gameplay": {{
    "strumlineSize": 4, "noteOffset": 0, "bpm": {}, "noteStyle": "normal", "scrollSpeed": {},
    "playerChar": "bf", "cpuChar": "dad", "gfChar": "gf", "additionalChars": [], "stage": "boardwalk"
  }},
  "notes": [
    {}
  ],
  "events": [
    {}
  ]
}}
)json",
                       song.title(), hard ? "hard" : "easy", song.bpm(), hard ? 2.2 : 1.5,
                       enigma_notes(song, level).join(",\n    "), enigma_events(song).join(",\n    "));
}

std::string_view enigma_script() {
    return R"(-- onEvent runs once for each Script event, when the chart loads.
-- emit(delay, name, values...) adds an ordinary event, `delay` milliseconds after the Script event.

local effects = {}

-- A jolt of the camera that dies away in four steps.
function effects.quake(pixels)
  for step = 0, 4 do
    emit(step * 90, "SetCameraShake", pixels * (4 - step) // 4)
  end
end

-- The player cheers, and the opponent joins in a moment later.
function effects.cheer(milliseconds)
  emit(0, "ForceCharacterAnim", 0, "hey", milliseconds)
  emit(240, "ForceCharacterAnim", 1, "hey", milliseconds)
end

function onEvent(type, ...)
  effects[type](...)
end
)";
}

} // namespace tutti::demos
