#include "game/playfields/funkin/skins/mod_art.h"

#include "charts/text.h"

#include <fmt/core.h>

#include <stdexcept>

namespace tutti::playfields::funkin {

bool ModArt::has_picture(std::string_view name) const {
    return !folders_.find(fmt::format("images/{}.png", name)).empty();
}

const engine::Texture& ModArt::picture(std::string_view name, engine::Filter filter) {
    const std::filesystem::path file = required(name, "png");
    if (const auto known = pictures_.find(file); known != pictures_.end()) {
        return known->second.texture;
    }
    engine::Image image = bytes_ <= most_bytes ? engine::load_image(file) : engine::Image();
    bytes_ += image.pixels.size();
    if (bytes_ > most_bytes) {
        throw std::runtime_error(
            fmt::format("the song's pictures pass the limit of {} MiB in memory", most_bytes >> 20U));
    }
    return pictures_.emplace(file, Picture{std::move(image), filter}).first->second.texture;
}

Sheet ModArt::sheet(std::string_view name, engine::Filter filter) {
    required(name, "png");
    engine::SparrowAtlas atlas = engine::load_sparrow_atlas(required(name, "xml"));
    return {&picture(name, filter), std::move(atlas)};
}

void ModArt::upload() {
    for (auto& [file, picture] : pictures_) {
        if (!picture.waiting.pixels.empty()) {
            picture.texture = engine::Texture(picture.waiting, picture.filter);
            picture.waiting = {};
        }
    }
}

void ModArt::stand_in(std::string_view part, std::string_view cause) {
    std::string warning = charts::printable(fmt::format("Tutti's own art stands in for {}: {}", part, cause));
    if (std::ranges::count(warnings_, warning) == 0) {
        warnings_.push_back(std::move(warning));
    }
}

std::filesystem::path ModArt::required(std::string_view name, std::string_view extension) const {
    const std::string path = fmt::format("images/{}.{}", name, extension);
    std::filesystem::path file = folders_.find(path);
    if (file.empty()) {
        throw std::runtime_error(fmt::format("{:.200} was not found", path));
    }
    return file;
}

} // namespace tutti::playfields::funkin
