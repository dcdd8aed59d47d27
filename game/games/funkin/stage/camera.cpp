#include "game/games/funkin/stage/camera.h"

#include "charts/chart.h"
#include "charts/note_stream.h"
#include "game/games/funkin/cast/troupe.h"
#include "game/play/events/countdown.h"
#include "game/ui/theme.h"

namespace tutti::games::funkin {
namespace {

bool aims_camera(const charts::Event& event) {
    return std::ranges::any_of(event.actions, [](const charts::Action& action) {
        return std::holds_alternative<charts::actions::FollowCamera>(action) ||
               std::holds_alternative<charts::actions::PlaceCamera>(action);
    });
}

/// Samples the notes instead of reading them all, as there may be hundreds of millions.
play::CameraTrack following_singers(const charts::Chart& chart, double speed) {
    constexpr int most_stretches = 256;
    constexpr int notes_sampled = 64;
    constexpr SongTime head_start = std::chrono::milliseconds(350);
    const charts::NoteSummary& summary = chart.notes->summary();
    const SongTime stretch =
        std::max<SongTime>(std::chrono::milliseconds(800), (summary.last - summary.first) / most_stretches);

    play::CameraTrack track(chart.cast, speed);
    charts::NoteStream stream(*chart.notes);
    std::optional<int> followed;
    while (stream.peek() != nullptr) {
        const SongTime start = stream.peek()->time;
        const int singer = stream.peek()->side;
        // The camera stays with a singer who is still going.
        bool stays = false;
        for (int taken = 0; taken < notes_sampled; ++taken, stream.pop()) {
            if (stream.peek() == nullptr || stream.peek()->time >= start + stretch) {
                break;
            }
            stays = stays || followed == stream.peek()->side;
        }
        if (!stays) {
            track.add(start - head_start, charts::actions::FollowCamera{singer});
            followed = singer;
        }
        if (stream.peek() != nullptr && stream.peek()->time < start + stretch) {
            stream.seek(start + stretch);
        }
    }
    return track;
}

play::CameraTrack following_events(const charts::Chart& chart, double speed) {
    play::CameraTrack track(chart.cast, speed);
    for (const charts::Event& event : chart.events) {
        for (const charts::Action& action : event.actions) {
            if (const auto* follow = std::get_if<charts::actions::FollowCamera>(&action)) {
                track.add(event.time, *follow);
            } else if (const auto* place = std::get_if<charts::actions::PlaceCamera>(&action)) {
                track.add(event.time, *place);
            }
        }
    }
    return track;
}

} // namespace

Camera::Camera(const charts::Chart& chart, const Troupe& troupe, double speed)
    : troupe_(troupe), start_(play::start_time_of(chart, play::countdown_of(chart))) {
    if (!chart.cast.characters.empty() && std::ranges::none_of(chart.events, aims_camera)) {
        own_track_ = following_singers(chart, speed);
    } else if (speed != 1) {
        own_track_ = following_events(chart, speed);
    }
}

Shot Camera::shot(const Frame& frame) const {
    std::array<charts::StagePoint, play::directed_characters> aims;
    for (std::size_t character = 0; character < aims.size(); ++character) {
        const Vec2 aim = troupe_.aim(character, frame);
        aims[character] = {aim.x, aim.y};
    }
    const play::EventState& events = frame.events;
    const charts::StagePoint directed_aim =
        (own_track_ ? own_track_->at(frame.now) : events.camera).among(aims);
    Vec2 aim(directed_aim.x, directed_aim.y);
    const auto& [start_x, start_y] = troupe_.stage().camera_start;
    const auto to_go = static_cast<float>(1 - play::glided(to_seconds(frame.now - start_), 1));
    aim += (Vec2(start_x.value_or(aim.x), start_y.value_or(aim.y)) - aim) * to_go;
    const double directed =
        troupe_.zoom(frame) * (events.camera_zoom - events.direct_zoom) + events.direct_zoom;
    const double zoom = directed * events.fov + events.stage.bop + events.stage.pulse;
    // Stages are laid out for 16:9. A narrower screen draws back, or it would lose the singer at its edge.
    constexpr float least_width = 1160;
    const float scale = troupe_.stage().has_scenery
                            ? covering_scale(frame.size)
                            : std::min(theme::scale_of(frame.size), frame.size.x / least_width);
    const float shake = frame.look.reduced_motion ? 0 : troupe_.stage().view.at(frame.now).shake;
    const double seconds = to_seconds(frame.now);
    return {.aim = aim + shake * stage_view * Vec2(std::sin(seconds * 151), std::sin(seconds * 113)),
            .zoom = static_cast<float>(std::clamp(zoom, 0.1, 20.0)) * scale,
            .screen = frame.size};
}

} // namespace tutti::games::funkin
