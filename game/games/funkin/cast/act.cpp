#include "game/games/funkin/cast/act.h"

#include "charts/chart.h"
#include "engine/base/text.h"
#include "game/play/events/event_state.h"

namespace tutti::games::funkin {
namespace {

constexpr float steps_per_beat = 4;
/// Poses outlast their steps a little, so that notes a beat apart join up.
constexpr float pose_overhang = 1.1F;

bool mentions(std::string_view name, std::string_view lower_case_word) {
    const auto same = [](char letter, char lower) { return to_lower(letter) == lower; };
    return std::search(name.begin(), name.end(), lower_case_word.begin(), lower_case_word.end(), same) !=
           name.end();
}

/// A further player or opponent with no notes of its own sings along with the first.
std::size_t part_sung_by(std::size_t character, const charts::Chart& chart) {
    const auto& counts = chart.notes->summary().count_by_side;
    if (character >= chart.cast.characters.size() || (character < counts.size() && counts[character] > 0)) {
        return character;
    }
    const charts::Role role = chart.cast.characters[character].role;
    return role == charts::Role::player || role == charts::Role::opponent ? static_cast<std::size_t>(role)
                                                                          : character;
}

/// The latest judgement that is this character's to act out.
const play::Judgement* cue_of(const play::Snapshot& play, const charts::Chart& chart, std::size_t character) {
    const play::Judgement* cue = nullptr;
    const auto consider = [&](const play::Judgement& judgement) {
        const charts::Gesture gesture = chart.details_of(judgement.note).gesture;
        const std::size_t singer = gesture == charts::Gesture::dancer_sings
                                       ? static_cast<std::size_t>(charts::Role::dancer)
                                       : judgement.note.side;
        if (singer == character && gesture != charts::Gesture::none &&
            (cue == nullptr || judgement.time >= cue->time)) {
            cue = &judgement;
        }
    };
    std::ranges::for_each(play.recent, consider);
    for (const std::optional<play::Judgement>& latest : play.latest) {
        if (latest) {
            consider(*latest);
        }
    }
    return cue;
}

Move::Kind kind_of(const play::Judgement& cue, charts::Gesture gesture) {
    if (!play::is_hit(cue.verdict) && cue.verdict != play::Verdict::held) {
        return Move::Kind::miss;
    }
    if (gesture == charts::Gesture::cheer) {
        return Move::Kind::hey;
    }
    return gesture == charts::Gesture::sing_alt ? Move::Kind::sing_alt : Move::Kind::sing;
}

} // namespace

std::optional<Move> move_named(std::string_view name) {
    if (name.empty() || mentions(name, "idle") || mentions(name, "dance")) {
        return std::nullopt;
    }
    Move move{.kind = Move::Kind::hey, .name = name};
    constexpr std::array<std::string_view, 4> ways{"left", "down", "up", "right"};
    for (std::size_t way = 0; way < ways.size(); ++way) {
        if (mentions(name, ways[way])) {
            move.kind = mentions(name, "alt") ? Move::Kind::sing_alt : Move::Kind::sing;
            move.way = static_cast<Way>(way);
        }
    }
    constexpr std::array<std::string_view, 5> troubles{"miss", "sad", "hurt", "scared", "hit"};
    if (std::ranges::any_of(troubles, [&](std::string_view word) { return mentions(name, word); })) {
        move.kind = Move::Kind::miss;
    }
    return move;
}

Act act_of(const Frame& frame, const charts::Chart& chart, const Keys& keys, std::size_t character,
           float sing_steps) {
    const play::CharacterState state =
        character < play::directed_characters ? frame.events.characters[character] : play::CharacterState{};
    Act act{.beat = frame.beat,
            .seconds_per_beat = static_cast<float>(60 / std::clamp(frame.events.bpm, 30.0, 600.0)),
            .idle_animation = state.idle_animation,
            .dance_beats = state.dance_beats};
    if (!state.forced_animation.empty()) {
        act.move = move_named(state.forced_animation);
        if (act.move) {
            act.move->age = static_cast<float>(to_seconds(state.forced_age));
            act.move->left = 1;
        } else {
            act.idle_animation = state.forced_animation;
        }
        return act;
    }

    const play::Judgement* cue = cue_of(frame.play, chart, part_sung_by(character, chart));
    if (cue == nullptr) {
        return act;
    }
    const Move::Kind kind = kind_of(*cue, chart.details_of(cue->note).gesture);
    const bool missed = kind == Move::Kind::miss;
    const SongTime start = missed || cue->part == play::NotePart::head ? cue->time : cue->note.time;
    const SongTime end = missed ? cue->time : std::max(cue->time, cue->note.end());
    const float lingers = sing_steps * pose_overhang * act.seconds_per_beat / steps_per_beat;
    const float left = static_cast<float>(to_seconds(end - frame.now)) + lingers;
    if (left > 0) {
        act.move = Move{.kind = kind,
                        .way = keys.at(cue->lane).way,
                        .age = static_cast<float>(std::max(to_seconds(frame.now - start), 0.0)),
                        .left = left};
    }
    return act;
}

} // namespace tutti::games::funkin
