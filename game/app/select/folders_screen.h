#pragma once

#include "game/library/songs/library.h"
#include "game/ui/menu_screen.h"
#include "game/ui/widgets/scroll_list.h"

#include <functional>

namespace tutti::app {

/// The library's folders, a browser to add one with, and the files that scans skipped.
class FoldersScreen final : public ui::MenuScreen {
public:
    enum class Page : std::uint8_t { folders, browser, skipped };

    /// Going back from the `first` page closes the screen.
    FoldersScreen(ui::Shell& shell, library::Library& library, Page first)
        : MenuScreen(shell), library_(library), first_page_(first), page_(first) {}

private:
    enum class Icon : std::uint8_t { folder, add, up, rescan, warning };
    struct Row {
        Icon icon = Icon::folder;
        std::string title;
        std::string detail;
        /// Says what `press` does.
        std::string_view verb;
        std::function<void()> press;
    };

    void on_enter() override { list_rows(); }
    void on_event(const InputEvent& event) override;
    void on_step(ui::HostTime now) override;
    bool repeats_directions() const override { return true; }
    void on_draw(engine::Canvas& canvas, ui::HostTime now) override;

    void turn_to(Page page, std::filesystem::path browsed = {});
    void go_back();
    void choose(std::ptrdiff_t row);
    void press();
    void list_rows();
    void list_folders();
    void list_browsed();
    void list_skipped();
    /// In fullscreen, which may be on a stream, only its last name.
    std::string shown_path(const std::filesystem::path& path) const;
    void draw_heading(engine::Canvas& canvas, const engine::Rect& area);
    void draw_row(engine::Canvas& canvas, std::size_t index, const engine::Rect& area) const;
    static void draw_icon(engine::Canvas& canvas, engine::Vec2 centre, Icon icon);

    library::Library& library_;
    std::shared_ptr<const library::Catalogue> catalogue_;
    std::optional<library::ScanProgress> progress_;
    bool fullscreen_ = false;
    Page first_page_;
    Page page_;
    std::filesystem::path browsed_;
    /// A folder is removed by a second press.
    std::filesystem::path doomed_;
    std::vector<Row> rows_;
    std::size_t chosen_ = 0;
    ui::ScrollList list_{{.row_height = 62}};
    /// In real pixels.
    engine::Rect back_button_;
    engine::Layer backdrop_;
};

} // namespace tutti::app
