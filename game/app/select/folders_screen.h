#pragma once

#include "game/library/songs/library.h"
#include "game/profile/shelf.h"
#include "game/ui/menu_screen.h"
#include "game/ui/widgets/scroll_list.h"

#include <functional>

namespace tutti::app {

/// The library's folders, a browser for folders, packs and music, and the files that scans skipped.
class FoldersScreen final : public ui::MenuScreen {
public:
    enum class Page : std::uint8_t { folders, browser, music, skipped };

    /// Going back from the `first` page closes the screen. So does a choice in the browser, which is then
    /// dropped on the window. The browser moves `browsed`, which must outlive it.
    FoldersScreen(ui::Shell& shell, library::Library& library, profile::Shelf& shelf, Page first,
                  std::filesystem::path& browsed);

    /// Opens the host's file picker in place of a page that browses, if it has one.
    static bool is_left_to_host(Page page);

private:
    enum class Icon : std::uint8_t { folder, file, add, up, rescan, warning };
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
    void on_step(HostTime now) override;
    bool repeats_directions() const override { return true; }
    void on_draw(engine::Canvas& canvas, HostTime now) override;

    bool is_browsing() const { return page_ == Page::browser || page_ == Page::music; }
    void turn_to(Page page);
    void go_back();
    void choose(std::ptrdiff_t row);
    void press();
    void list_rows();
    void list_folders();
    void list_removed_packs();
    void list_browsed();
    void list_skipped();
    /// In fullscreen, which may be on a stream, only its last name.
    std::string shown_path(const std::filesystem::path& path) const;
    void draw_heading(engine::Canvas& canvas, engine::Rect area);
    void draw_row(engine::Canvas& canvas, std::size_t index, const engine::Rect& area) const;
    static void draw_icon(engine::Canvas& canvas, engine::Vec2 centre, Icon icon);

    library::Library& library_;
    profile::Shelf& shelf_;
    std::shared_ptr<const library::Catalogue> catalogue_;
    std::optional<library::ScanProgress> progress_;
    bool fullscreen_ = false;
    Page first_page_;
    Page page_;
    std::filesystem::path& browsed_;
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
