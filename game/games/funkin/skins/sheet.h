#pragma once

#include "charts/mod/animate_atlas.h"
#include "charts/mod/animation.h"
#include "engine/graphics/sparrow_atlas.h"
#include "engine/graphics/texture.h"
#include "game/games/game.h"

#include <optional>
#include <vector>

namespace tutti::games::funkin {

class Sheet;

/// One animation, ready to draw. Its sheet must outlive it. Lengths are the sheet's pixels.
class Clip {
public:
    /// A frame of a sheet that is no Animate atlas.
    struct Still {
        const engine::Texture* texture = nullptr;
        const engine::AtlasFrame* frame = nullptr;
    };

    /// An empty clip draws nothing.
    bool empty() const { return count() == 0; }
    /// Of the first frame, from the point that is drawn at `top_left`. Only a puppet's does not start there.
    const Rect& bounds() const { return bounds_; }
    Vec2 size() const { return bounds_.size(); }
    /// It is put together from the cuts of an Animate atlas.
    bool is_puppet() const { return !poses_.empty(); }
    bool loops() const { return loops_; }
    double frames_per_second() const { return frames_per_second_; }
    /// Of one pass; infinite at a rate of 0.
    double seconds() const { return static_cast<double>(count()) / frames_per_second_; }

    /// None for a puppet.
    const std::vector<Still>& stills() const { return stills_; }
    /// Not for a puppet or an empty clip.
    Still still_at(double age) const { return stills_.at(step_at(age)); }
    /// `age` is in seconds. The style's flips and rotation act about the middle.
    void draw(Canvas& canvas, double age, Vec2 top_left, Vec2 scale,
              const engine::ImageStyle& style = {}) const;

private:
    friend class Sheet;

    std::size_t count() const { return std::max(stills_.size(), poses_.size()); }
    std::size_t step_at(double age) const;

    const Sheet* sheet_ = nullptr;
    std::vector<Still> stills_;
    /// A puppet's symbol, and the frames of it.
    std::size_t symbol_ = 0;
    std::vector<std::size_t> poses_;
    double frames_per_second_ = 24;
    bool loops_ = false;
    Rect bounds_;
};

/// Pictures with the index of their frames: Sparrow, Packer, several pooled, an Animate atlas, or one whole
/// picture.
class Sheet {
public:
    struct Page {
        const engine::Texture* texture = nullptr;
        /// Empty in an Animate atlas.
        engine::SparrowAtlas atlas;
    };

    Sheet(std::vector<Page> pages, std::optional<charts::mod::AnimateAtlas> puppet);
    Sheet(const Sheet&) = delete;
    Sheet& operator=(const Sheet&) = delete;

    const std::vector<Page>& pages() const { return pages_; }
    /// Of the first frame, about whose middle the engines scale. Zero for an Animate atlas.
    Vec2 first_size() const;

    /// An empty prefix takes every frame.
    Clip clip(const charts::mod::AnimationEntry& entry) const;
    Clip clip(std::string_view prefix, bool loops = false) const;

private:
    friend class Clip;

    std::vector<Clip::Still> stills_for(const charts::mod::AnimationEntry& entry) const;
    void pose(Clip& clip, const charts::mod::AnimationEntry& entry) const;

    std::vector<Page> pages_;
    std::optional<charts::mod::AnimateAtlas> puppet_;
};

} // namespace tutti::games::funkin
