#pragma once

#include "charts/formats/mania/map_builder.h"
#include "charts/formats/mania/osu_text.h"
#include "charts/formats/mania/timing.h"
#include "engine/base/text.h"

#include <array>

/// The parts of the reader of `.osu` files, and what its writer shares.
namespace tutti::charts::mania {

inline constexpr int most_osu_keys = 18;
/// Mappers time their notes this much ahead of the sound, as the game's editor leads them to.
inline constexpr SongTime music_lead = std::chrono::milliseconds(20);

// Of a hit object.
inline constexpr int tap_bit = 1;
inline constexpr int hold_bit = 128;
inline constexpr int field_width = 512;
inline constexpr std::array<std::string_view, 4> sample_names{"normal", "whistle", "finish", "clap"};
/// By their numbers, from 1.
inline constexpr std::array<std::string_view, 3> set_names{"normal", "soft", "drum"};

// Of a timing point.
inline constexpr double ms_a_minute = 60'000;
inline constexpr int no_first_bar_line = 8;
inline constexpr double slowest_velocity = 0.01;
inline constexpr double fastest_velocity = 10;

/// Within what the game allows.
double bpm_of_beat(double beat_ms);
/// The tempo that scrolls at speed 1. `end` is that of the last note.
double osu_base_bpm(std::vector<TempoPoint> tempos, SongTime end);

struct OsuText {
    explicit OsuText(std::string_view whole);

    std::size_t offset_of(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - text.data());
    }
    WrittenName written(std::string_view name) const { return {name, name.empty() ? 0 : offset_of(name)}; }

    void for_each_entry(std::string_view section, auto&& visit,
                        Comments comments = Comments::anywhere) const {
        for (auto [name, body] : sections) {
            for (std::string_view line;
                 equal_ignoring_case(name, section) && !(line = take_entry(body, comments)).empty();) {
                visit(line);
            }
        }
    }
    /// The last that the key has; empty if there is none.
    std::string_view value(std::string_view section, std::string_view key) const;

    std::string_view text;
    std::vector<Section> sections;
    /// Old versions of the game were this much out, and their maps are moved later to make up for it.
    double shift_ms = 0;
};

/// Which samples a note makes. A number that is 0 is left to the timing point.
struct SampleChoice {
    int set = 0;
    int index = 0;
    int volume = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 inside the defaulted operator for a pointer.
    auto operator<=>(const SampleChoice&) const = default;
};

/// `[TimingPoints]`.
class OsuTiming {
public:
    OsuTiming(const OsuText& map, const Source& source);

    SampleChoice samples_at(double ms) const;
    /// How long a slider takes over the distance that it covers in a beat at velocity 1, in milliseconds.
    double slider_beat_at(double ms) const;
    /// Sets the tempo and the scroll. `end` is that of the last note.
    void apply_to(Chart& chart, SongTime end) const;

private:
    struct Point {
        double ms = 0;
        double beat_ms = 0;
        int beats_in_bar = 4;
        SampleChoice samples;
        bool is_red = true;
        int effects = 0;
    };

    static std::optional<Point> point_of(std::string_view line);

    /// By time: the first red line, and then the green ones.
    std::vector<Point> points_;
    std::vector<TempoPoint> tempos_;
    std::vector<Change> velocities_;
};

/// `[HitObjects]`. The chart must have its lanes.
void read_hit_objects(const OsuText& map, const OsuTiming& timing, double slider_multiplier,
                      MapBuilder& builder);

/// `[Events]`, and the samples of the set's storyboard.
void read_osu_events(const OsuText& map, MapBuilder& builder);

} // namespace tutti::charts::mania
