#include "game/games/mania/skins/skin_pictures.h"

#include "engine/base/text.h"
#include "engine/graphics/image.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace tutti::games::mania {
namespace {

/// Every driver takes a texture this tall.
constexpr int most_rows = 8192;

SpriteFrame frame_of(const engine::Image& image) {
    // Smaller copies of it spread this far.
    constexpr int blur = 4;
    const auto [width, height] = image.size;
    engine::PixelSize least{width, height};
    engine::PixelSize most{-1, -1};
    const std::uint8_t* row = image.pixels.data();
    for (int y = 0; y < height; ++y, row += std::ptrdiff_t{4} * width) {
        const auto is_clear = [row](int x) { return row[4 * x + 3] == 0; };
        int first = 0;
        int last = width - 1;
        while (first <= last && is_clear(first)) {
            ++first;
        }
        while (first < last && is_clear(last)) {
            --last;
        }
        if (first <= last) {
            least = {std::min(least.width, first), std::min(least.height, y)};
            most = {std::max(most.width, last), y};
        }
    }
    if (most.width < 0) {
        return {};
    }
    return {engine::Texture(image), engine::Rect::between((least.vec() - float{blur}) / image.size.vec(),
                                                          (most.vec() + float{blur + 1}) / image.size.vec())};
}

std::size_t frames_in(float seconds, float frames_per_second) {
    return static_cast<std::size_t>(std::clamp(seconds * frames_per_second, 0.0F, 1e7F));
}

std::string with_the_rest(const std::vector<std::string>& all) {
    return all.size() == 1 ? all.front() : fmt::format("{} (and {} more)", all.front(), all.size() - 1);
}

} // namespace

void SpriteFrame::draw(engine::Canvas& canvas, const engine::Rect& area,
                       const engine::ImageStyle& style) const {
    const float top = style.flip_y ? 1 - painted.bottom() : painted.y;
    const auto clipped = canvas.clip(
        engine::Rect::between(area.at(painted.x, top), area.at(painted.right(), top + painted.height)));
    canvas.image(texture, area, style);
}

const SpriteFrame& Sprite::looped(float seconds, float frames_per_second) const {
    return frames[frames_in(seconds, frames_per_second) % frames.size()];
}

const SpriteFrame& Sprite::played(float seconds, float frames_per_second) const {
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
    sprite.frames.push_back(frame_of(image));
    return true;
}

} // namespace tutti::games::mania
