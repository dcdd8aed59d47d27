#pragma once

#include "engine/base/file_stamp.h"
#include "engine/base/task_queue.h"
#include "engine/graphics/image.h"
#include "engine/graphics/texture.h"
#include "engine/media/video_player.h"
#include "game/playfields/backgrounds/schedule.h"

#include <array>
#include <mutex>
#include <optional>

namespace tutti::playfields::backgrounds {

/// A source as it can be drawn in this frame.
struct Picture {
    enum class State : std::uint8_t { absent, coming, ready };
    State state = State::absent;
    const engine::Texture* texture = nullptr;
    /// In the file's own pixels.
    engine::Vec2 size{};
    /// Changes whenever the texture's pixels do, and is never the same for two pictures.
    std::uint64_t serial = 0;
};

/// Decodes sources in the background, and keeps the few that were last asked for as textures.
/// All but `serves` and `warnings` belongs to the drawing thread.
class PictureStore {
public:
    explicit PictureStore(std::span<const Source> sources);

    /// Whether these are its sources, with no file changed since it was made.
    bool serves(std::span<const Source> sources) const;

    /// `exact` makes `picture` wait for the right pixels.
    void begin_frame(engine::Vec2 screen, bool exact);
    /// Valid until the next frame. A source shows one position in a frame: the first that is asked for.
    Picture picture(std::size_t source, SongTime position);
    /// Starts decoding what will be needed soon, if there is room.
    void anticipate(std::size_t source, SongTime position);

    /// One for each file that could not be decoded.
    std::vector<std::string> warnings() const;

private:
    struct Decoded {
        /// Premultiplied, and emptied once it is in the texture.
        engine::Image image;
        engine::Vec2 size{};
        std::unique_ptr<engine::VideoPlayer> video;
    };

    struct Slot {
        std::optional<std::size_t> source;
        /// The last frame that asked for it.
        std::uint64_t frame = 0;
        Task<Decoded> loading;
        Decoded decoded;
        engine::Texture texture;
        std::uint64_t video_serial = 0;
        Picture picture;
    };

    /// The slot that has the source or is to get it. Null if it has failed, or every slot is in use.
    Slot* slot_for(std::size_t source, std::int64_t priority);
    /// Whether this is the frame's first request for it.
    bool touch(Slot& slot);
    void upload(Slot& slot, SongTime position);
    void take_loaded(Slot& slot);
    void release(Slot& slot);
    void fail(Slot& slot, const std::string& cause);
    static Decoded decode(const Source& source, int longest_side);

    std::vector<Source> sources_;
    std::vector<FileStamp> stamps_;
    bool exact_ = false;
    std::uint64_t last_serial_ = 0;

    /// Three layers in transition show twelve files at most. This bounds the memory for any chart.
    std::array<Slot, 16> slots_;
    std::vector<bool> failed_;
    mutable std::mutex warnings_mutex_;
    std::vector<std::string> warnings_;
    std::uint64_t frame_ = 0;
    int longest_side_ = 0;
    TaskQueue tasks_;
};

} // namespace tutti::playfields::backgrounds
