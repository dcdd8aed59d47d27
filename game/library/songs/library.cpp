#include "game/library/songs/library.h"

#include "charts/formats/formats.h"
#include "engine/base/task_queue.h"
#include "engine/base/text.h"
#include "game/library/songs/pack_import.h"
#include "game/library/songs/real_path.h"
#include "game/library/songs/song_index.h"

#include <mutex>

namespace tutti::library {

struct Library::State {
    /// What has been asked for since the worker last looked.
    struct Job {
        std::vector<std::filesystem::path> packs;
        std::vector<std::filesystem::path> roots;
        std::vector<std::filesystem::path> afresh;
    };

    const UserFolders folders;
    const std::vector<std::filesystem::path> built_in;
    const std::filesystem::path demos;
    const TagReader read_tags;
    FolderList& added;

    std::mutex mutex;
    std::optional<Job> job;
    std::shared_ptr<const Catalogue> catalogue;
    std::optional<ScanProgress> progress;
    std::vector<std::string> messages;
    std::filesystem::path installed;
    /// The tasks' own.
    std::optional<SongIndex> index;
    TaskQueue tasks{};

    void tell(const Problem& message) {
        if (message) {
            const std::scoped_lock lock(mutex);
            messages.push_back(*message);
        }
    }

    void publish(std::shared_ptr<const Catalogue> latest) {
        // The old one is let go of outside the lock.
        const std::scoped_lock lock(mutex);
        catalogue.swap(latest);
    }

    /// Asks for a scan, and adds a path to one of the job's lists.
    void request(std::vector<std::filesystem::path> Job::*list, const std::filesystem::path& path) {
        const std::scoped_lock lock(mutex);
        Job& next = job ? *job : job.emplace();
        next.roots = added.folders();
        next.roots.insert(next.roots.end(), built_in.begin(), built_in.end());
        if (!demos.empty()) {
            next.roots.push_back(demos);
        }
        if (!path.empty()) {
            (next.*list).push_back(path);
        }
        progress = progress.value_or(ScanProgress{});
        tasks.post([this](const std::stop_token& stop) { work(stop); });
    }

    void run(const Job& current, const std::stop_token& stop) {
        for (const std::filesystem::path& pack : current.packs) {
            const ImportedPack imported = import_pack(pack, folders.songs(), {}, stop);
            const std::string name = utf8_of(imported.folder.filename());
            tell(imported.problem.value_or(imported.is_new ? "Installed " + name
                                                           : name + " is installed already"));
            const std::scoped_lock lock(mutex);
            installed = imported.folder;
        }
        ScanRequest scan{.roots = current.roots,
                         .whole_library = true,
                         .afresh = current.afresh,
                         .stop = stop,
                         .read_tags = read_tags};
        if (std::error_code ignored; std::filesystem::exists(folders.songs(), ignored)) {
            scan.roots.push_back(folders.songs());
        }
        scan.on_progress = [this](const ScanProgress& now) {
            const std::scoped_lock lock(mutex);
            progress = now;
        };
        scan.on_change = [this](Catalogue latest) {
            latest.prepare();
            publish(std::make_shared<Catalogue>(std::move(latest)));
        };
        opened_index().scan(scan);
        tell(opened_index().take_problem());
    }

    /// A failure becomes a message: nothing may leave the thread.
    void attempt(const std::function<void()>& step) {
        try {
            step();
        } catch (const std::exception& error) {
            tell("the scan failed: " + std::string(error.what()));
        }
    }

    /// The catalogue of the last session is shown before any scan.
    SongIndex& opened_index() {
        if (index) {
            return *index;
        }
        SongIndex& opened = index.emplace(folders, demos);
        const auto remembered = std::make_shared<Catalogue>();
        attempt([&] { *remembered = opened.load(); });
        publish(remembered);
        attempt([&] { remembered->prepare(); });
        return opened;
    }

    void load() {
        tasks.post([this](const std::stop_token&) { opened_index(); });
    }

    void work(const std::stop_token& stop) {
        opened_index();
        std::unique_lock lock(mutex);
        if (!stop.stop_requested() && job) {
            const Job current = std::exchange(job, std::nullopt).value_or(Job{});
            lock.unlock();
            attempt([&] { run(current, stop); });
            lock.lock();
            progress = job ? std::optional(ScanProgress{}) : std::nullopt;
        }
    }
};

Library::Library(const UserFolders& folders, FolderList& added, std::vector<std::filesystem::path> built_in,
                 const std::filesystem::path& demos, TagReader read_tags)
    : state_(new State{folders, std::move(built_in), demos, read_tags, added}) {
    state_->load();
}

Library::~Library() = default;

std::shared_ptr<const Catalogue> Library::catalogue() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->catalogue;
}

std::optional<ScanProgress> Library::progress() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->progress;
}

std::vector<std::string> Library::take_messages() {
    const std::scoped_lock lock(state_->mutex);
    return std::exchange(state_->messages, {});
}

std::filesystem::path Library::take_installed() {
    const std::scoped_lock lock(state_->mutex);
    return std::exchange(state_->installed, {});
}

void Library::add(const std::filesystem::path& path) {
    std::error_code ignored;
    const bool is_folder = std::filesystem::is_directory(path, ignored);
    if (!is_folder && is_pack(path)) {
        install(path);
    } else if (is_folder || charts::has_chart_name(to_lower(utf8_of(path.filename())))) {
        state_->tell(state_->added.add_folder(is_folder ? path : real_path(path).parent_path()));
        rescan();
    } else {
        state_->tell(utf8_of(path.filename()) + " is no chart, song folder or pack");
    }
}

void Library::install(const std::filesystem::path& pack) {
    state_->request(&State::Job::packs, pack);
}

void Library::remove_folder(const std::filesystem::path& folder) {
    state_->tell(state_->added.remove_folder(folder));
    rescan();
}

void Library::remove(PackRemoval removal) {
    state_->tasks.post([state = state_.get(), removal = std::move(removal)](const std::stop_token&) {
        state->attempt([&] { state->tell(carry_out(removal)); });
    });
    rescan();
}

void Library::rescan(const std::filesystem::path& afresh) {
    state_->request(&State::Job::afresh, afresh);
}

void Library::cancel_scan() {
    const std::scoped_lock lock(state_->mutex);
    state_->job.reset();
    state_->tasks.cancel();
    state_->load();
    state_->progress.reset();
}

std::vector<std::filesystem::path> Library::folders() const {
    return state_->added.folders();
}

} // namespace tutti::library
