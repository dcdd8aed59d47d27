#include "charts/mod/animate_atlas.h"

#include "charts/mod/data_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <stdexcept>

namespace tutti::charts::mod {
namespace {

/// Animate writes each key short or long, as its export was set.
const json::Value& either(const json::Value& object, std::string_view brief, std::string_view full) {
    const json::Value& found = object[brief];
    return found.is_null() ? object[full] : found;
}

float length_in(const json::Checked& fields, const json::Value& value, double fallback = 0) {
    return static_cast<float>(std::clamp(fields.number(value, fallback), -furthest_point, furthest_point));
}

std::size_t frames_in(const json::Checked& fields, const json::Value& value, double fallback = 0) {
    constexpr double longest_timeline = 1e6;
    return static_cast<std::size_t>(std::clamp(fields.number(value, fallback), 0.0, longest_timeline));
}

AnimateAtlas::Matrix matrix_in(const json::Checked& fields, const json::Value& instance) {
    constexpr std::array<std::size_t, 6> places{0, 1, 4, 5, 12, 13};
    constexpr std::array<std::string_view, 6> names{"m00", "m01", "m10", "m11", "m30", "m31"};
    const json::Value& flat = either(instance, "MX", "Matrix");
    const json::Value& deep = either(instance, "M3D", "Matrix3D");
    const auto part = [&](std::size_t index, double fallback) {
        const json::Value& in_deep = deep.is_array() ? deep.at(places.at(index)) : deep[names.at(index)];
        return length_in(fields, flat.is_array() ? flat.at(index) : in_deep, fallback);
    };
    return {part(0, 1), part(1, 0), part(2, 0), part(3, 1), part(4, 0), part(5, 0)};
}

} // namespace

class AnimateAtlas::Reader {
public:
    explicit Reader(AnimateAtlas& atlas) : atlas_(atlas) {}

    void read_cuts(const json::Checked& fields, const json::Value& root, std::size_t page) {
        for (const json::Value& entry : fields.list(root["ATLAS"]["SPRITES"])) {
            const json::Value& sprite = entry["SPRITE"];
            cuts_.emplace(fields.text(sprite["name"]), atlas_.cuts_.size());
            atlas_.cuts_.push_back({page, length_in(fields, sprite["x"]), length_in(fields, sprite["y"]),
                                    length_in(fields, sprite["w"]), length_in(fields, sprite["h"]),
                                    fields.boolean(sprite["rotated"], false)});
        }
    }

    void read_symbols(const json::Checked& fields, const json::Value& root) {
        std::vector<const json::Value*> all{&either(root, "AN", "ANIMATION")};
        for (const json::Value& symbol :
             fields.list(either(either(root, "SD", "SYMBOL_DICTIONARY"), "S", "Symbols"))) {
            all.push_back(&symbol);
        }
        for (const json::Value* symbol : all) {
            const std::string name = fields.text(either(*symbol, "SN", "SYMBOL_name"));
            symbols_[name] = atlas_.symbols_.size();
            atlas_.symbols_.push_back({.name = name});
        }
        for (std::size_t index = 0; index < all.size(); ++index) {
            read_layers(fields, either(*all[index], "TL", "TIMELINE"), atlas_.symbols_[index]);
        }
    }

private:
    void read_layers(const json::Checked& fields, const json::Value& timeline, Symbol& symbol) const {
        for (const json::Value& layer : fields.list(either(timeline, "L", "LAYERS"))) {
            const std::string_view type = either(layer, "LT", "Layer_type").string();
            if (type == "Clp" || type == "Clipper") {
                continue;
            }
            std::vector<KeyFrame>& keys = symbol.layers.emplace_back();
            for (const json::Value& frame : fields.list(either(layer, "FR", "Frames"))) {
                keys.push_back(key_frame(fields, frame));
                symbol.length = std::max(symbol.length, keys.back().start + keys.back().duration);
            }
            std::ranges::stable_sort(keys, {}, &KeyFrame::start);
        }
        std::ranges::reverse(symbol.layers);
    }

    KeyFrame key_frame(const json::Checked& fields, const json::Value& frame) const {
        KeyFrame key{.start = frames_in(fields, either(frame, "I", "index")),
                     .duration = frames_in(fields, either(frame, "DU", "duration"), 1),
                     .label = fields.text(either(frame, "N", "name"))};
        for (const json::Value& entry : fields.list(either(frame, "E", "elements"))) {
            const json::Value& cut = either(entry, "ASI", "ATLAS_SPRITE_instance");
            const json::Value& instance = either(entry, "SI", "SYMBOL_Instance");
            if (const auto found = cuts_.find(either(cut, "N", "name").text());
                !cut.is_null() && found != cuts_.end()) {
                key.elements.push_back({.index = found->second, .matrix = matrix_in(fields, cut)});
            } else if (const auto named = symbols_.find(either(instance, "SN", "SYMBOL_name").text());
                       !instance.is_null() && named != symbols_.end()) {
                key.elements.push_back(symbol_element(fields, instance, named->second));
            }
        }
        return key;
    }

