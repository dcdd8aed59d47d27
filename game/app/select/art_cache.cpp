#include "game/app/select/art_cache.h"

#include "game/ui/song_art.h"

#include <algorithm>

namespace tutti::app {
namespace {

constexpr int thumbnail_side = 160;
constexpr int large_side = 640;
constexpr int backdrop_side = 1600;
constexpr std::size_t most_art_entries = 400;
/// With mipmaps, 64 MB.
constexpr std::int64_t most_art_pixels = 12'000'000;

std::size_t byte_at(const engine::Image& image, int x, int y) {
    return 4 * (static_cast<std::size_t>(y) * static_cast<std::size_t>(image.size.width) +
                static_cast<std::size_t>(x));
}

engine::Image middle_square(const engine::Image& image) {
    const int side = std::min(image.size.width, image.size.height);
    engine::Image square{.size = {side, side}};
    square.pixels.resize(byte_at(square, 0, side));
    for (int y = 0; y < side; ++y) {
        const std::size_t from =
            byte_at(image, (image.size.width - side) / 2, (image.size.height - side) / 2 + y);
        std::copy_n(&image.pixels[from], 4 * side, &square.pixels[byte_at(square, 0, y)]);
    }
    return square;
}

void round_corners(engine::Image& image, float radius) {
    const auto [width, height] = image.size;
    const int reach = std::min({static_cast<int>(radius), width / 2, height / 2});
    for (int y = 0; y < reach; ++y) {
        for (int x = 0; x < reach; ++x) {
            const float distance = engine::length_of(engine::Vec2(x, y) + 0.5F - radius);
            const float cover = std::clamp(radius - distance + 0.5F, 0.0F, 1.0F);
            for (const int row : {y, height - 1 - y}) {
                for (const int column : {x, width - 1 - x}) {
                    std::uint8_t& alpha = image.pixels[byte_at(image, column, row) + 3];
                    alpha = static_cast<std::uint8_t>(static_cast<float>(alpha) * cover);
                }
            }
        }
    }
}

/// Empty if the file cannot be read: the song's stand-in is drawn.
engine::Image decode_art(const std::filesystem::path& file, ArtSize size) {
    try {
        const engine::Image whole = engine::load_image(file);
        if (size == ArtSize::backdrop || size == ArtSize::haze) {
            return size == ArtSize::haze ? ui::softened(whole) : ui::dimmed(shrunk(whole, backdrop_side));
        }
        const bool is_large = size == ArtSize::large;
        engine::Image image =
            is_large ? shrunk(whole, large_side) : shrunk(middle_square(whole), thumbnail_side);
        const auto shorter_side = static_cast<float>(std::min(image.size.width, image.size.height));
        round_corners(image, shorter_side * (is_large ? 0.08F : 0.16F));
        return image;
    } catch (const std::exception&) {
        return {};
    }
}

} // namespace

void ArtCache::begin_frame() {
    bool arrived = false;
    for (auto& [key, entry] : entries_) {
        if (entry.decoding.ready()) {
            const engine::Image image = entry.decoding.take();
            entry.texture = image.pixels.empty() ? engine::Texture() : engine::Texture(image);
            arrived = true;
        }
    }
    // What was not asked for again has scrolled away.
    std::erase_if(entries_, [this](const auto& item) {
        return item.second.decoding.pending() && item.second.used_in_frame < frame_;
    });
    ++frame_;
    if (arrived) {
        drop_oldest();
    }
}

const engine::Texture* ArtCache::find(const library::SongEntry& song, std::string_view file, ArtSize size) {
    if (file.empty()) {
        return nullptr;
    }
    const auto [place, is_new] = entries_.try_emplace(key_of(song, file, size));
    Entry& entry = place->second;
    entry.used_in_frame = frame_;
    if (is_new) {
        entry.decoding = tasks_.run([path = song.path_of(file), size] { return decode_art(path, size); },
                                    {.priority = ++requests_});
    }
    return entry.texture.empty() ? nullptr : &entry.texture;
}

bool ArtCache::is_decoding(const library::SongEntry& song, std::string_view file, ArtSize size) const {
    const auto found = entries_.find(key_of(song, file, size));
    return found != entries_.end() && found->second.decoding.pending();
}

ArtCache::Key ArtCache::key_of(const library::SongEntry& song, std::string_view file, ArtSize size) {
    const std::hash<std::string_view> hash;
    return (hash(song.folder) * 31 + hash(file)) * 4 + static_cast<Key>(size);
}

void ArtCache::drop_oldest() {
    const auto pixels_of = [](const Entry& entry) {
        return std::int64_t{entry.texture.size().width} * entry.texture.size().height;
    };
    std::int64_t pixels = 0;
    for (const auto& [key, entry] : entries_) {
        pixels += pixels_of(entry);
    }
    while (pixels > most_art_pixels || entries_.size() > most_art_entries) {
        const auto oldest = std::ranges::min_element(
            entries_, {}, [](const auto& item) { return item.second.used_in_frame; });
        pixels -= pixels_of(oldest->second);
        entries_.erase(oldest);
    }
}

} // namespace tutti::app
