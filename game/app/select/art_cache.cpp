#include "game/app/select/art_cache.h"

#include <utility>

namespace tutti::app {
namespace {

constexpr int thumbnail_side = 160;
constexpr int large_side = 640;
/// About two screens of thumbnails. Older requests are for rows that have scrolled away.
constexpr std::size_t most_art_requests = 24;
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

/// Empty if the file cannot be read: the song's generated tile stands in.
engine::Image decode_art(const std::filesystem::path& file, ArtSize size) {
    try {
        const engine::Image whole = engine::load_image(file);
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

ArtCache::ArtCache(std::function<void()> on_decoded)
    : on_decoded_(std::move(on_decoded)), worker_([this](const std::stop_token& stop) { work(stop); }) {}

void ArtCache::begin_frame() {
    ++frame_;
    std::unique_lock lock(mutex_);
    const auto arrived = std::exchange(decoded_, {});
    lock.unlock();
    for (const auto& [key, image] : arrived) {
        entries_[key] = {image.pixels.empty() ? engine::Texture() : engine::Texture(image), frame_};
        drop_oldest();
    }
}

const engine::Texture* ArtCache::find(const library::SongEntry& song, std::string_view file, ArtSize size) {
    if (file.empty()) {
        return nullptr;
    }
    const std::hash<std::string_view> hash;
    const Key key = (hash(song.folder) * 31 + hash(file)) * 2 + static_cast<Key>(size);
    const auto [place, is_new] = entries_.try_emplace(key);
    Entry& entry = place->second;
    entry.used_in_frame = frame_;
    if (is_new) {
        const std::scoped_lock lock(mutex_);
        requests_.push_back({key, song.path_of(file), size});
        if (requests_.size() > most_art_requests) {
            entries_.erase(requests_.front().key);
            requests_.pop_front();
        }
        requested_.notify_one();
        return nullptr;
    }
    return entry.texture.empty() ? nullptr : &entry.texture;
}

void ArtCache::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (requested_.wait(lock, stop, [this] { return !requests_.empty(); }) && !stop.stop_requested()) {
        const Request request = std::move(requests_.back());
        requests_.pop_back();
        lock.unlock();
        engine::Image image = decode_art(request.file, request.size);
        lock.lock();
        decoded_.emplace_back(request.key, std::move(image));
        on_decoded_();
    }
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
