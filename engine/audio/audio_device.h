#pragma once

#include "engine/media/pcm.h"

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace tutti::engine {

struct AudioSettings {
    std::string device;      ///< One of `audio_device_names`; empty for the system's default.
    int buffer_frames = 512; ///< Brought within 64 to 8192. Smaller answers sooner, but may crackle.
    bool silent = false;     ///< Keep time without opening any device.

    bool operator==(const AudioSettings&) const = default;
};

struct AudioStatus {
    std::string device;   ///< The name that was opened; empty for the default, or if silent.
    bool silent = false;  ///< No device is open: time passes, but nothing is heard.
    std::string fallback; ///< For the player, if this is not what was asked for: why not.
};

/// Empty if the system has no sound.
std::vector<std::string> audio_device_names();

/// Calls for sound at the pace of a sound card, on another thread. If the card that was asked for does not
/// open it takes the default, and failing that a null twin paced by the host clock. One may exist at a time.
class AudioDevice {
public:
    using Callback = std::function<void(std::span<PcmFrame>)>;

    /// Starts suspended.
    explicit AudioDevice(Callback callback);
    ~AudioDevice();

    void open(const AudioSettings& settings);
    /// Closes the device: there are no callbacks until the next `open`.
    void suspend();
    bool suspended() const;

    /// Whether the device was unplugged since it was opened.
    bool lost() const;
    const AudioStatus& status() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace tutti::engine
