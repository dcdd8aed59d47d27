#include "engine/audio/audio_device.h"

#include "engine/platform/subsystem.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/core.h>

#include <atomic>
#include <optional>
#include <stdexcept>
#include <thread>

namespace tutti::engine {
namespace {

constexpr int min_buffer_frames = 64;
constexpr int max_buffer_frames = 8192;

class AudioSubsystem {
public:
    AudioSubsystem() {
        if (!subsystem_.started()) {
            throw std::runtime_error(SDL_GetError());
        }
    }

private:
    Subsystem subsystem_{SDL_INIT_AUDIO};
};

class SoundCard {
public:
    SoundCard(const std::string& name, int buffer_frames, AudioDevice::Callback& callback) {
        // SDL_mixer has one hook a process, and would hand it over without a word.
        if (Mix_QuerySpec(nullptr, nullptr, nullptr) != 0) {
            throw std::runtime_error("this program has a device open already");
        }
        constexpr int no_format_changes = 0;
        if (Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, buffer_frames,
                                name.empty() ? nullptr : name.c_str(), no_format_changes) != 0) {
            throw std::runtime_error(Mix_GetError());
        }
        SDL_AddEventWatch(watch_for_removal, this);
        Mix_HookMusic(fill, &callback);
    }

    ~SoundCard() {
        Mix_HookMusic(nullptr, nullptr);
        SDL_DelEventWatch(watch_for_removal, this);
        Mix_CloseAudio();
    }

    SoundCard(const SoundCard&) = delete;
    SoundCard& operator=(const SoundCard&) = delete;

    bool lost() const { return lost_; }

private:
    static void fill(void* callback, Uint8* bytes, int size) {
        const std::span frames(reinterpret_cast<PcmFrame*>(bytes), size / sizeof(PcmFrame));
        (*static_cast<AudioDevice::Callback*>(callback))(frames);
    }

    /// Callbacks go on after a device is unplugged; only this event tells. Its `which` is 0 for a device that
    /// is not open.
    static int watch_for_removal(void* card, SDL_Event* event) {
        if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0 &&
            event->adevice.which != 0) {
            static_cast<SoundCard*>(card)->lost_ = true;
        }
        return 0;
    }

    std::atomic<bool> lost_ = false;
};

/// The null twin.
void consume_at_host_pace(const std::stop_token& stop, int buffer_frames,
                          const AudioDevice::Callback& callback) {
    // Further behind than this, as after the machine slept, it stalls as a card would instead of racing.
    constexpr std::chrono::milliseconds max_catch_up{250};
    std::vector<PcmFrame> buffer(buffer_frames);
    auto start = std::chrono::steady_clock::now();
    for (std::int64_t frames = buffer_frames; !stop.stop_requested(); frames += buffer_frames) {
        callback(buffer);
        const auto due = start + duration_of_frames(frames);
        std::this_thread::sleep_until(due);
        if (const auto behind = std::chrono::steady_clock::now() - due; behind > max_catch_up) {
            start += behind;
        }
    }
}

} // namespace

std::vector<std::string> audio_device_names() {
    try {
        const AudioSubsystem subsystem;
        std::vector<std::string> names;
        const int count = SDL_GetNumAudioDevices(0);
        for (int index = 0; index < count; ++index) {
            if (const char* name = SDL_GetAudioDeviceName(index, 0)) {
                names.emplace_back(name);
            }
        }
        return names;
    } catch (const std::runtime_error&) {
        return {};
    }
}

struct AudioDevice::State {
    Callback callback;
    AudioStatus status;
    std::optional<AudioSubsystem> subsystem; ///< Outlives a suspension, which makes waking quick.
    std::optional<SoundCard> card;
    std::optional<std::jthread> null_twin;

    void open_card(const std::string& name, int buffer_frames) {
        try {
            if (!subsystem) {
                subsystem.emplace();
            }
            card.emplace(name, buffer_frames, callback);
            status.device = name;
        } catch (const std::runtime_error& error) {
            if (name.empty()) {
                status.fallback = fmt::format("no audio device ({}); playing in silence", error.what());
                return;
            }
            status.fallback =
                fmt::format("audio device \"{}\" did not open ({}); using the default", name, error.what());
            open_card("", buffer_frames);
        }
    }
};

AudioDevice::AudioDevice(Callback callback) : state_(std::make_unique<State>()) {
    state_->callback = std::move(callback);
}

AudioDevice::~AudioDevice() = default;

void AudioDevice::open(const AudioSettings& settings) {
    suspend();
    const int buffer_frames = std::clamp(settings.buffer_frames, min_buffer_frames, max_buffer_frames);
    state_->status = {};
    if (!settings.silent) {
        state_->open_card(settings.device, buffer_frames);
    }
    if (!state_->card) {
        state_->status.silent = true;
        state_->null_twin.emplace(consume_at_host_pace, buffer_frames, std::cref(state_->callback));
    }
}

void AudioDevice::suspend() {
    state_->card.reset();
    state_->null_twin.reset();
}

bool AudioDevice::suspended() const {
    return !state_->card && !state_->null_twin;
}

bool AudioDevice::lost() const {
    return state_->card && state_->card->lost();
}

const AudioStatus& AudioDevice::status() const {
    return state_->status;
}

} // namespace tutti::engine
