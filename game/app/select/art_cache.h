#pragma once

#include "engine/graphics/image.h"
#include "engine/graphics/texture.h"
#include "game/library/songs/song_entry.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <unordered_map>

namespace tutti::app {

enum class ArtSize : std::uint8_t {
    /// Cropped to a square.
    thumbnail,
    large,
};

/// Songs' pictures, with round corners. A worker decodes them, the latest request first, and those
/// that were used longest ago are dropped. It belongs to the drawing thread.
class ArtCache {
public:
    /// `on_decoded` is called on the worker, to ask for a frame.
    explicit ArtCache(std::function<void()> on_decoded);

    /// Takes in what has been decoded. Pictures that were found before may go.
    void begin_frame();
    /// Null until the picture is there, and if there is none or it cannot be read.
    const engine::Texture* find(const library::SongEntry& song, std::string_view file, ArtSize size);

private:
    using Key = std::size_t;
    struct Request {
        Key key = 0;
        std::filesystem::path file;
        ArtSize size = ArtSize::thumbnail;
    };
    struct Entry {
        engine::Texture texture;
        std::uint64_t used_in_frame = 0;
    };

    void work(const std::stop_token& stop);
    void drop_oldest();

    std::unordered_map<Key, Entry> entries_;
    std::uint64_t frame_ = 0;
    std::function<void()> on_decoded_;

    std::mutex mutex_;
    std::condition_variable_any requested_;
    std::deque<Request> requests_;
    std::vector<std::pair<Key, engine::Image>> decoded_;
    std::jthread worker_;
};

} // namespace tutti::app