    static Element symbol_element(const json::Checked& fields, const json::Value& instance,
                                  std::size_t index) {
        const std::string_view loop = either(instance, "LP", "loop").string();
        const json::Value& alpha = either(either(instance, "C", "color"), "AM", "alphaMultiplier");
        Element element{.is_symbol = true,
                        .index = index,
                        .matrix = matrix_in(fields, instance),
                        .alpha = std::clamp(length_in(fields, alpha, 1), 0.0F, 1.0F),
                        .first_frame = frames_in(fields, either(instance, "FF", "firstFrame"))};
        if (loop == "PO" || loop == "playonce") {
            element.loop = Loop::stops;
        } else if (loop == "SF" || loop == "singleframe") {
            element.loop = Loop::stays;
        }
        return element;
    }

    AnimateAtlas& atlas_;
    std::map<std::string, std::size_t> cuts_;
    std::map<std::string, std::size_t> symbols_;
};

class AnimateAtlas::Walk {
public:
    Walk(const AnimateAtlas& atlas, const Visit& visit) : atlas_(atlas), visit_(visit) {}

    void through(const Symbol& symbol, std::size_t frame, const Matrix& place, float alpha, int depth) {
        for (const std::vector<KeyFrame>& layer : symbol.layers) {
            if (++steps_ > most_steps) {
                return;
            }
            const auto next = std::ranges::upper_bound(layer, frame, {}, &KeyFrame::start);
            if (next == layer.begin() || frame >= std::prev(next)->start + std::prev(next)->duration) {
                continue;
            }
            const KeyFrame& key = *std::prev(next);
            for (const Element& element : key.elements) {
                if (++steps_ > most_steps) {
                    return;
                }
                const Matrix placed = place.after(element.matrix);
                if (!element.is_symbol) {
                    visit_(atlas_.cuts_[element.index], placed, alpha);
                } else if (const Symbol& inner = atlas_.symbols_[element.index];
                           depth < deepest && inner.length > 0) {
                    through(inner, frame_of(element, frame - key.start, inner.length), placed,
                            alpha * element.alpha, depth + 1);
                }
            }
        }
    }

private:
    static std::size_t frame_of(const Element& element, std::size_t since_key, std::size_t length) {
        const std::size_t frame = element.first_frame + (element.loop == Loop::stays ? 0 : since_key);
        return element.loop == Loop::wraps ? frame % length : std::min(frame, length - 1);
    }

    const AnimateAtlas& atlas_;
    const Visit& visit_;
    int steps_ = 0;
};

AnimateAtlas::Matrix AnimateAtlas::Matrix::after(const Matrix& first) const {
    return {a * first.a + c * first.b, b * first.a + d * first.b,        a * first.c + c * first.d,
            b * first.c + d * first.d, a * first.x0 + c * first.y0 + x0, b * first.x0 + d * first.y0 + y0};
}

AnimateAtlas::AnimateAtlas(const SheetFiles& files) {
    Reader reader(*this);
    for (std::size_t page = 0; page < files.pages.size(); ++page) {
        read_json(files.pages[page].index, [&](const json::Checked& fields, const json::Value& root) {
            reader.read_cuts(fields, root, page);
        });
    }
    read_json(files.timeline, [&](const json::Checked& fields, const json::Value& root) {
        reader.read_symbols(fields, root);
    });
    if (symbols_.empty() || symbols_.front().length == 0) {
        throw std::runtime_error(fmt::format("{}: the main symbol has no frames", utf8_of(files.timeline)));
    }
}

std::optional<AnimateAtlas::Run> AnimateAtlas::find(std::string_view name, bool by_label) const {
    // To the engines, a backslash at the end asks for that very name.
    name.remove_suffix(name.ends_with('\\') ? 1 : 0);
    const auto symbol_where = [&](auto matches) -> std::optional<Run> {
        const auto found = std::ranges::find_if(symbols_, matches, &Symbol::name);
        if (found == symbols_.end()) {
            return std::nullopt;
        }
        return Run{static_cast<std::size_t>(found - symbols_.begin()), 0, found->length};
    };
    const std::optional<Run> label = find_label(name);
    const std::optional<Run> symbol = symbol_where([&](const std::string& its) { return its == name; });
    if (label && (by_label || !symbol)) {
        return label;
    }
    return symbol ? symbol : symbol_where([&](const std::string& its) { return its.starts_with(name); });
}

std::optional<AnimateAtlas::Run> AnimateAtlas::find_label(std::string_view name) const {
    for (const std::vector<KeyFrame>& layer : symbols_.front().layers) {
        const auto key = std::ranges::find(layer, name, &KeyFrame::label);
        if (!name.empty() && key != layer.end()) {
            return Run{0, key->start, key->duration};
        }
    }
    return std::nullopt;
}

void AnimateAtlas::for_each_cut(std::size_t symbol, std::size_t frame, const Visit& visit) const {
    Walk(*this, visit).through(symbols_.at(symbol), frame, {}, 1, 0);
}

} // namespace tutti::charts::mod
