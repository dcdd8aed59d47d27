#include "game/games/mania/osr.h"

#include "charts/chart_hash.h"
#include "charts/formats/sectioned_text.h"
#include "charts/formats/source.h"
#include "engine/base/lzma.h"
#include "engine/base/text.h"
#include "engine/media/md5.h"
#include "game/games/mania/rules.h"
#include "game/games/mania/rules/note_counts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace tutti::games::mania {
namespace {

using charts::take_field;

/// Of the file, and of its frames once unpacked.
constexpr std::size_t most_osr_bytes = std::size_t{32} << 20;
constexpr std::size_t most_osr_inputs = 2'000'000;

/// The fields of a file, taken from the front. Throws if they run out.
class OsrFields {
public:
    explicit OsrFields(std::string_view bytes) : unread_(bytes) {}

    std::string_view bytes(std::uint64_t count) {
        if (count > unread_.size()) {
            throw std::runtime_error("it ends too soon");
        }
        const std::string_view taken = unread_.substr(0, static_cast<std::size_t>(count));
        unread_.remove_prefix(taken.size());
        return taken;
    }

    /// Little-endian.
    std::uint32_t number(std::size_t size) {
        std::uint32_t value = 0;
        for (std::size_t place = 0; place < size; ++place) {
            value |= std::uint32_t{static_cast<std::uint8_t>(bytes(1).front())} << (8 * place);
        }
        return value;
    }

    /// A mark that it is there, its length in groups of seven bits, and its bytes.
    std::string_view text() {
        const std::uint32_t mark = number(1);
        if (mark != 0 && mark != 0x0B) {
            throw std::runtime_error("it is not an osu! replay");
        }
        std::uint64_t length = 0;
        for (std::uint32_t group = mark != 0 ? 0x80 : 0, shift = 0; (group & 0x80) != 0 && shift < 35;
             shift += 7) {
            group = number(1);
            length |= std::uint64_t{group & 0x7F} << shift;
        }
        return bytes(length);
    }

private:
    std::string_view unread_;
};

struct OsrFile {
    std::uint32_t version = 0;
    std::string_view map_md5;
    std::uint32_t judgements = 0;
    std::uint32_t mods = 0;
    std::string frames;

