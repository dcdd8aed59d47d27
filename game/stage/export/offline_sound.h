#pragma once

#include "engine/audio/true_peak_limiter.h"
#include "game/stage/export/export.h"
#include "game/stage/soundtrack.h"

namespace tutti::stage {

/// The sound of a play, made as fast as it can be by the mixer that plays live.
class OfflineSound {
public:
    struct Output {
        std::int64_t length = 0; ///< In frames.
        double ceiling = 0;      ///< The greatest true peak, in dBTP.
    };

    /// The audio must outlive this.
    OfflineSound(const Export& job, const SongAudio& audio, SongTime start, Output output);

    /// The frames from where the last call ended up to `end_frame`, counted from the start.
    /// Valid until the next call.
    std::span<const engine::PcmFrame> render_until(std::int64_t end_frame);

private:
    engine::Mixer mixer_;
    ui::SoundBank sounds_;
    std::optional<Soundtrack> soundtrack_;
    engine::TruePeakLimiter limiter_;
    std::int64_t length_;
    std::vector<engine::PcmFrame> frames_;
    std::int64_t rendered_ = 0;
    SongTime position_;
};

} // namespace tutti::stage
