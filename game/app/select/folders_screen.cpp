#include "game/app/select/folders_screen.h"

#include "charts/formats/media_kind.h"
#include "charts/song_folder.h"
#include "engine/base/text.h"
#include "game/app/select/labels.h"
#include "game/app/select/select_view.h"
#include "game/library/songs/pack_import.h"
#include "game/library/songs/real_path.h"
#include "game/library/usual_folders.h"
#include "game/profile/skins.h"
#include "game/ui/drawing.h"
#include "game/ui/widgets/backdrop.h"

#include <utility>

namespace tutti::app {

namespace {

constexpr float back_width = 104;

std::string shown_name(const std::filesystem::path& path) {
    return valid_utf8(utf8_of(path.has_filename() ? path.filename() : path));
}

} // namespace

FoldersScreen::FoldersScreen(ui::Shell& shell, library::Library& library, profile::Shelf& shelf, Page first,
                             std::filesystem::path& browsed)
    : MenuScreen(shell), library_(library), shelf_(shelf), first_page_(first), page_(first),
      browsed_(browsed) {}

std::string FoldersScreen::shown_path(const std::filesystem::path& path) const {
    return fullscreen_ ? shown_name(path) : valid_utf8(utf8_of(path));
}

void FoldersScreen::on_event(const InputEvent& event) {
    if (const auto* drop = event.as<engine::DropEvent>()) {
        library_.add(drop->path);
        turn_to(Page::folders);
    } else if (const std::optional<std::size_t> tapped = list_.handle(event)) {
        chosen_ = *tapped;
        press();
    } else if (ui::is_press(event, back_button_)) {
        go_back();
    }
    const auto row = static_cast<std::ptrdiff_t>(chosen_);
    const auto page = static_cast<std::ptrdiff_t>(list_.rows_shown());
    switch (ui::menu_action(event)) {
    case ui::MenuAction::up: choose(row == 0 ? std::ssize(rows_) - 1 : row - 1); break;
    case ui::MenuAction::down: choose(row + 1 == std::ssize(rows_) ? 0 : row + 1); break;
    case ui::MenuAction::page_up: choose(row - page); break;
    case ui::MenuAction::page_down: choose(row + page); break;
    case ui::MenuAction::accept: press(); break;
    case ui::MenuAction::back: go_back(); break;
    default: break;
    }
}

void FoldersScreen::on_step(HostTime /*now*/) {
    for (std::string& message : library_.take_messages()) {
        shell_.notify(std::move(message));
    }
    const bool was_scanning = std::exchange(progress_, library_.progress()).has_value();
    if (!is_browsing() && (was_scanning != progress_.has_value() || catalogue_ != library_.catalogue())) {
        list_rows();
    }
    if (fullscreen_ != shell_.window().fullscreen()) {
        list_rows();
        animate_for();
    }
    if (was_scanning || progress_ || list_.is_moving()) {
        animate_for(150ms);
    }
}

void FoldersScreen::turn_to(Page page) {
    page_ = page;
    doomed_.clear();
    chosen_ = 0;
    list_rows();
    list_.centre_on(0);
}

void FoldersScreen::go_back() {
    shell_.chime(ui::Effect::menu_back);
    if (page_ == first_page_ || page_ == Page::folders) {
        close();
    } else {
        turn_to(Page::folders);
    }
}

void FoldersScreen::choose(std::ptrdiff_t row) {
    chosen_ = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(row, 0, std::ssize(rows_) - 1));
    list_.centre_on(chosen_);
    shell_.chime(ui::Effect::menu_move);
    if (!std::exchange(doomed_, {}).empty()) {
        list_rows();
    }
}

void FoldersScreen::press() {
    // A copy, because pressing replaces the rows.
    if (const std::function<void()> action = rows_[chosen_].press) {
        shell_.chime(ui::Effect::menu_accept);
        action();
    }
}

void FoldersScreen::list_rows() {
    catalogue_ = library_.catalogue();
    fullscreen_ = shell_.window().fullscreen();
    rows_.clear();
    switch (page_) {
    case Page::folders: list_folders(); break;
    case Page::music:
    case Page::browser: list_browsed(); break;
    case Page::skipped: list_skipped(); break;
    }
    chosen_ = std::min(chosen_, rows_.size() - 1);
    list_.set_row_count(rows_.size());
}

