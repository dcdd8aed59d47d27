#include "game/play/replay.h"

#include "charts/chart_hash.h"
#include "game/play/session.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace tutti::play {
namespace {

/// Digit for digit, since a double cannot hold every microsecond of the longest songs.
std::string six_decimals(SongTime time) {
    constexpr SongTime::rep per_second = 1'000'000;
    const SongTime::rep size = std::abs(time.count());
    return fmt::format("{}{}.{:06}", time < SongTime{} ? "-" : "", size / per_second, size % per_second);
}

/// A thousandth of a lane is finer than a pixel, and keeps the lines short.
float recorded_coordinate(float value) {
    constexpr double steps_per_lane = 1000;
    constexpr double farthest = 1000;
    const double bounded = std::isnan(value) ? farthest : std::clamp<double>(value, -farthest, farthest);
    return static_cast<float>(std::round(bounded * steps_per_lane) / steps_per_lane);
}

bool is_touch(InputKind kind) {
    return kind == InputKind::touch_down || kind == InputKind::touch_move || kind == InputKind::touch_up;
}

std::string rules_line(RuleVersion rules) {
    std::string line = fmt::format("rules {} {}", rules->name, rules.number);
    for (std::size_t bit = 0; bit < rules->mods.size(); ++bit) {
        if ((rules.mods >> bit & 1U) != 0) {
            line += fmt::format(" {}", rules->mods[bit]);
        }
    }
    return line + '\n';
}

std::string header_text(const Replay& replay) {
    std::string text = "tutti-replay 1\n";
    if (replay.chart) {
        text += fmt::format("chart {}\n", *replay.chart);
    }
    if (!replay.hash.empty()) {
        text += fmt::format("hash {}\n", replay.hash);
    }
    if (replay.rules) {
        text += rules_line(*replay.rules);
    }
    if (replay.playfield) {
        text += fmt::format("playfield {}\n", replay.playfield->name);
    }
    if (replay.rate) {
        text += fmt::format("rate {}\n", *replay.rate);
    }
    if (replay.mirror || replay.no_fail) {
        text += fmt::format("mods{}{}\n", replay.mirror ? " mirror" : "", replay.no_fail ? " no-fail" : "");
    }
    if (replay.arrangement.kind != Arrangement::Kind::written) {
        text += fmt::format("{} {}\n", name_of(replay.arrangement.kind), replay.arrangement.seed);
    }
    if (replay.from) {
        text += fmt::format("from {}\n", six_decimals(*replay.from));
    }
    if (replay.to) {
        text += fmt::format("to {}\n", six_decimals(*replay.to));
    }
    if (replay.autoplay) {
        text += "autoplay\n";
    }
    return text;
}

std::string_view words_for(InputKind kind) {
    switch (kind) {
    case InputKind::key_down: return "key down";
    case InputKind::key_up: return "key up";
    case InputKind::touch_down: return "touch down";
    case InputKind::touch_move: return "touch move";
    case InputKind::touch_up: return "touch up";
    case InputKind::pause: break;
    }
    return "pause";
}

} // namespace

Replay replay_for(const PlayOptions& options) {
    return {.rules = options.rules,
            .playfield = options.playfield,
            .rate = options.rate,
            .from = options.from,
            .to = options.to,
            .mirror = options.mirror,
            .autoplay = options.autoplay};
}

std::string write_replay(const Replay& replay) {
    std::string text = header_text(replay);
    const auto out = std::back_inserter(text);
    for (const Input& input : replay.inputs) {
        fmt::format_to(out, "{} {}", six_decimals(input.time), words_for(input.kind));
        if (input.kind != InputKind::pause) {
            fmt::format_to(out, " {}", input.id);
        }
        if (is_touch(input.kind)) {
            fmt::format_to(out, " {:.3f} {:.3f}", input.point.lane, input.point.height);
        }
        text += '\n';
    }
    return text;
}

std::uint64_t pauses_in(const Replay& replay) {
    const auto last_move = std::find_if(replay.inputs.rbegin(), replay.inputs.rend(),
                                        [](const Input& input) { return input.kind != InputKind::pause; });
    return static_cast<std::uint64_t>(
        std::ranges::count(last_move, replay.inputs.rend(), InputKind::pause, &Input::kind));
}

bool predates_shift(const Replay& replay, const charts::Chart& chart) {
    return chart.pack_shift != SongTime::zero() && replay.hash == charts::unshifted_hash_of(chart);
}

Replay fitted_to(Replay replay, const charts::Chart& chart) {
    if (!predates_shift(replay, chart)) {
        return replay;
    }
    const auto shifted = [&](SongTime time) { return std::min(time + chart.pack_shift, time_limit); };
    replay.hash = charts::hash_of(chart);
    for (std::optional<SongTime>* edge : {&replay.from, &replay.to}) {
        *edge = *edge ? std::optional(shifted(**edge)) : std::nullopt;
    }
    for (Input& input : replay.inputs) {
        input.time = shifted(input.time);
    }
    return replay;
}

bool is_of_other_chart(const Replay& replay, const charts::Chart& chart) {
    return !replay.hash.empty() && replay.hash != charts::hash_of(chart);
}

Result marked(Result result, const Replay& replay, const charts::Chart& chart) {
    result.pauses = pauses_in(replay);
    result.of_other_chart = is_of_other_chart(replay, chart);
    return result;
}

Input as_recorded(Input input) {
    Input recorded{.time = std::clamp(input.time, -time_limit, time_limit), .kind = input.kind};
    if (input.kind != InputKind::pause) {
        recorded.id = input.id;
    }
    if (is_touch(input.kind)) {
        recorded.point = {recorded_coordinate(input.point.lane), recorded_coordinate(input.point.height)};
    }
    return recorded;
}

void ReplayPlayer::play_until(Session& session, SongTime time) {
    feed_until(session, time);
    session.advance_to(time);
}

void ReplayPlayer::play_to_end(Session& session) {
    feed_until(session, SongTime::max());
    session.finish();
}

void ReplayPlayer::feed_until(Session& session, SongTime time) {
    for (; !unfed_.empty() && unfed_.front().time <= time; unfed_ = unfed_.subspan(1)) {
        session.feed(unfed_.front());
    }
}

} // namespace tutti::play
