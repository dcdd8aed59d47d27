#include "game/ui/song_art.h"

#include "engine/base/text.h"
#include "engine/graphics/text/clusters.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <string>
#include <vector>

namespace tutti::ui {
namespace {

/// Each pixel becomes the mean of its neighbours in its row, and rows become columns.
engine::Image smeared_and_turned(const engine::Image& image) {
    constexpr int reach = 3;
    const auto [width, height] = image.size;
    engine::Image turned{{height, width}, std::vector<std::uint8_t>(image.pixels.size())};
    const auto byte = [](int pixel, int part) { return static_cast<std::size_t>(pixel) * 4 + part; };
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            for (int part = 0; part < 4; ++part) {
                int sum = reach;
                for (int beside = x - reach; beside <= x + reach; ++beside) {
                    sum += image.pixels[byte(y * width + std::clamp(beside, 0, width - 1), part)];
                }
                turned.pixels[byte(x * height + y, part)] = static_cast<std::uint8_t>(sum / (2 * reach + 1));
            }
        }
    }
    return turned;
}

/// From 0 to 1, and the same on every platform.
float next_share(std::minstd_rand& chance) {
    return static_cast<float>(chance() % 1000) / 1000;
}

void draw_lit_stage(Canvas& canvas, Colour colour) {
    const Rect screen = canvas.bounds();
    const Colour second = mix(colour, theme::violet, 0.7F);
    canvas.fill(screen, mix(theme::night, second, 0.16F), mix(theme::night, colour, 0.1F));
    canvas.glow(screen.at(0.45F, 0.25F), screen.height * 0.95F, colour.faded(0.3F));
    canvas.glow(screen.at(0.95F, 0.95F), screen.height * 0.8F, second.faded(0.3F));
    const Vec2 lamp = screen.at(0.5F, -0.25F);
    for (const float angle : {-0.95F, -0.55F, -0.18F, 0.22F, 0.6F, 1.0F}) {
        const auto end = [&](float aside) {
            return engine::Corner{lamp + engine::direction(engine::quarter_turn + angle + aside) *
                                             screen.height * 1.5F,
                                  colour.faded(0)};
        };
        const engine::Corner source{lamp, colour.faded(0.13F)};
        canvas.quad({source, source, end(-0.085F), end(0.085F)}, 1);
    }
    std::minstd_rand chance(7);
    for (int light = 0; light < 46; ++light) {
        const Vec2 centre = screen.at(0, 0) + screen.size() * Vec2{next_share(chance), next_share(chance)};
        const float size = screen.height * (0.004F + 0.05F * std::pow(next_share(chance), 3.0F));
        if (light % 4 == 0) {
            canvas.shape(engine::Shape::spark, Rect::around(centre, Vec2(screen.height * 0.012F + size / 2)),
                         {.fill = colour.lighter(0.5F).faded(0.16F), .additive = 1});
        } else {
            canvas.circle(centre, size,
                          {.fill = (light % 2 == 0 ? colour : second).faded(0.06F), .additive = 1});
        }
    }
}

} // namespace

engine::Image dimmed(const engine::Image& picture) {
    // Shadows are left as they are, and white comes to this share of its brightness.
    constexpr float ceiling = 0.42F;
    engine::Image image = picture;
    for (std::size_t first = 0; first < image.pixels.size(); first += 4) {
        std::uint8_t* pixel = &image.pixels[first];
        const auto part = [pixel](int index) { return static_cast<float>(pixel[index]) / 255; };
        const float brightness = 0.3F * part(0) + 0.62F * part(1) + 0.08F * part(2);
        const float kept = 255 * part(3) / (1 + brightness * (1 / ceiling - 1));
        for (int index = 0; index < 3; ++index) {
            pixel[index] = static_cast<std::uint8_t>(part(index) * kept);
        }
        pixel[3] = 255;
    }
    return image;
}

engine::Image softened(const engine::Image& picture) {
    engine::Image image = dimmed(shrunk(picture, 256));
    for (int pass = 0; pass < 4; ++pass) {
        image = smeared_and_turned(image);
    }
    return image;
}

void draw_art_backdrop(Canvas& canvas, const engine::Texture* art, Colour colour) {
    const Rect screen = canvas.bounds();
    if (art == nullptr) {
        draw_lit_stage(canvas, colour);
    } else {
        canvas.image_cover(*art, screen);
    }
    canvas.fill(Rect::between(screen.at(0, 0.55F), screen.at(1, 1)), theme::night.faded(0),
                mix(theme::night, colour, 0.1F).faded(0.75F));
}

void draw_stand_in(Canvas& canvas, const Rect& area, std::string_view title, Colour colour) {
    const float side = area.height;
    const bool is_large = side > 80;
    const Vec2 centre = area.centre();
    std::minstd_rand chance(static_cast<std::uint32_t>(std::hash<std::string_view>{}(title)));
    const Colour second = mix(theme::violet, theme::pink, next_share(chance));
    canvas.box(area, side * (is_large ? 0.08F : 0.16F),
               {.fill = mix(colour, theme::dusk, 0.2F),
                .fill_to = mix(mix(colour, second, 0.7F), theme::night, 0.55F)});
    canvas.circle(centre, side * 0.41F, {.fill = theme::night.faded(0.78F)});
    const int grooves = is_large ? 5 : 1;
    for (int groove = 0; groove < grooves; ++groove) {
        const float start = next_share(chance) * engine::full_turn;
        canvas.arc(centre, side * (is_large ? 0.37F - 0.028F * static_cast<float>(groove) : 0.33F),
                   side * (is_large ? 0.011F : 0.04F), start, 1.6F + 3 * next_share(chance),
                   {.fill = mix(colour, second, 0.2F * static_cast<float>(groove)).lighter(0.2F)});
    }
    const std::size_t first = title.find_first_not_of(" !\"#'(*-.<[_{~");
    canvas.text(to_upper(initial_of(title.substr(first == std::string_view::npos ? 0 : first))), centre,
                {.size = side * (is_large ? 0.28F : 0.36F),
                 .font = Font::heavy,
                 .colour = theme::ink,
                 .align = Align::centre,
                 .colour_to = colour.lighter(0.4F)});
}

std::string_view initial_of(std::string_view text) {
    std::string_view rest = text;
    if (std::u32string characters; !rest.empty()) {
        engine::take_cluster(rest, characters);
    }
    return text.substr(0, text.size() - rest.size());
}

} // namespace tutti::ui
