#include "engine/audio/device/audio_device.h"
#include "engine/platform/page/page.h"

#include <emscripten.h>
#include <emscripten/threading.h>

#include <array>
#include <atomic>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace tutti::engine {
namespace {

/// The browser's count of its output, which wraps.
using OutputFrame = std::uint32_t;

/// Laid out as packaging/web/workers/speaker-worklet.js reads it. An output frame's place is its number's
/// remainder.
struct Ring {
    std::atomic<OutputFrame> taken_until = 0;
    std::array<PcmFrame, 16384> frames{};
};

/// What the browser last said of its output.
struct Hearing {
    OutputFrame frame = 0;
    /// When that frame reaches the ear.
    HostTime time;
    /// How many it takes at once.
    int burst_frames = 0;
};

struct Speaker {
    Ring ring;
    std::mutex mutex;
    /// Nothing before the first tap, and while the page is hidden or interrupted.
    std::optional<Hearing> hearing;
};

Speaker& speaker() {
    static Speaker only;
    return only;
}

std::optional<Hearing> latest_hearing() {
    const std::scoped_lock lock(speaker().mutex);
    return speaker().hearing;
}

int frames_between(OutputFrame from, OutputFrame to) {
    return static_cast<std::int32_t>(to - from);
}

constexpr int piece_frames = 256;
constexpr auto piece_length = std::chrono::round<HostClock::duration>(FrameDuration(piece_frames));
/// Less far behind than this, the song keeps time and loses some sound. Further, it stalls.
constexpr FrameDuration most_catch_up{sample_rate / 4};

} // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE Ring* tutti_sound_ring() {
    return &speaker().ring;
}

EMSCRIPTEN_KEEPALIVE void tutti_sound_heard(bool is_running, OutputFrame frame, double stamp,
                                            int burst_frames) {
    const std::scoped_lock lock(speaker().mutex);
    speaker().hearing =
        is_running ? std::optional(Hearing{frame, page::host_time(stamp), burst_frames}) : std::nullopt;
}
}

std::vector<std::string> audio_device_names() {
    return {};
}

struct AudioDevice::State {
    Callback callback;
    AudioStatus status{.is_default = true};
    HostTime asked_at;
    std::array<PcmFrame, piece_frames> piece{};
    std::optional<std::jthread> feeder;

    void feed(const std::stop_token& stop, int buffer_frames) {
        while (!stop.stop_requested()) {
            keep_time_in_silence(stop);
            fill_ring(stop, buffer_frames);
        }
    }

    void keep_time_in_silence(const std::stop_token& stop) {
        for (asked_at = HostClock::now(); !stop.stop_requested() && !latest_hearing();) {
            callback(piece);
            asked_at += piece_length;
            HostClock::sleep_until(asked_at);
            if (const HostTime now = HostClock::now(); now - asked_at > most_catch_up) {
                asked_at = now;
            }
        }
    }

    void fill_ring(const std::stop_token& stop, int buffer_frames) {
        constexpr double patience_ms = 20;
        constexpr int most_ahead = std::tuple_size_v<decltype(Ring::frames)> - 2 * piece_frames;
        Ring& ring = speaker().ring;
        OutputFrame next = ring.taken_until;
        for (std::optional<Hearing> heard; !stop.stop_requested() && (heard = latest_hearing());) {
            const OutputFrame taken = ring.taken_until;
            if (frames_between(next, taken) > most_catch_up.count()) {
                next = taken;
            }
            if (frames_between(taken, next) >= std::min(buffer_frames + heard->burst_frames, most_ahead)) {
                emscripten_futex_wait(&ring.taken_until, taken, patience_ms);
                continue;
            }
            const FrameDuration ahead(frames_between(heard->frame, next));
            asked_at = heard->time + std::chrono::round<HostClock::duration>(ahead) - piece_length;
            callback(piece);
            for (const PcmFrame& frame : piece) {
                // What comes too late would be heard a lap later.
                ring.frames[next % ring.frames.size()] =
                    frames_between(taken, next) >= 0 ? frame : PcmFrame{};
                ++next;
            }
        }
    }
};

AudioDevice::AudioDevice(Callback callback) : state_(std::make_unique<State>()) {
    state_->callback = std::move(callback);
}

AudioDevice::~AudioDevice() = default;

void AudioDevice::open(const AudioSettings& settings) {
    state_->feeder.emplace([state = state_.get(), frames = settings.buffer_frames](
                               const std::stop_token& stop) { state->feed(stop, frames); });
}

void AudioDevice::suspend() {
    state_->feeder.reset();
}

bool AudioDevice::suspended() const {
    return !state_->feeder;
}

/// The browser follows the system's device by itself.
bool AudioDevice::outdated() {
    return false;
}

HostTime AudioDevice::asked_at() const {
    return state_->asked_at;
}

const AudioStatus& AudioDevice::status() const {
    return state_->status;
}

} // namespace tutti::engine
