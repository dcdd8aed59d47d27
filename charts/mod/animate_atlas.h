#pragma once

#include "charts/mod/sheet_files.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace tutti::charts::mod {

/// What Adobe Animate exports: cuts of a picture, and a tree of symbols that move them about like a puppet's
/// limbs.
class AnimateAtlas {
public:
    /// Of one frame: how deep symbols nest, and how many layers and elements are looked at. The rest is left
    /// out.
    static constexpr int deepest = 32;
    static constexpr int most_steps = 20'000;

    /// x′ = a x + c y + x0, and y′ = b x + d y + y0.
    struct Matrix {
        float a = 1;
        float b = 0;
        float c = 0;
        float d = 1;
        float x0 = 0;
        float y0 = 0;

        Matrix after(const Matrix& first) const;
    };
    struct Cut {
        /// Index into `SheetFiles::pages`.
        std::size_t page = 0;
        float x = 0;
        float y = 0;
        float width = 0;
        float height = 0;
        /// It lies on the page turned a quarter clockwise.
        bool rotated = false;
    };
    /// A run of one symbol's frames.
    struct Run {
        std::size_t symbol = 0;
        std::size_t first = 0;
        std::size_t count = 0;
    };
    /// `place` takes the upright cut from its top left corner.
    using Visit = std::function<void(const Cut& cut, const Matrix& place, float alpha)>;

    /// Throws std::runtime_error with the file, the place and the cause.
    explicit AnimateAtlas(const SheetFiles& files);

    /// A symbol, or a label of the main one, or else the first symbol whose name starts so. An empty name is
    /// the main symbol.
    std::optional<Run> find(std::string_view name, bool by_label) const;
    /// From the back to the front.
    void for_each_cut(std::size_t symbol, std::size_t frame, const Visit& visit) const;

private:
    class Reader;
    class Walk;

    enum class Loop : std::uint8_t { wraps, stops, stays };
    struct Element {
        bool is_symbol = false;
        /// Into `symbols_` or `cuts_`.
        std::size_t index = 0;
        Matrix matrix;
        float alpha = 1;
        std::size_t first_frame = 0;
        Loop loop = Loop::wraps;
    };
    struct KeyFrame {
        std::size_t start = 0;
        std::size_t duration = 1;
        std::string label;
        std::vector<Element> elements;
    };
    struct Symbol {
        std::string name;
        /// From the back to the front, each in the order of its frames.
        std::vector<std::vector<KeyFrame>> layers;
        std::size_t length = 0;
    };

    std::optional<Run> find_label(std::string_view name) const;

    std::vector<Cut> cuts_;
    /// The main one is first.
    std::vector<Symbol> symbols_;
};

} // namespace tutti::charts::mod
