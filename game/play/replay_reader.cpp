#include "charts/formats/source.h"
#include "charts/limits.h"
#include "engine/base/text.h"
#include "game/play/replay.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>

namespace tutti::play {
namespace {

/// Ends the reading of one line.
struct LineMistake {
    const char* place;
    std::string message;
};

/// The words of one line, taken from the left. Each way of taking one throws a `LineMistake` if it is wrong.
class Words {
public:
    explicit Words(std::string_view line) : words_(split_words(line)) {}

    bool empty() const { return next_ == words_.size(); }
    std::string_view peek() const { return words_[next_]; }

    std::string_view word(std::string_view wanted) {
        if (empty()) {
            throw LineMistake{words_.back().data() + words_.back().size(),
                              fmt::format("expected {}", wanted)};
        }
        return words_[next_++];
    }

    double number(std::string_view wanted, double lowest, double highest) {
        const auto value = parse_number(word(wanted));
        if (!value || *value < lowest || *value > highest) {
            reject(wanted);
        }
        return *value;
    }

    int integer(std::string_view name, int lowest, int highest) {
        const std::string wanted = fmt::format("{} from {} to {}", name, lowest, highest);
        const auto value = parse_integer(word(wanted));
        if (!value || *value < lowest || *value > highest) {
            reject(wanted);
        }
        return static_cast<int>(*value);
    }

    SongTime time() {
        return from_seconds(number("a time in seconds", -to_seconds(time_limit), to_seconds(time_limit)));
    }

    /// The one of `items` whose name the next word is.
    template <typename Items, typename Namer = std::identity>
    auto one_of(const Items& items, Namer name_of = {}) {
        const auto chosen = std::ranges::find(items, to_lower(empty() ? "" : peek()), name_of);
        if (chosen == items.end()) {
            std::vector<std::string_view> names;
            std::ranges::transform(items, std::back_inserter(names), name_of);
            const std::string wanted = fmt::format("one of {}", fmt::join(names, ", "));
            word(wanted);
            reject(wanted);
        }
        ++next_;
        return chosen;
    }

    template <typename Enum, std::size_t Count>
    Enum choice(const std::array<std::string_view, Count>& names) {
        return static_cast<Enum>(one_of(names) - names.begin());
    }

    void finish() {
        if (!empty()) {
            ++next_;
            reject("the end of the line");
        }
    }

    /// Complains of the word last taken.
    [[noreturn]] void fail(std::string message) const {
        throw LineMistake{words_[next_ - 1].data(), std::move(message)};
    }

