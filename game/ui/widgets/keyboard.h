#pragma once

#include "engine/graphics/geometry.h"
#include "game/ui/metrics.h"
#include "game/ui/screen.h"

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace tutti::ui {

class Shell;

/// Keys on the screen, for those who have only a gamepad or a finger. It belongs in a `MenuScreen`.
class Keyboard {
public:
    /// The least, in units.
    static constexpr Vec2 least_size{10 * Metrics::least_target, 5 * Metrics::least_target};

    struct Actions {
        std::function<void(std::string_view)> type;
        std::function<void()> erase;
        std::function<void()> done;
    };

    /// `phrases` get a row of keys above the rest, which takes one more least target of height.
    Keyboard(Shell& shell, Actions actions, std::span<const std::string_view> phrases = {})
        : shell_(shell), actions_(std::move(actions)), phrases_(phrases) {}

    /// Returns whether it used the event. It leaves real keys, and a gamepad's way back, to its screen.
    bool handle(const InputEvent& event);
    void draw(Canvas& canvas, const Rect& area);

private:
    enum class Page { lower, upper, signs };

    bool handle_pointer(const PointerEvent& pointer);
    void press();
    /// The phrases are row -1.
    int first_row() const { return phrases_.empty() ? 0 : -1; }
    int keys_in_row(int row) const;
    std::string label_of(int row, int column) const;
    Rect key_area(int row, int column) const;

    Shell& shell_;
    Actions actions_;
    std::span<const std::string_view> phrases_;
    Page page_ = Page::lower;
    int row_ = 1;
    int column_ = 0;
    Rect area_;
};

/// Takes the last letter off a text that is being typed, or its last word.
void erase_last(std::string& text, bool whole_word = false);

} // namespace tutti::ui
