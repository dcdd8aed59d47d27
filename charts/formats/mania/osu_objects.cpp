#include "charts/formats/mania/osu_map.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace tutti::charts::mania {
namespace {

constexpr int slider_bit = 2;
constexpr int spinner_bit = 8;

struct WrittenSample {
    std::string_view text;
    int bits = 0;
    /// The timing point's.
    SampleChoice usual;

    bool operator==(const WrittenSample&) const = default;
};

/// All that decides how a note sounds.
struct HitSample {
    /// One for each of `sample_names`.
    int bits = 0;
    int addition_set = 0;
    SampleChoice choice;
    /// Replaces the samples.
    std::string_view file;

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 inside the defaulted operator for a pointer.
    auto operator<=>(const HitSample&) const = default;
};

std::string sample_name(int set, std::string_view sample) {
    const bool is_known = set >= 1 && set <= std::ssize(set_names);
    return fmt::format("{}-hit{}", set_names.at(is_known ? static_cast<std::size_t>(set - 1) : 0), sample);
}

class ObjectReader {
public:
    ObjectReader(const OsuText& map, const OsuTiming& timing, double slider_multiplier, MapBuilder& builder)
        : map_(map), timing_(timing), slider_multiplier_(slider_multiplier), builder_(builder) {
        const std::string name = to_lower(map.value("General", "SampleSet"));
        usual_set_ = 1 + static_cast<int>(std::ranges::find(set_names, name) - set_names.begin());
    }

    void read(std::string_view line) {
        Fields fields(line);
        int x = fields.whole();
        fields.skip();
        const double ms = fields.number() + map_.shift_ms;
        const int type = fields.whole();
        const int sound_bits = fields.whole(0);
        const int kinds = type & (tap_bit | slider_bit | spinner_bit | hold_bit);
        // The lowest bit decides.
        const int kind = kinds & -kinds;
        double end_ms = ms;
        if (kind == slider_bit) {
            end_ms += slider_length(fields, ms);
        } else if (kind == spinner_bit) {
            x = field_width / 2;
            end_ms = fields.number() + map_.shift_ms;
        } else if (kind == hold_bit) {
            Fields hold(fields.rest, ':');
            end_ms = hold.number(ms - map_.shift_ms) + map_.shift_ms;
            fields.rest = hold.rest;
            fields.are_sound = fields.are_sound && hold.are_sound;
        } else if (kind != tap_bit && fields.are_sound) {
            return leave_out(line, fmt::format("{} is no type of note: 1 is a tap, and 128 a hold", type));
        }
        // Most notes sound like the one before.
        if (const WrittenSample written{take_field(fields.rest), sound_bits, timing_.samples_at(ms)};
            fields.are_sound && written != last_written_) {
            const std::optional<HitSample> sample = sample_of(written);
            last_details_ = sample ? std::optional(details_of(*sample)) : std::nullopt;
            last_written_ = written;
        }
        if (!fields.are_sound || !last_details_) {
            return leave_out(line, "expected the numbers X,Y,TIME,TYPE,SOUND, and for a hold its END");
        }
        const int lane = std::clamp(x, 0, field_width - 1) * builder_.chart().lanes.count / field_width;
        builder_.add({.time = from_ms(ms),
                      .lane = static_cast<float>(lane),
                      .source = static_cast<SourceOffset>(map_.offset_of(line)),
                      .details = *last_details_},
                     from_ms(end_ms));
    }

private:
    void leave_out(std::string_view line, std::string_view reason) const {
        builder_.source().warning(map_.offset_of(line), fmt::format("this note is left out; {}", reason));
    }

    /// In milliseconds. It takes the fields up to the samples.
    double slider_length(Fields& fields, double ms) const {
        fields.skip();
        const double spans = std::max(fields.whole(), 1);
        const double beats = spans * fields.number(0) / (100 * slider_multiplier_);
        fields.skip();
        fields.skip();
        return beats * timing_.slider_beat_at(ms);
    }

    std::optional<HitSample> sample_of(const WrittenSample& written) const {
        const auto& [text, bits, usual] = written;
        Fields fields(text, ':');
        const auto next_or = [&](int otherwise) {
            const int own = fields.whole(0);
            return own > 0 ? own : otherwise;
        };
        HitSample sample{.bits = (bits & 0b1110) != 0 ? bits & 0b1111 : 1};
        sample.choice.set = next_or(usual.set > 0 ? usual.set : usual_set_);
        sample.addition_set = next_or(sample.choice.set);
        sample.choice.index = next_or(usual.index);
        sample.choice.volume = std::clamp(next_or(usual.volume), 0, 100);
        sample.file = take_name(fields.rest);
        return fields.are_sound ? std::optional(sample) : std::nullopt;
    }

    std::uint32_t details_of(const HitSample& sample) {
        // Past this many different ones, notes make Tutti's own sound.
        if (details_.size() >= limits::note_types && !details_.contains(sample)) {
            return 0;
        }
        const auto [entry, is_new] = details_.try_emplace(sample);
        if (is_new) {
            entry->second = builder_.chart().add_details({.sounds = sounds_of(sample)});
        }
        return entry->second;
    }

    std::vector<NoteSound> sounds_of(const HitSample& sample) {
        const float volume = static_cast<float>(sample.choice.volume) / 100;
        if (!sample.file.empty()) {
            return {{builder_.sound(map_.written(sample.file)), volume}};
        }
        std::vector<NoteSound> sounds;
        for (std::size_t bit = 0; bit < sample_names.size(); ++bit) {
            if ((sample.bits >> bit & 1) != 0) {
                const std::string name =
                    sample_name(bit == 0 ? sample.choice.set : sample.addition_set, sample_names.at(bit));
                // Index 0 asks for the skin's sound.
                const int index = sample.choice.index;
                const std::optional<std::int32_t> keysound =
                    index > 0 ? builder_.hit_sample(index > 1 ? fmt::format("{}{}", name, index) : name) : -1;
                sounds.push_back({keysound.value_or(-1), keysound ? volume : 0, false, name});
            }
        }
        return sounds;
    }

    const OsuText& map_;
    const OsuTiming& timing_;
    double slider_multiplier_;
    MapBuilder& builder_;
    int usual_set_ = 1;
    std::map<HitSample, std::uint32_t> details_;
    std::optional<WrittenSample> last_written_;
    std::optional<std::uint32_t> last_details_;
};

} // namespace

void read_hit_objects(const OsuText& map, const OsuTiming& timing, double slider_multiplier,
                      MapBuilder& builder) {
    ObjectReader reader(map, timing, slider_multiplier, builder);
    map.for_each_entry("HitObjects", [&](std::string_view line) { reader.read(line); });
}

} // namespace tutti::charts::mania