void FoldersScreen::list_folders() {
    rows_.push_back({Icon::add, "Add a folder or a pack",
                     "Or drop a chart, a folder or a pack on this window", "Browse",
                     [this] { turn_to(Page::browser); }});
    if (progress_) {
        rows_.push_back({Icon::rescan, "Stop the scan", "What has been read is kept", "Stop",
                         [this] { library_.cancel_scan(); }});
    } else {
        rows_.push_back({Icon::rescan, "Look for new songs", "Only what has changed is read again", "Scan",
                         [this] { library_.rescan(); }});
    }
    if (catalogue_ && !catalogue_->skipped().empty()) {
        rows_.push_back({Icon::warning, ui::counted(catalogue_->skipped().size(), "skipped file"),
                         "Charts and packs that were not read, and why", "Show",
                         [this] { turn_to(Page::skipped); }});
    }
    for (const std::filesystem::path& folder : library_.folders()) {
        const auto is_inside = [text = utf8_of(folder)](const library::SongEntry& song) {
            return library::is_within(song.folder, text);
        };
        const auto songs =
            static_cast<std::size_t>(catalogue_ ? std::ranges::count_if(catalogue_->songs(), is_inside) : 0);
        const auto remove = [this, folder] {
            if (std::exchange(doomed_, folder) == folder) {
                library_.remove_folder(folder);
                doomed_.clear();
            }
            list_rows();
        };
        const bool is_doomed = folder == doomed_;
        rows_.push_back(
            {Icon::folder, shown_name(folder),
             is_doomed ? "Its songs leave the library. No file is deleted, and scores are kept."
                       : ui::dotted({ui::counted(songs, "song"), fullscreen_ ? "" : shown_path(folder)}),
             is_doomed ? "Press again to remove" : "Remove", remove});
    }
    list_removed_packs();
}

void FoldersScreen::list_removed_packs() {
    for (const auto& [pack, folders] : shelf_.hidden()) {
        rows_.push_back(
            {Icon::folder, pack, "You took songs of this pack off the list", "Put back", [this, name = pack] {
                 shell_.report(shelf_.restore(name));
                 list_rows();
             }});
    }
}

void FoldersScreen::list_browsed() {
    const charts::SongFolder listing = charts::list_song_folder(browsed_);
    const auto chooser = [this](const std::filesystem::path& path) {
        return [this, path] {
            close();
            shell_.dispatch({HostClock::now(), engine::DropEvent{path}});
        };
    };
    if (listing.error) {
        rows_.push_back({Icon::warning, "This folder cannot be read", listing.error.message()});
    } else if (page_ == Page::browser) {
        rows_.push_back({Icon::add, "Add " + shown_name(browsed_), "Songs are found at any depth", "Add",
                         chooser(browsed_)});
    }
    const auto opener = [this](const std::filesystem::path& folder) {
        return [this, folder] {
            browsed_ = folder;
            turn_to(page_);
        };
    };
    if (browsed_.has_relative_path()) {
        rows_.push_back({Icon::up, "Up to " + shown_name(browsed_.parent_path()), "", "Open",
                         opener(browsed_.parent_path())});
    } else {
        for (const std::filesystem::path& drive : library::drives()) {
            if (drive != browsed_) {
                rows_.push_back({Icon::up, "Drive " + shown_name(drive), "", "Open", opener(drive)});
            }
        }
    }
    for (const std::filesystem::path& file : listing.files) {
        const charts::MediaKind kind = charts::media_kind(file);
        if (page_ == Page::browser && (library::is_pack(file) || profile::game_of_skin(file) != nullptr)) {
            rows_.push_back({Icon::file, shown_name(file), "", "Install", chooser(file)});
        } else if (page_ == Page::music &&
                   (kind == charts::MediaKind::audio || kind == charts::MediaKind::video)) {
            rows_.push_back({Icon::file, shown_name(file), "", "Use", chooser(file)});
        }
    }
    // A song's listing takes in the folders that are named for difficulties.
    for (const auto* folders : {&listing.subfolders, &listing.parts}) {
        for (const std::filesystem::path& folder : *folders) {
            rows_.push_back({Icon::folder, shown_name(folder), "", "Open", opener(folder)});
        }
    }
    if (rows_.empty()) {
        rows_.push_back({Icon::folder, "Nothing is here"});
    }
}

void FoldersScreen::list_skipped() {
    if (!catalogue_ || catalogue_->skipped().empty()) {
        rows_.push_back({Icon::folder, "No file was skipped"});
        return;
    }
    for (const library::SkippedFile& skipped : catalogue_->skipped()) {
        const std::filesystem::path file = path_from_utf8(skipped.path);
        const std::filesystem::path folder = file.parent_path();
        Row& row = rows_.emplace_back(Row{
            Icon::warning, shown_path(folder.parent_path().filename() / folder.filename() / file.filename()),
            skipped.reason});
        if (library::is_pack(file)) {
            row.verb = "Install";
            row.press = [this, file] { library_.add(file); };
        }
    }
}