    [[noreturn]] void reject(std::string_view wanted) const {
        constexpr std::size_t longest_quote = 40;
        fail(fmt::format("expected {}, not '{}'", wanted, words_[next_ - 1].substr(0, longest_quote)));
    }

private:
    std::vector<std::string_view> words_;
    std::size_t next_ = 0;
};

enum class HeaderKey : std::uint8_t {
    chart,
    hash,
    rules,
    playfield,
    rate,
    mods,
    random,
    shuffle,
    from,
    to,
    autoplay
};
constexpr std::array<std::string_view, 11> header_keys{
    "chart", "hash", "rules",   "playfield", "rate", "mods", arrangement_names[1], arrangement_names[2],
    "from",  "to",   "autoplay"};

enum class Mod : std::uint8_t { mirror, no_fail };
constexpr std::array<std::string_view, 2> mod_names{"mirror", "no-fail"};

enum class Device : std::uint8_t { key, touch, pause };
constexpr std::array<std::string_view, 3> device_names{"key", "touch", "pause"};

enum class Motion : std::uint8_t { down, up, move };
constexpr std::array<std::string_view, 2> key_motions{"down", "up"};
constexpr std::array<std::string_view, 3> touch_motions{"down", "up", "move"};

void read_signature(Words& words) {
    if (!equal_ignoring_case(words.word(""), "tutti-replay")) {
        words.fail("not a replay: the first line must be 'tutti-replay 1'");
    }
    if (words.word("the format's version") != "1") {
        words.fail("this version of Tutti reads replays of format 1 only");
    }
}

/// With no version, the latest.
RuleVersion read_rules(Words& words, const Repertoire& known) {
    RuleVersion rules = latest(**words.one_of(known.rule_sets, &RuleSet::name));
    if (!words.empty()) {
        const long long number = parse_integer(words.word("")).value_or(0);
        if (number < 1) {
            words.reject("the version of the rules, from 1");
        }
        if (number > rules.number) {
            words.fail(
                fmt::format("this replay needs a later Tutti: this one has the {} rules up to version {}",
                            rules->name, rules.number));
        }
        rules.number = static_cast<int>(number);
    }
    while (!words.empty() && !rules->mods.empty()) {
        rules.mods |= 1U << (words.one_of(rules->mods) - rules->mods.begin());
    }
    return rules;
}

void read_seed(Words& words, Arrangement::Kind kind, Replay& replay) {
    if (replay.arrangement.kind != Arrangement::Kind::written && replay.arrangement.kind != kind) {
        words.fail(fmt::format("this replay is '{}' already", name_of(replay.arrangement.kind)));
    }
    replay.arrangement = {kind, static_cast<std::uint32_t>(words.integer("a seed", 0, highest_seed))};
}

void read_header_line(Words& words, const Repertoire& known, Replay& replay) {
    const auto key = words.choice<HeaderKey>(header_keys);
    if (!replay.inputs.empty()) {
        words.fail("header lines must come before the inputs");
    }
    switch (key) {
    case HeaderKey::chart:
        replay.chart = words.integer("an index", 0, static_cast<int>(charts::limits::charts_in_file) - 1);
        break;
    case HeaderKey::hash:
        replay.hash = to_lower(words.word("hex digits"));
        if (replay.hash.find_first_not_of("0123456789abcdef") != std::string::npos) {
            words.reject("hex digits");
        }
        break;
    case HeaderKey::rules: replay.rules = read_rules(words, known); break;
    case HeaderKey::playfield: replay.playfield = *words.one_of(known.playfields, &Field::name); break;
    case HeaderKey::rate:
        replay.rate = words.number(fmt::format("a rate from {} to {}", slowest_rate, fastest_rate),
                                   slowest_rate, fastest_rate);
        break;
    case HeaderKey::mods:
        while (!words.empty()) {
            (words.choice<Mod>(mod_names) == Mod::mirror ? replay.mirror : replay.no_fail) = true;
        }
        break;
    case HeaderKey::random: read_seed(words, Arrangement::Kind::random, replay); break;
    case HeaderKey::shuffle: read_seed(words, Arrangement::Kind::shuffle, replay); break;
    case HeaderKey::from: replay.from = words.time(); break;
    case HeaderKey::to: replay.to = words.time(); break;
    case HeaderKey::autoplay: replay.autoplay = true; break;
    }
}

void read_key(Words& words, Input& input) {
    input.kind = words.choice<Motion>(key_motions) == Motion::down ? InputKind::key_down : InputKind::key_up;
    input.id = static_cast<std::int16_t>(words.integer("a lane", 0, charts::limits::lanes - 1));
}

void read_touch(Words& words, Input& input) {
    constexpr double farthest = 1e6;
    constexpr std::array kinds{InputKind::touch_down, InputKind::touch_up, InputKind::touch_move};
    input.kind = kinds[words.choice<std::size_t>(touch_motions)];
    input.id = static_cast<std::int16_t>(words.integer("a finger", 0, max_fingers - 1));
    input.point.lane = static_cast<float>(words.number("a lane", -farthest, farthest));
    input.point.height = static_cast<float>(words.number("a height", -farthest, farthest));
}

void read_input_line(Words& words, Replay& replay) {
    Input input{.time = words.time(), .kind = InputKind::pause};
    if (replay.autoplay) {
        words.fail("an autoplay replay has no inputs");
    }
    switch (words.choice<Device>(device_names)) {
    case Device::key: read_key(words, input); break;
    case Device::touch: read_touch(words, input); break;
    case Device::pause: break;
    }
    replay.inputs.push_back(input);
}

bool starts_with_time(const Words& words) {
    const char first = words.peek().front();
    return is_digit(first) || first == '-' || first == '+' || first == '.';
}

} // namespace

std::optional<Replay> read_replay(const charts::Source& source, const Repertoire& known) {
    const std::optional<std::string> text = source.read_text();
    if (!text) {
        return std::nullopt;
    }
    Replay replay;
    bool has_signature = false;
    bool has_mistakes = false;
    for (std::string_view unread = *text; !unread.empty() && !source.is_hopeless();) {
        const std::string_view line = charts::take_line(unread);
        Words words(line.substr(0, line.find('#')));
        if (words.empty()) {
            continue;
        }
        try {
            if (!has_signature) {
                read_signature(words);
            } else if (starts_with_time(words)) {
                read_input_line(words, replay);
            } else {
                read_header_line(words, known, replay);
            }
            words.finish();
            has_signature = true;
        } catch (LineMistake& mistake) {
            source.error(static_cast<std::size_t>(mistake.place - text->data()), std::move(mistake.message));
            has_mistakes = true;
            if (!has_signature) {
                return std::nullopt;
            }
        }
    }
    if (!has_signature) {
        source.error(std::nullopt, "not a replay: the file is empty");
    }
    if (!has_signature || has_mistakes) {
        return std::nullopt;
    }
    // A replay typed by hand may list each press with its release.
    std::ranges::stable_sort(replay.inputs, {}, &Input::time);
    return replay;
}

} // namespace tutti::play
