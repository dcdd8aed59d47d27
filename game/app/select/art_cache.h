#pragma once

#include "engine/base/task_queue.h"
#include "engine/graphics/image.h"
#include "engine/graphics/texture.h"
#include "game/library/songs/song_entry.h"

#include <functional>
#include <unordered_map>

namespace tutti::app {

enum class ArtSize : std::uint8_t {
    /// Cropped to a square.
    thumbnail,
    large,
    /// To fill the screen, as `ui::dimmed` and `ui::softened` make them.
    backdrop,
    haze,
};

/// Songs' pictures; covers get round corners. A worker decodes them, the latest request first, and those
/// that were used longest ago are dropped. It belongs to the drawing thread.
class ArtCache {
public:
    /// `on_decoded` is called on the worker, to ask for a frame.
    explicit ArtCache(std::function<void()> on_decoded) : tasks_(std::move(on_decoded)) {}

    /// Takes in what has been decoded. Pictures that were found before may go.
    void begin_frame();
    /// Null until the picture is there, and if there is none or it cannot be read.
    const engine::Texture* find(const library::SongEntry& song, std::string_view file, ArtSize size);
    bool is_decoding(const library::SongEntry& song, std::string_view file, ArtSize size) const;

    using Key = std::size_t;
    static Key key_of(const library::SongEntry& song, std::string_view file, ArtSize size);

private:
    struct Entry {
        Task<engine::Image> decoding;
        engine::Texture texture;
        std::uint64_t used_in_frame = 0;
    };

    void drop_oldest();

    std::unordered_map<Key, Entry> entries_;
    std::uint64_t frame_ = 0;
    std::int64_t requests_ = 0;
    TaskQueue tasks_;
};

} // namespace tutti::app
