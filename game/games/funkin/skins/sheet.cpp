#include "game/games/funkin/skins/sheet.h"

#include "engine/base/text.h"
#include "engine/graphics/canvas.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <utility>

namespace tutti::games::funkin {
namespace {

using charts::mod::AnimateAtlas;

Vec2 upright_size(const AnimateAtlas::Cut& cut) {
    return cut.rotated ? Vec2(cut.height, cut.width) : Vec2(cut.width, cut.height);
}

Vec2 placed_by(const AnimateAtlas::Matrix& place, Vec2 point) {
    return {place.a * point.x + place.c * point.y + place.x0,
            place.b * point.x + place.d * point.y + place.y0};
}

/// A canvas has no shear, but any matrix is a turn, a stretch and another turn: its singular values.
void draw_cut(Canvas& canvas, const engine::Texture& page, const AnimateAtlas::Cut& cut,
              const AnimateAtlas::Matrix& place, engine::ImageStyle style) {
    const Vec2 turning = Vec2(place.a + place.d, place.b - place.c) / 2.0F;
    const Vec2 mirroring = Vec2(place.a - place.d, place.b + place.c) / 2.0F;
    const float turn = std::atan2(turning.y, turning.x);
    const float mirror = std::atan2(mirroring.y, mirroring.x);
    const Vec2 stretch = Vec2(engine::length_of(turning)) + Vec2(1, -1) * engine::length_of(mirroring);
    const auto placed = canvas.transform({.translate = placed_by(place, upright_size(cut) / 2.0F),
                                          .rotation = (turn + mirror) / 2,
                                          .stretch = stretch});
    style.source = {cut.x, cut.y, cut.width, cut.height};
    style.rotation = (turn - mirror) / 2 - (cut.rotated ? engine::quarter_turn : 0);
    canvas.image(page, Rect::around({}, style.source.size()), style);
}

} // namespace

std::size_t Clip::step_at(double age) const {
    const double step = std::max(age, 0.0) * frames_per_second_;
    const auto frames = static_cast<double>(count());
    return std::isfinite(step)
               ? static_cast<std::size_t>(std::min(loops_ ? std::fmod(step, frames) : step, frames - 1))
               : 0;
}

void Clip::draw(Canvas& canvas, double age, Vec2 top_left, Vec2 scale,
                const engine::ImageStyle& style) const {
    if (!stills_.empty()) {
        const auto [texture, frame] = still_at(age);
        canvas.sprite(*texture, *frame, Rect::between(top_left, top_left + frame->size * scale), style);
    } else if (is_puppet() && sheet_->puppet_) {
        const Vec2 flips{style.flip_x ? -1 : 1, style.flip_y ? -1 : 1};
        const auto placed = canvas.transform({.translate = top_left + bounds_.centre() * scale,
                                              .rotation = style.rotation,
                                              .stretch = scale * flips});
        const auto centred = canvas.transform({.translate = -bounds_.centre()});
        const auto draw_limb = [&](const AnimateAtlas::Cut& cut, const AnimateAtlas::Matrix& place,
                                   float alpha) {
            draw_cut(canvas, *sheet_->pages_[cut.page].texture, cut, place,
                     {.tint = style.tint.faded(alpha), .additive = style.additive});
        };
        sheet_->puppet_->for_each_cut(symbol_, poses_[step_at(age)], std::cref(draw_limb));
    }
}

Sheet::Sheet(std::vector<Page> pages, std::optional<AnimateAtlas> puppet)
    : pages_(std::move(pages)), puppet_(std::move(puppet)) {}

Vec2 Sheet::first_size() const {
    return puppet_ ? Vec2() : pages_.front().atlas.frames.front().size;
}

Clip Sheet::clip(std::string_view prefix, bool loops) const {
    return clip({.prefix = std::string(prefix), .loops = loops});
}

Clip Sheet::clip(const charts::mod::AnimationEntry& entry) const {
    Clip made;
    made.sheet_ = this;
    made.frames_per_second_ = entry.frames_per_second;
    made.loops_ = entry.loops;
    made.stills_ = stills_for(entry);
    if (!made.stills_.empty()) {
        made.bounds_ = Rect::between({}, made.stills_.front().frame->size);
    }
    pose(made, entry);
    return made;
}

std::vector<Clip::Still> Sheet::stills_for(const charts::mod::AnimationEntry& entry) const {
    std::vector<Clip::Still> all;
    std::map<long long, Clip::Still> numbered;
    for (const Page& page : pages_) {
        for (const engine::AtlasFrame& frame : page.atlas.frames) {
            if (!frame.name.starts_with(entry.prefix)) {
                continue;
            }
            all.push_back({page.texture, &frame});
            if (const auto number = parse_integer(std::string_view(frame.name).substr(entry.prefix.size()))) {
                numbered.emplace(*number, all.back());
            }
        }
    }
    if (!entry.prefix.empty()) {
        std::ranges::stable_sort(all, {}, [](const Clip::Still& still) { return still.frame->number(); });
    }
    if (entry.indices.empty()) {
        all.resize(std::min(all.size(), charts::mod::most_frames));
        return all;
    }
    std::vector<Clip::Still> chosen;
    for (const std::size_t index : entry.indices) {
        if (const auto found = numbered.find(static_cast<long long>(index)); found != numbered.end()) {
            chosen.push_back(found->second);
        }
    }
    // Where the names have no such numbers, indices count the frames.
    if (chosen.empty()) {
        for (const std::size_t index : entry.indices) {
            if (index < all.size()) {
                chosen.push_back(all[index]);
            }
        }
    }
    return chosen;
}

void Sheet::pose(Clip& clip, const charts::mod::AnimationEntry& entry) const {
    const auto run = puppet_ ? puppet_->find(entry.prefix, entry.by_label) : std::nullopt;
    if (!puppet_ || !run) {
        return;
    }
    clip.symbol_ = run->symbol;
    const std::size_t wanted = entry.indices.empty() ? run->count : entry.indices.size();
    for (std::size_t step = 0; step < std::min(wanted, charts::mod::most_frames); ++step) {
        if (const std::size_t index = entry.indices.empty() ? step : entry.indices[step];
            index < run->count) {
            clip.poses_.push_back(run->first + index);
        }
    }
    if (clip.poses_.empty()) {
        return;
    }
    Vec2 least(std::numeric_limits<float>::max());
    Vec2 most = -least;
    puppet_->for_each_cut(run->symbol, clip.poses_.front(), [&](const auto& cut, const auto& place, float) {
        for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
            const Vec2 point = placed_by(place, corner * upright_size(cut));
            least = glm::min(least, point);
            most = glm::max(most, point);
        }
    });
    const Rect bounds = Rect::between(least, most);
    const bool is_sane =
        !bounds.empty() && engine::length_of(least) + engine::length_of(most) < charts::mod::furthest_point;
    clip.bounds_ = is_sane ? bounds : Rect();
}

} // namespace tutti::games::funkin