void FoldersScreen::on_draw(Canvas& canvas, HostTime now) {
    const ui::PageFrame frame(canvas);
    const Rect card = Rect::between(frame.body.at(0, 0), frame.buttons.at(1, 1));
    canvas.layer(backdrop_, canvas.bounds(), {.opaque = true}, [&] {
        ui::draw_backdrop(canvas, theme::mint);
        ui::draw_card(canvas, card);
    });
    back_button_ = {frame.heading.x, frame.heading.y, back_width * frame.scale, frame.heading.height};
    canvas.mark_target(back_button_);
    const auto scaled = canvas.transform({.zoom = frame.scale});
    draw_heading(canvas, frame.heading.scaled(1 / frame.scale));
    list_.set_abrupt(shell_.is_calm());
    list_.place(card.scaled(1 / frame.scale).inset(10), frame.scale);
    list_.draw(canvas, now, [&](std::size_t row, const Rect& area) { draw_row(canvas, row, area); });
}

void FoldersScreen::draw_heading(Canvas& canvas, Rect area) {
    const Rect back = take_left(area, back_width, 20);
    canvas.box(back, back.height / 2, glass());
    canvas.text("Back", back.centre(),
                {.size = 16, .font = Font::bold, .colour = theme::ink, .align = Align::centre});
    if (progress_) {
        draw_scan_progress(canvas, take_right(area, 260, 12), *progress_);
    }
    constexpr std::array titles{"Folders", "Add songs", "Add music", "Skipped files"};
    take_left(area,
              canvas.text(titles.at(static_cast<std::size_t>(page_)), area.at(0, 0.5F),
                          {.size = theme::heading_size, .font = Font::heavy, .colour = theme::ink}),
              20);
    canvas.text(is_browsing() ? shown_path(browsed_) : "", area.at(0, 0.56F),
                {.size = 16, .colour = theme::ink_soft, .max_width = std::max(area.width, 1.0F)});
}

void FoldersScreen::draw_row(Canvas& canvas, std::size_t index, const Rect& area) const {
    const Row& row = rows_[index];
    const bool chosen = index == chosen_;
    draw_row_plate(canvas, area, {theme::cyan, chosen ? 1.0F : 0.0F, index == list_.hovered()});
    draw_icon(canvas, {area.x + 34, area.centre().y}, row.icon);
    float right = area.right() - 20;
    right -= canvas.text(row.verb, {right, area.centre().y},
                         {.size = 15,
                          .font = Font::bold,
                          .colour = chosen ? theme::cyan : theme::ink_soft,
                          .align = Align::right}) +
             16;
    const Vec2 left{area.x + 68, area.centre().y};
    canvas.text(
        row.title, left + Vec2(0, row.detail.empty() ? 0 : -10),
        {.size = theme::body_size, .font = Font::bold, .colour = theme::ink, .max_width = right - left.x});
    canvas.text(row.detail, left + Vec2(0, 13),
                {.size = theme::caption_size, .colour = theme::ink_soft, .max_width = right - left.x});
}

void FoldersScreen::draw_icon(Canvas& canvas, Vec2 centre, Icon icon) {
    switch (icon) {
    case Icon::folder:
        canvas.box({centre.x - 14, centre.y - 12, 14, 10}, 3, {.fill = theme::violet.darker(0.25F)});
        canvas.box({centre.x - 14, centre.y - 7, 28, 19}, 4, {.fill = theme::violet});
        break;
    case Icon::file:
        canvas.box(Rect::around(centre, {22, 28}), 4, {.fill = theme::gold});
        canvas.shape(engine::Shape::arrow, Rect::around(centre, {14, 14}),
                     {.fill = theme::night, .rotation = engine::half_turn});
        break;
    case Icon::add:
        canvas.line(centre - Vec2(9, 0), centre + Vec2(9, 0), 3.5F, {.fill = theme::mint});
        canvas.line(centre - Vec2(0, 9), centre + Vec2(0, 9), 3.5F, {.fill = theme::mint});
        break;
    case Icon::up:
        canvas.shape(engine::Shape::arrow, Rect::around(centre, {22, 22}), {.fill = theme::cyan});
        break;
    case Icon::rescan:
        canvas.arc(centre, 9, 3.5F, 0, 3 * engine::quarter_turn, {.fill = theme::cyan});
        canvas.shape(engine::Shape::triangle, Rect::around(centre + Vec2(4, -9), {12, 9}),
                     {.fill = theme::cyan, .rotation = engine::quarter_turn});
        break;
    case Icon::warning:
        canvas.shape(engine::Shape::triangle, Rect::around(centre, {28, 25}), {.fill = theme::gold});
        canvas.text("!", centre + Vec2(0, 3),
                    {.size = 16, .font = Font::heavy, .colour = theme::night, .align = Align::centre});
        break;
    }
}

} // namespace tutti::app
