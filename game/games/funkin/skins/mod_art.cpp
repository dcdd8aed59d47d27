#include "game/games/funkin/skins/mod_art.h"

#include "engine/base/task_queue.h"
#include "engine/base/text.h"
#include "engine/graphics/keying.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>

namespace tutti::games::funkin {
namespace {

bool has_no_clear_pixel(const engine::Image& image) {
    for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) {
        if (image.pixels[alpha] != 255) {
            return false;
        }
    }
    return true;
}

} // namespace

ModArt::ModArt(const std::filesystem::path& song_folder, const ModArt* before,
               const std::filesystem::path& base_game, std::size_t most_bytes)
    : folders_(song_folder, base_game), has_base_game_(!base_game.empty()),
      inherited_(before != nullptr ? before->pictures_ : Pictures()), most_bytes_(most_bytes) {}

const engine::Texture& ModArt::picture(std::string_view name, engine::Filter filter) {
    const std::filesystem::path file = folders_.image(name);
    if (file.empty()) {
        throw_not_found(fmt::format("images/{}.png", name));
    }
    return picture_at(file, filter).texture;
}

const Sheet& ModArt::sheet(std::string_view name, engine::Filter filter, std::string_view library) {
    const charts::mod::SheetFiles files = charts::mod::find_sheet(folders_, name, library);
    if (files.pages.empty()) {
        throw_not_found(fmt::format("images/{}{}.png", name, files.timeline.empty() ? "" : "/spritemap1"));
    }
    return sheet(files, filter);
}

const Sheet& ModArt::sheet(const charts::mod::SheetFiles& files, engine::Filter filter) {
    if (files.pages.empty() || files.pages.front().picture.empty()) {
        throw std::runtime_error("its picture was not found");
    }
    std::vector<std::filesystem::path> key;
    for (const auto& [file, index] : files.pages) {
        key.insert(key.end(), {file, index});
    }
    if (const auto known = sheets_.find(key); known != sheets_.end()) {
        return known->second;
    }
    std::optional<charts::mod::AnimateAtlas> puppet;
    if (!files.timeline.empty()) {
        puppet.emplace(files);
    }
    std::vector<Sheet::Page> pages;
    for (const auto& [file, index] : files.pages) {
        engine::SparrowAtlas atlas =
            index.empty() || puppet ? engine::SparrowAtlas() : engine::load_sparrow_atlas(index);
        const Picture& decoded = picture_at(file, filter);
        if (index.empty()) {
            atlas.frames = {{.source = Rect::between({}, decoded.size.vec()), .size = decoded.size.vec()}};
        }
        pages.push_back({&decoded.texture, std::move(atlas)});
    }
    return sheets_.try_emplace(std::move(key), std::move(pages), std::move(puppet)).first->second;
}

void ModArt::preload(std::span<const std::filesystem::path> files, engine::Filter filter) {
    // In rounds, so that the limit on memory is passed by one round at most.
    constexpr unsigned round = 4;
    const std::set<std::filesystem::path> distinct(files.begin(), files.end());
    TaskQueue decoders({}, round);
    for (auto next = distinct.begin(); next != distinct.end() && bytes_ <= most_bytes_;) {
        std::vector<std::pair<std::filesystem::path, Task<std::shared_ptr<Picture>>>> tasks;
        for (; next != distinct.end() && tasks.size() < round; ++next) {
            if (!pictures_.contains(*next)) {
                tasks.emplace_back(
                    *next, decoders.run([this, next, filter] { return inherit_or_decode(*next, filter); }));
            }
        }
        for (auto& [file, task] : tasks) {
            try {
                keep(file, task.take());
            } catch (const std::runtime_error&) {
                continue;
            }
        }
    }
}

void ModArt::upload() {
    for (auto& [file, picture] : pictures_) {
        if (!picture->waiting.pixels.empty()) {
            picture->texture = engine::Texture(picture->waiting, picture->size, picture->filter);
            picture->waiting = {};
        }
    }
}

