// The canvas's pictures and sprite-sheet frames.

#include "engine/graphics/canvas.h"
#include "engine/graphics/painter.h"
#include "engine/graphics/sparrow_atlas.h"

namespace tutti::engine {
namespace {

Rect source_of(const Texture& texture, const ImageStyle& style) {
    return style.source.empty() ? Rect::between({}, texture.size().vec()) : style.source;
}

Vec2 mirroring(bool flip_x, bool flip_y) {
    return {flip_x ? -1.0F : 1.0F, flip_y ? -1.0F : 1.0F};
}

/// From a square that spans -0.5 to 0.5 to the pixels of `area`, flipped and turned.
Affine placement_of(const Painter& painter, const Rect& area, const ImageStyle& style) {
    return painter.state()
        .transform.after(Affine::placing(area.centre(), style.rotation))
        .after_scaling(area.size() * mirroring(style.flip_x, style.flip_y));
}

void draw_picture(Painter& painter, const Texture& texture, const Affine& placement, const Rect& source,
                  const ImageStyle& style) {
    if (texture.empty()) {
        return;
    }
    gl::Parameters parameters;
    if (style.palette) {
        const auto& [red, green, blue] = *style.palette;
        parameters.form = {red.r, red.g, red.b, 0, green.r, green.g, green.b, 0, blue.r, blue.g, blue.b, 0};
    }
    const Vec2 size = texture.size().vec();
    painter.draw_rect({style.palette ? gl::Shader::palette : gl::Shader::image, texture.name()}, placement,
                      Rect::around({}, {1, 1}), Rect::between(source.at(0, 0) / size, source.at(1, 1) / size),
                      painter.premultiplied(style.tint, style.additive), parameters);
}

} // namespace

void Canvas::image(const Texture& texture, const Rect& area, const ImageStyle& style) {
    if (!area.empty()) {
        draw_picture(*painter_, texture, placement_of(*painter_, area, style), source_of(texture, style),
                     style);
    }
}

void Canvas::image_cover(const Texture& texture, const Rect& area, const ImageStyle& style) {
    ImageStyle cropped = style;
    cropped.source = contain(area.size(), source_of(texture, style));
    image(texture, area, cropped);
}

void Canvas::image_contain(const Texture& texture, const Rect& area, const ImageStyle& style) {
    image(texture, contain(source_of(texture, style).size(), area), style);
}

void Canvas::sprite(const Texture& sheet, const AtlasFrame& frame, const Rect& area,
                    const ImageStyle& style) {
    if (area.empty() || frame.source.empty()) {
        return;
    }
    const Vec2 trimmed = frame.rotated ? Vec2{frame.source.height, frame.source.width} : frame.source.size();
    const Vec2 centre = frame.offset + (trimmed - frame.size) / 2.0F;
    const Affine placement = placement_of(*painter_, area, style)
                                 .after_scaling(mirroring(frame.flip_x, frame.flip_y) / frame.size)
                                 .after(Affine::placing(centre, frame.rotated ? -quarter_turn : 0))
                                 .after_scaling(frame.source.size());
    draw_picture(*painter_, sheet, placement, frame.source, style);
}

} // namespace tutti::engine
