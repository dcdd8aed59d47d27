#pragma once

#include "engine/base/host_clock.h"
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
    std::string
        device; ///< The one that is open; empty if none is, or if the system does not name its default.
    bool is_default = false; ///< It was not chosen by name.
    bool silent = false;     ///< No device is open: time passes, but nothing is heard.
    std::string fallback;    ///< For the player, if this is not what was asked for: why not.

    /// Which key of a table by device applies. The empty one stands for any default device that has none.
    template <typename Table>
    std::string key_in(const Table& table) const {
        return is_default && !table.contains(device) ? std::string() : device;
    }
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

    /// Whether `open` would now give another device: this one was unplugged or is no longer the default, the
    /// sound server has gone or come back, or the one that was asked for is there again. Cheap to ask often.
    bool outdated();
    const AudioStatus& status() const;
    /// For the callback: the time from which the sound that it makes is one buffer away from being heard.
    /// That is now, unless the system tells its latency.
    HostTime asked_at() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace tutti::engine
