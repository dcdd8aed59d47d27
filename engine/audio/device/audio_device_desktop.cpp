#include "engine/audio/device/audio_device.h"
#include "engine/base/host_clock.h"
#include "engine/platform/subsystem.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <optional>
#include <stdexcept>
#include <thread>
#include <utility>

namespace tutti::engine {
namespace {

constexpr int min_buffer_frames = 64;
constexpr int max_buffer_frames = 8192;
constexpr std::chrono::milliseconds look_while_open{100};
constexpr std::chrono::milliseconds look_while_silent{500};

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

/// Empty if the driver does not tell.
std::string default_device_name() {
    char* name = nullptr;
    SDL_AudioSpec format{};
    const bool told = SDL_GetDefaultAudioInfo(&name, &format, 0) == 0;
    const std::unique_ptr<char, void (*)(void*)> owned(name, SDL_free);
    return told && name != nullptr ? name : "";
}

/// The null twin.
void consume_at_host_pace(const std::stop_token& stop, int buffer_frames,
                          const AudioDevice::Callback& callback) {
    // Further behind than this, as after the machine slept, it stalls as a card would instead of racing.
    constexpr std::chrono::milliseconds max_catch_up{250};
    std::vector<PcmFrame> buffer(buffer_frames);
    auto start = HostClock::now();
    for (std::int64_t frames = buffer_frames; !stop.stop_requested(); frames += buffer_frames) {
        callback(buffer);
        const auto due = start + duration_of_frames(frames);
        HostClock::sleep_until(due);
        if (const auto behind = HostClock::now() - due; behind > max_catch_up) {
            start += behind;
        }
    }
}

} // namespace

std::vector<std::string> audio_device_names() {
    const Subsystem subsystem(SDL_INIT_AUDIO);
    std::vector<std::string> names;
    const int count = subsystem.started() ? SDL_GetNumAudioDevices(0) : 0;
    for (int index = 0; index < count; ++index) {
        if (const char* name = SDL_GetAudioDeviceName(index, 0)) {
            names.emplace_back(name);
        }
    }
    return names;
}

struct AudioDevice::State {
    Callback callback;
    AudioSettings settings;
    AudioStatus status;
    std::optional<Subsystem> subsystem;
    std::optional<SoundCard> card;
    std::optional<std::jthread> null_twin;
    bool had_sound = false;
    std::optional<std::string> offered; ///< The answer of `offer` at the last opening.
    HostTime next_look;

    /// SDL never connects again to a server that has gone, so each opening starts afresh.
    bool connect() { return subsystem.emplace(SDL_INIT_AUDIO).started(); }

    /// The device that the system has for the settings; nothing if it has no sound at all.
    std::optional<std::string> offer() const {
        if (!subsystem || !subsystem->started()) {
            return std::nullopt;
        }
        const bool listed =
            !settings.device.empty() && std::ranges::count(audio_device_names(), settings.device) > 0;
        return listed ? settings.device : default_device_name();
    }

    void open_card(const std::string& name, int buffer_frames) {
        try {
            if (!connect()) {
                throw std::runtime_error(SDL_GetError());
            }
            // The default is not opened by its name, which would keep the system from routing the sound.
            card.emplace(name, buffer_frames, callback);
            status.is_default = name.empty();
            status.device = name.empty() ? default_device_name() : name;
            if (!std::exchange(had_sound, true)) {
                // While a sound server restarts, the next driver would take the hardware from under it.
                SDL_SetHint(SDL_HINT_AUDIODRIVER, SDL_GetCurrentAudioDriver());
            }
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
    state_->settings = settings;
    state_->status = {};
    if (!settings.silent) {
        state_->open_card(settings.device, buffer_frames);
        state_->offered = state_->offer();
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

bool AudioDevice::outdated() {
    if (state_->card && state_->card->lost()) {
        return true;
    }
    const auto now = HostClock::now();
    // With no sound from the start, each look would try every driver, and some are slow and print errors.
    if (suspended() || state_->settings.silent || !state_->had_sound || now < state_->next_look) {
        return false;
    }
    state_->next_look = now + (state_->card ? look_while_open : look_while_silent);
    if (!state_->card && !state_->connect()) {
        state_->offered.reset();
    }
    return state_->offer() != state_->offered;
}

HostTime AudioDevice::asked_at() const {
    return HostClock::now();
}

const AudioStatus& AudioDevice::status() const {
    return state_->status;
}

} // namespace tutti::engine