    enum Mod : std::uint8_t {
        no_fail = 0,
        easy = 1,
        hard_rock = 4,
        double_time = 6,
        half_time = 8,
        nightcore = 9,
        random = 21,
        score_v2 = 29,
        mirror = 30
    };
    bool has(Mod bit) const { return (mods >> bit & 1U) != 0; }
    bool judges_tails() const {
        constexpr std::uint32_t first_lazer_version = 30'000'000;
        return version >= first_lazer_version || has(score_v2);
    }
};

OsrFile parse_osr(std::string_view bytes) {
    constexpr std::array<std::string_view, 3> other_modes{"osu!standard", "osu!taiko", "osu!catch"};
    OsrFields fields(bytes);
    OsrFile file;
    const std::uint32_t mode = fields.number(1);
    file.version = fields.number(4);
    file.map_md5 = fields.text();
    if (mode != other_modes.size()) {
        throw std::runtime_error(
            mode < other_modes.size()
                ? fmt::format("it is of {}, and Tutti plays osu!mania", other_modes.at(mode))
                : "it is not an osu! replay");
    }
    fields.text(); // the player
    fields.text(); // its own hash
    for (int verdict = 0; verdict < 6; ++verdict) {
        file.judgements += fields.number(2);
    }
    fields.bytes(4 + 2 + 1); // score, longest combo, full combo
    file.mods = fields.number(4);
    if (file.has(OsrFile::random)) {
        throw std::runtime_error("it was played with osu!'s Random mod, whose lanes Tutti cannot make again");
    }
    fields.text();   // the life graph
    fields.bytes(8); // the date
    const std::string_view packed = fields.bytes(fields.number(4));
    if (packed.empty()) {
        throw std::runtime_error("it holds a score, but no key presses");
    }
    file.frames = unpack_lzma(packed, most_osr_bytes);
    return file;
}

play::RuleVersion rules_of_osr(const OsrFile& file) {
    play::RuleVersion rules = play::latest(
        *std::ranges::find(rule_sets, file.judges_tails() ? "osu-lazer" : "osu", &play::RuleSet::name));
    const auto take = [&](OsrFile::Mod bit, OsuMod mod) { rules.mods |= file.has(bit) ? mod : 0; };
    take(OsrFile::hard_rock, hard_rock);
    take(OsrFile::easy, easy);
    take(OsrFile::half_time, half_time);
    take(OsrFile::no_fail, no_fail);
    return rules;
}

/// Each frame is `milliseconds since the last|a bit for each lane that is down|y|z`.
std::vector<play::Input> inputs_of_frames(std::string_view frames, double start_ms) {
    constexpr double seed_mark = -12345;
    constexpr int most_lanes = 20;
    std::vector<play::Input> inputs;
    double time_ms = start_ms;
    SongTime latest = -time_limit;
    std::uint32_t down = 0;
    for (std::size_t number = 1; !trim(frames).empty(); ++number) {
        std::string_view frame = take_field(frames, ',');
        const std::optional<double> delta = parse_number(take_field(frame, '|'));
        const std::optional<double> x = parse_number(take_field(frame, '|'));
        const std::optional<double> y = parse_number(take_field(frame, '|'));
        if (!delta || !x || !y || std::abs(time_ms + *delta) > to_seconds(time_limit) * 1000) {
            throw std::runtime_error(fmt::format("its frame {} is damaged", number));
        }
        if (*delta == seed_mark) {
            continue;
        }
        time_ms += *delta;
        const SongTime time = from_seconds(time_ms / 1000);
        const bool is_opening_mark = number <= 2 && *x == 256 && *y == -500;
        if (is_opening_mark || time < latest) {
            continue;
        }
        latest = time;
        const auto keys = static_cast<std::uint32_t>(std::clamp<double>(*x, 0, 1 << most_lanes));
        for (std::int16_t lane = 0; lane < most_lanes; ++lane) {
            if (((keys ^ down) >> lane & 1U) != 0) {
                inputs.push_back(
                    {time, (keys >> lane & 1U) != 0 ? play::InputKind::key_down : play::InputKind::key_up,
                     lane});
            }
        }
        down = keys;
        if (inputs.size() > most_osr_inputs) {
            throw std::runtime_error(fmt::format("it has more than the limit of {} inputs", most_osr_inputs));
        }
    }
    return inputs;
}

/// By its MD5. A map that was saved again has another, so the next best sign is its number of notes.
void find_map(const OsrFile& file, const charts::Source& source, const charts::Song& song,
              play::Replay& replay) {
    charts::Diagnostics ignored;
    const auto has_md5 = [&](const charts::Chart& chart) {
        const auto bytes =
            chart.files.empty()
                ? std::nullopt
                : charts::Source(chart.files.front(), ignored).read_bytes(charts::limits::text_bytes);
        return bytes && equal_ignoring_case(engine::md5_of(*bytes), file.map_md5);
    };
    auto map = std::ranges::find_if(song.charts, has_md5);
    if (map != song.charts.end()) {
        replay.hash = charts::hash_of(*map);
    } else {
        source.warning({}, "the MD5 differs: this replay is of another map, or the map has been saved again");
        map = std::ranges::find(song.charts, file.judgements, [&](const charts::Chart& chart) {
            const NoteCounts counts(chart);
            return file.judges_tails() ? counts.heads_and_tails : counts.heads;
        });
        // No chart has this for its hash, so the play is marked as on another chart.
        replay.hash = std::string(map == song.charts.end() ? "0" : "");
    }
    replay.chart = map == song.charts.end() ? 0 : static_cast<std::size_t>(map - song.charts.begin());
}

} // namespace

std::optional<play::Replay> read_osr(const charts::Source& source, const charts::Song& song) {
    const std::optional<std::string> bytes = source.read_bytes(most_osr_bytes);
    if (!bytes) {
        return std::nullopt;
    }
    try {
        const OsrFile file = parse_osr(*bytes);
        // Life here is only near to osu!'s, and must not cut short a play that went to its end there.
        play::Replay replay{
            .rules = rules_of_osr(file), .mirror = file.has(OsrFile::mirror), .no_fail = true};
        if (file.has(OsrFile::double_time) || file.has(OsrFile::nightcore)) {
            replay.rate = 1.5;
        } else if (file.has(OsrFile::half_time)) {
            replay.rate = 0.75;
        }
        find_map(file, source, song, replay);
        replay.inputs = inputs_of_frames(
            file.frames, song.charts.at(replay.chart.value_or(0)).parameter("replay_shift", 0));
        return replay;
    } catch (const std::runtime_error& mistake) {
        source.error({}, fmt::format("cannot play this replay: {}", mistake.what()));
        return std::nullopt;
    }
}

} // namespace tutti::games::mania
