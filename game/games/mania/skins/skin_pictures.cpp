#include "game/games/mania/skins/skin_pictures.h"

#include "engine/base/text.h"
#include "engine/graphics/image.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace tutti::games::mania {
namespace {

/// Pictures are sized for a screen this high.
constexpr float picture_screen_height = 768;
/// Every driver takes a texture this tall.
constexpr int most_rows = 8192;

bool is_blank(const engine::Image& image) {
    for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) {
        if (image.pixels[alpha] != 0) {
            return false;
        }
    }
    return true;
}

std::size_t frames_in(float seconds, float frames_per_second) {
    return static_cast<std::size_t>(std::clamp(seconds * frames_per_second, 0.0F, 1e7F));
}

std::string with_the_rest(const std::vector<std::string>& all) {
    return all.size() == 1 ? all.front() : fmt::format("{} (and {} more)", all.front(), all.size() - 1);
}

} // namespace

const engine::Texture& Sprite::looped(float seconds, float frames_per_second) const {
    return frames[frames_in(seconds, frames_per_second) % frames.size()];
}

const engine::Texture& Sprite::played(float seconds, float frames_per_second) const {
    return frames[std::min(frames_in(seconds, frames_per_second), frames.size() - 1)];
}

const Sprite* SkinPictures::find(std::string_view key, std::string_view usual_name) {
    const std::string_view name = skin_.section.name(key);
    const Sprite* own = name.empty() ? nullptr : named(name);
    if (own == nullptr && !name.empty() && !equal_ignoring_case(name, usual_name) &&
        std::ranges::count(absent_, printable(name)) == 0) {
        absent_.push_back(printable(name));
    }
    return own != nullptr ? own : named(usual_name);
}

std::vector<std::string> SkinPictures::problems() const {
    std::vector<std::string> all = skin_.problems;
    if (!unusable_.empty()) {
        all.push_back("the skin's " + with_the_rest(unusable_));
    }
    if (!absent_.empty()) {
        all.push_back("skin.ini names a picture that the skin lacks: " + with_the_rest(absent_));
    }
    return all;
}

const Sprite* SkinPictures::named(std::string_view name) {
    std::string stem = to_lower(name);
    if (stem.ends_with(".png") || stem.ends_with(".jpg")) {
        stem.erase(stem.rfind('.'));
    }
    const auto [known, is_new] = sprites_.try_emplace(stem);
    Sprite& sprite = known->second;
    if (is_new) {
        while (sprite.frames.size() < most_frames &&
               add_frame(sprite, fmt::format("{}-{}", stem, sprite.frames.size()))) {
        }
        if (sprite.frames.empty()) {
            add_frame(sprite, stem);
        }
    }
    return sprite.frames.empty() ? nullptr : &sprite;
}

bool SkinPictures::add_frame(Sprite& sprite, const std::string& name) {
    const std::filesystem::path fine = reach_.media(name + "@2x", charts::MediaKind::image);
    const std::filesystem::path file = fine.empty() ? reach_.media(name, charts::MediaKind::image) : fine;
    if (file.empty()) {
        return false;
    }
    engine::Image image;
    try {
        image = engine::load_image(file, {.side = longest_side, .pixels = pixels_left_});
    } catch (const std::runtime_error& error) {
        // The message opens with the whole path, which is not for a screen that may be streamed.
        const std::string_view message = error.what();
        const std::size_t folder = utf8_of(file).size() - utf8_of(file.filename()).size();
        unusable_.push_back(printable(message.substr(std::min(folder, message.size()))));
        return false;
    }
    pixels_left_ -= std::int64_t{image.size.width} * image.size.height;
    if (image.size.height > most_rows) {
        sprite.is_cut = true;
        image.size.height = most_rows;
        image.pixels.resize(std::size_t{4} * most_rows * static_cast<std::size_t>(image.size.width));
    }
    if (sprite.frames.empty()) {
        sprite.size =
            image.size.vec() * (skin_screen_height / picture_screen_height / (fine.empty() ? 1.0F : 2.0F));
    }
    sprite.frames.push_back(is_blank(image) ? engine::Texture() : engine::Texture(image));
    return true;
}

} // namespace tutti::games::mania
