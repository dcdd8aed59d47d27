#include "game/games/funkin/skins/mod_art.h"

#include "engine/base/text.h"

#include <fmt/format.h>

#include <stdexcept>

namespace tutti::games::funkin {

ModArt::ModArt(const std::filesystem::path& song_folder, const ModArt* before)
    : folders_(song_folder), inherited_(before != nullptr ? before->pictures_ : Pictures()) {}

bool ModArt::has_picture(std::string_view name) const {
    return !folders_.find(fmt::format("images/{}.png", name)).empty();
}

const engine::Texture& ModArt::picture(std::string_view name, engine::Filter filter) {
    const std::filesystem::path file = required(name, "png");
    if (const auto known = pictures_.find(file); known != pictures_.end()) {
        return known->second->texture;
    }
    const auto found = bytes_ <= most_bytes ? inherit_or_decode(file, filter) : std::make_shared<Picture>();
    bytes_ += found->bytes;
    if (bytes_ > most_bytes) {
        throw std::runtime_error(
            fmt::format("the song's pictures pass the limit of {} MiB in memory", most_bytes >> 20U));
    }
    return pictures_.emplace(file, found).first->second->texture;
}

Sheet ModArt::sheet(std::string_view name, engine::Filter filter) {
    required(name, "png");
    engine::SparrowAtlas atlas = engine::load_sparrow_atlas(required(name, "xml"));
    return {&picture(name, filter), std::move(atlas)};
}

void ModArt::upload() {
    for (auto& [file, picture] : pictures_) {
        if (!picture->waiting.pixels.empty()) {
            picture->texture = engine::Texture(picture->waiting, picture->filter);
            picture->waiting = {};
        }
    }
}

void ModArt::stand_in(std::string_view part, std::string_view cause) {
    std::string warning = printable(fmt::format("Tutti's own art stands in for {}: {}", part, cause));
    if (std::ranges::count(warnings_, warning) == 0) {
        warnings_.push_back(std::move(warning));
    }
}

std::shared_ptr<ModArt::Picture> ModArt::inherit_or_decode(const std::filesystem::path& file,
                                                           engine::Filter filter) const {
    const FileStamp stamp = file_stamp(file);
    const auto old = inherited_.find(file);
    if (old != inherited_.end() && old->second->stamp == stamp && old->second->filter == filter) {
        return old->second;
    }
    engine::Image image = engine::load_image(file);
    return std::make_shared<Picture>(Picture{stamp, filter, image.pixels.size(), std::move(image)});
}

std::filesystem::path ModArt::required(std::string_view name, std::string_view extension) const {
    const std::string path = fmt::format("images/{}.{}", name, extension);
    std::filesystem::path file = folders_.find(path);
    if (file.empty()) {
        throw std::runtime_error(fmt::format("{:.200} was not found", path));
    }
    return file;
}

} // namespace tutti::games::funkin