engine::Image ModArt::pixels_of(const engine::Texture& texture) const {
    return engine::load_image(entry_of(texture).first);
}

void ModArt::keep_clear_of(const engine::Texture& texture, std::optional<Colour> key_colour) {
    const auto& [file, picture] = entry_of(texture);
    if (std::exchange(picture->clear_of, key_colour) == key_colour) {
        return;
    }
    try {
        engine::Image image = engine::load_image(file);
        if (key_colour) {
            engine::keep_clear_of(image, *key_colour);
        }
        picture->texture = engine::Texture(image, picture->filter);
        picture->waiting = {};
    } catch (const std::runtime_error&) {
        // It has changed since the song began, and stays as it was then.
        return;
    }
}

const ModArt::Pictures::value_type& ModArt::entry_of(const engine::Texture& texture) const {
    return *std::ranges::find(pictures_, &texture, [](const auto& entry) { return &entry.second->texture; });
}

void ModArt::throw_not_found(std::string_view file) const {
    throw std::runtime_error(
        fmt::format("{:.200} was not found{}", file,
                    has_base_game_ ? "" : "; if it is the base game's, set base_game_folder"));
}

void ModArt::stand_in(std::string_view part, std::string_view cause) {
    warn(fmt::format("Tutti's own art stands in for {}: {}", part, cause));
}

void ModArt::warn(std::string_view message) {
    std::string warning = printable(message);
    if (std::ranges::count(warnings_, warning) == 0) {
        warnings_.push_back(std::move(warning));
    }
}

const ModArt::Picture& ModArt::picture_at(const std::filesystem::path& file, engine::Filter filter) {
    if (!pictures_.contains(file)) {
        keep(file, bytes_ <= most_bytes_ ? inherit_or_decode(file, filter) : std::make_shared<Picture>());
    }
    return *pictures_.at(file);
}

std::shared_ptr<ModArt::Picture> ModArt::inherit_or_decode(const std::filesystem::path& file,
                                                           engine::Filter filter) const {
    const FileStamp stamp = file_stamp(file);
    const auto old = inherited_.find(file);
    if (old != inherited_.end() && old->second->stamp == stamp && old->second->filter == filter) {
        return old->second;
    }
    engine::Image image = engine::load_image(file);
    const bool opaque = has_no_clear_pixel(image);
    engine::premultiply(image);
    const engine::PixelSize size = image.size;
    return std::make_shared<Picture>(Picture{
        .stamp = stamp, .filter = filter, .size = size, .is_opaque = opaque, .waiting = std::move(image)});
}

std::size_t ModArt::Picture::bytes() const {
    return static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height) * (is_halved ? 1 : 4);
}

void ModArt::keep(const std::filesystem::path& file, std::shared_ptr<Picture> picture) {
    bytes_ += picture->bytes();
    pictures_.emplace(file, std::move(picture));
    while (bytes_ > most_bytes_) {
        if (!halve_largest()) {
            pictures_.erase(file);
            throw std::runtime_error(
                fmt::format("the song's pictures pass the limit of {} MiB in memory", most_bytes_ >> 20U));
        }
    }
}

bool ModArt::halve_largest() {
    Picture* largest = nullptr;
    for (const auto& [file, picture] : pictures_) {
        // An inherited one is being drawn, and pixel art would blur.
        const auto old = inherited_.find(file);
        const bool is_free = (old == inherited_.end() || old->second != picture) && !picture->is_halved &&
                             picture->filter != engine::Filter::nearest;
        if (is_free && picture->bytes() > (largest != nullptr ? largest->bytes() : 0)) {
            largest = picture.get();
        }
    }
    if (largest == nullptr) {
        return false;
    }
    bytes_ -= largest->bytes();
    largest->waiting = engine::halved(largest->waiting);
    largest->is_halved = true;
    bytes_ += largest->bytes();
    return true;
}

} // namespace tutti::games::funkin
