#pragma once

#include "charts/formats/reach.h"
#include "engine/graphics/canvas.h"
#include "game/games/mania/skins/skin_folder.h"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace tutti::games::mania {

/// Pictures are sized for a screen this high.
inline constexpr float picture_screen_height = 768;

struct SpriteFrame {
    /// Empty if there is nothing to see, which is how skins turn a part off.
    engine::Texture texture;
    /// The part that is not clear, in shares of the whole. Skins place a picture by padding it, often with
    /// most of the screen.
    engine::Rect painted;

    void draw(engine::Canvas& canvas, const engine::Rect& area, const engine::ImageStyle& style = {}) const;
};

/// A picture of a skin, or the frames of an animation.
struct Sprite {
    std::vector<SpriteFrame> frames;
    /// Of the first frame, in the skin's lengths.
    engine::Vec2 size{};
    /// Only its top was kept: some skins draw a hold's body for the longest hold that there could be.
    bool is_cut = false;

    const SpriteFrame& looped(float seconds, float frames_per_second) const;
    /// Stays at the last.
    const SpriteFrame& played(float seconds, float frames_per_second) const;
};

/// Finds and decodes a skin's pictures, each once. For the drawing thread.
class SkinPictures {
public:
    static constexpr std::size_t most_frames = 120;
    /// Of all that one play decodes.
    static constexpr std::int64_t most_pixels = std::int64_t{64} << 20;
    static constexpr int longest_side = 1 << 17;

    /// The folder must outlive it.
    explicit SkinPictures(const SkinFolder& skin) : skin_(skin), reach_(skin.top) {}

    /// What the section names at `key`, or else what has the usual name. Null if the skin has neither.
    const Sprite* find(std::string_view key, std::string_view usual_name);
    const Sprite* named(std::string_view name);
    /// For the player.
    std::vector<std::string> problems() const;

private:
    /// Returns whether there was such a file, and it could be used.
    bool add_frame(Sprite& sprite, const std::string& name);

    const SkinFolder& skin_;
    charts::Reach reach_;
    /// By lower-case name.
    std::map<std::string, Sprite> sprites_;
    std::int64_t pixels_left_ = most_pixels;
    std::vector<std::string> absent_;
    std::vector<std::string> unusable_;
};

} // namespace tutti::games::mania
