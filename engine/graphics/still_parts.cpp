#include "engine/graphics/still_parts.h"

#include "engine/graphics/painter.h"

#include <epoxy/gl.h>

#include <algorithm>
#include <functional>
#include <string_view>

namespace tutti::engine {
namespace {

/// With more, nothing is kept.
constexpr std::size_t most_pieces = 768;
/// A piece is still once it has come through two reviews. So the kept picture is seldom painted again, even
/// beside a score that rests for a few frames at a time.
constexpr std::uint64_t frames_between_reviews = 48;
constexpr int reviews_to_be_still = 2;

std::uint64_t hash_of(const gl::Piece& piece) {
    const std::string_view bytes(reinterpret_cast<const char*>(&piece.quad), sizeof piece.quad);
    return std::hash<std::string_view>{}(bytes) + static_cast<std::uint64_t>(piece.material.shader);
}

/// A picture may change under the same name, and the other blends need what lies behind.
bool can_be_kept(const gl::Material& material) {
    return material.blend == Blend::over && material.shader != gl::Shader::image &&
           material.shader != gl::Shader::palette;
}

void add_patch(std::vector<Rect>& patches, Rect patch) {
    const auto touches = [&patch](const Rect& other) { return other.inset(-1).overlaps(patch); };
    for (auto other = std::ranges::find_if(patches, touches); other != patches.end();
         other = std::ranges::find_if(patches, touches)) {
        patch = enclosing(patch, *other);
        patches.erase(other);
    }
    patches.push_back(patch);
}

} // namespace

StillParts::Holding::Holding(StillParts& parts, Canvas& canvas) : painter(*canvas.painter_) {
    parts.pieces_.clear();
    if (canvas.is_software()) {
        const auto reserve = [](auto&... lists) { (lists.reserve(most_pieces), ...); };
        reserve(parts.pieces_, parts.still_, parts.moving_, parts.ages_, parts.earlier_ages_, parts.patches_);
        painter.renderer().hold_back(parts.pieces_);
    }
}

StillParts::Holding::~Holding() {
    painter.renderer().stop_holding();
}

void StillParts::settle(Painter& painter) {
    gl::Renderer& renderer = painter.renderer();
    renderer.stop_holding();
    const std::uint64_t hash = sort_out();
    if (!still_.empty()) {
        const PixelSize size = painter.state().surface.size;
        if (!target_ || target_->is_lost() || target_->size() != size) {
            renderer.flush();
            target_.emplace(size);
            gl::bind_with_filter(target_->texture(), GL_NEAREST, GL_NEAREST);
            painted_hash_ = ~hash;
        }
        if (std::exchange(painted_hash_, hash) != hash) {
            paint_still(painter);
        }
        for (const Rect& patch : patches_) {
            gl::Piece copy{.material = {.shader = gl::Shader::image,
                                        .texture = target_->texture(),
                                        .finish = gl::Finish::plain},
                           .bounds = patch};
            std::ranges::transform(corners_of(patch), copy.quad.corners.begin(), [&](Vec2 corner) {
                return gl::Vertex{corner, corner / size.vec(), white};
            });
            renderer.add(copy);
        }
    }
    for (const gl::Piece* piece : moving_) {
        renderer.add(*piece);
    }
}

std::uint64_t StillParts::sort_out() {
    const int review = ++frames_ % frames_between_reviews == 0 ? 1 : 0;
    ages_.swap(earlier_ages_);
    ages_.clear();
    still_.clear();
    moving_.clear();
    std::uint64_t all = 0;
    for (const gl::Piece& piece : pieces_) {
        Age& age = ages_.emplace_back(Age{hash_of(piece)});
        const auto earlier = std::ranges::lower_bound(earlier_ages_, age.hash, {}, &Age::hash);
        if (earlier != earlier_ages_.end() && earlier->hash == age.hash && can_be_kept(piece.material)) {
            age.reviews = std::min(earlier->reviews + review, reviews_to_be_still);
        }
        // All that moves is drawn over all that is kept.
        const auto lies_under = [&](const gl::Piece* other) { return other->bounds.overlaps(piece.bounds); };
        if (age.reviews == reviews_to_be_still && std::ranges::any_of(moving_, lies_under)) {
            age.reviews = 0;
        }
        if (age.reviews == reviews_to_be_still) {
            still_.push_back(&piece);
            all = all * 31 + age.hash;
        } else {
            moving_.push_back(&piece);
        }
    }
    std::ranges::sort(ages_, {}, &Age::hash);
    return all;
}

void StillParts::paint_still(Painter& painter) {
    patches_.clear();
    painter.push_surface({target_->framebuffer(), target_->size()}, {}, transparent);
    for (const gl::Piece* piece : still_) {
        // Layers have been painted with these programs before, so none is compiled in the middle of a song.
        gl::Piece whole = *piece;
        whole.material.finish = gl::Finish::full;
        painter.renderer().add(whole);
        add_patch(patches_, rounded_out(piece->bounds));
    }
    painter.pop_surface();
}

} // namespace tutti::engine
